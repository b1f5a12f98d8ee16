package app.graft.ui.window

import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.graft.core.GraftException
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.lucide
import app.graft.ui.state.inWords

/** Says why an approval did not go through, and leads to the lock's settings if there is no lock. */
@Composable
internal fun RefusalDialog(
    refusal: Throwable,
    onOpenLockSettings: () -> Unit,
    onDismiss: () -> Unit,
) {
    val lacksLock = (refusal as? GraftException.Failed)?.code == "no_screen_lock"
    AlertDialog(
        onDismissRequest = onDismiss,
        icon = { Glyph(lucide("lock"), size = 24.dp) },
        title = { Text(if (lacksLock) "Set a screen lock" else "Not approved", textAlign = TextAlign.Center) },
        text = { Text(refusal.inWords(), Modifier.verticalScroll(rememberScrollState())) },
        confirmButton = {
            if (lacksLock) {
                ActionButton(
                    label = "Open settings",
                    onClick = {
                        onDismiss()
                        onOpenLockSettings()
                    },
                )
            }
        },
        dismissButton = { ActionButton(if (lacksLock) "Not now" else "OK", onDismiss, variant = ButtonVariant.TEXT) },
    )
}
