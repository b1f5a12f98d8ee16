package app.graft.ui.start

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.GlyphTile
import app.graft.ui.parts.GraftMark
import app.graft.ui.parts.Messages
import app.graft.ui.parts.lucide
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

/** The first start: what Graft does, and three ways in. */
@Composable
internal fun WelcomeScreen(
    onConnect: () -> Unit,
    onTour: () -> Unit,
    onSkip: () -> Unit,
) {
    Box {
        Box(Modifier.fillMaxSize().verticalScroll(rememberScrollState()), Alignment.Center) {
            Column(Modifier.widthIn(max = 480.dp).padding(24.dp), verticalArrangement = Arrangement.spacedBy(16.dp)) {
                GraftMark(size = 64.dp)
                Column(Modifier.padding(bottom = 12.dp)) {
                    Text(
                        "Graft",
                        Modifier.semantics { heading() },
                        style = type.headlineLarge,
                        fontSize = 44.sp,
                        lineHeight = 52.sp,
                    )
                    Text("Grow your own apps.", color = colors.primary, style = type.headlineSmall)
                }
                Promise("message-circle", "Ask for a small app, and the agent writes it on your phone.")
                Promise("shield-check", "Graft tests it. It is yours only if you approve.")
                Promise("undo-2", "A change that crashes is taken back, and your data stays.")
                Column(Modifier.padding(top = 20.dp), verticalArrangement = Arrangement.spacedBy(8.dp)) {
                    val wide = Modifier.fillMaxWidth()
                    ActionButton("Connect a model", onConnect, wide)
                    ActionButton("Take the tour", onTour, wide, ButtonVariant.SECONDARY)
                    ActionButton("Try the starter apps", onSkip, wide, ButtonVariant.TEXT)
                    Text(
                        "The tour has a scripted model. Neither it nor the starter apps need a key.",
                        wide,
                        color = colors.onSurfaceVariant,
                        style = type.bodySmall,
                        textAlign = TextAlign.Center,
                    )
                }
            }
        }
        Messages(Modifier.align(Alignment.BottomCenter))
    }
}

@Composable
private fun Promise(
    icon: String,
    text: String,
) {
    Row(horizontalArrangement = Arrangement.spacedBy(16.dp), verticalAlignment = Alignment.CenterVertically) {
        GlyphTile(lucide(icon), size = 44.dp)
        Text(text)
    }
}
