package app.graft.ui.window

import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.unit.dp
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.lucide

/** Holds the screen for the moment in which the Core tests a removal, or a way back. */
@Composable
internal fun ProposingDialog() {
    AlertDialog(
        onDismissRequest = {},
        icon = { Glyph(lucide("hourglass"), size = 24.dp) },
        title = { Text("Testing the change…") },
        text = { Text("Nothing changes until you approve it.") },
        confirmButton = {},
    )
}
