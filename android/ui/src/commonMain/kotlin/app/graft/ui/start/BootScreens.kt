package app.graft.ui.start

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.CentredPage
import app.graft.ui.parts.Explanation
import app.graft.ui.parts.GraftMark

// Before the Core is up. These draw no icon, since icons come from the Core.

@Composable
internal fun BootingScreen() {
    Box(Modifier.fillMaxSize().semantics { contentDescription = "Graft is starting" }, Alignment.Center) {
        GraftMark()
    }
}

@Composable
internal fun BootFailedScreen(
    text: String,
    onRetry: () -> Unit,
    onShare: (String) -> Unit,
) {
    Box(Modifier.windowInsetsPadding(WindowInsets.safeDrawing)) {
        CentredPage {
            GraftMark()
            Explanation("Graft could not start", text)
            ActionButton("Try again", onRetry)
            ActionButton("Share the details", { onShare(text) }, variant = ButtonVariant.TEXT)
        }
    }
}
