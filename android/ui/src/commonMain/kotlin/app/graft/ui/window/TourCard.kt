package app.graft.ui.window

import androidx.compose.animation.animateContentSize
import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.graft.core.TourStep
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.GlyphButton
import app.graft.ui.parts.lucide
import app.graft.ui.parts.readableWidth
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

/** The tour's guide. However little room there is, it says that the model is scripted. */
@Composable
internal fun TourCard(
    step: TourStep,
    isBusy: Boolean,
    isFolded: Boolean,
    onAction: () -> Unit,
    onEnd: () -> Unit,
    modifier: Modifier = Modifier,
) {
    Surface(
        modifier.readableWidth().padding(8.dp),
        shape = RoundedCornerShape(24.dp),
        color = colors.primaryContainer,
        contentColor = colors.onPrimaryContainer,
    ) {
        Column(Modifier.animateContentSize().padding(start = 16.dp, end = 4.dp)) {
            Row(horizontalArrangement = Arrangement.spacedBy(8.dp), verticalAlignment = Alignment.CenterVertically) {
                Glyph(lucide("compass"), size = 16.dp)
                Text("Scripted tour · ${step.number} of ${step.of}", Modifier.weight(1f), style = type.labelMedium)
                GlyphButton("x", "End the tour", onEnd)
            }
            if (!isFolded) {
                BoxWithConstraints(Modifier.padding(end = 12.dp, bottom = 12.dp)) {
                    if (maxWidth >= 480.dp) {
                        Row(horizontalArrangement = Arrangement.spacedBy(16.dp), verticalAlignment = Alignment.Bottom) {
                            StepText(step, Modifier.weight(1f))
                            ActionButton(step.button, onAction, enabled = !isBusy)
                        }
                    } else {
                        Column(verticalArrangement = Arrangement.spacedBy(8.dp)) {
                            StepText(step, Modifier.weight(1f, fill = false))
                            ActionButton(step.button, onAction, Modifier.align(Alignment.End), enabled = !isBusy)
                        }
                    }
                }
            }
        }
    }
}

@Composable
private fun StepText(
    step: TourStep,
    modifier: Modifier,
) {
    val scroll = remember(step.number) { ScrollState(0) }
    Column(modifier.fillMaxWidth().verticalScroll(scroll).semantics { liveRegion = LiveRegionMode.Polite }) {
        Text(step.title, style = type.titleMedium)
        Text(step.text, Modifier.padding(top = 2.dp), style = type.bodyMedium)
    }
}
