package app.graft.ui.apps

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.theme.CodeStyle
import app.graft.ui.theme.colors

/** Shows all of an address before it is opened, since it can carry an app's data away. */
@Composable
internal fun AddressDialog(
    asker: String,
    address: String,
    onAnswer: (Boolean) -> Unit,
) {
    AlertDialog(
        onDismissRequest = { onAnswer(false) },
        title = { Text("Open this address?") },
        text = {
            Column(Modifier.verticalScroll(rememberScrollState()), Arrangement.spacedBy(12.dp)) {
                Text("$asker wants to open it outside Graft.")
                Text(address, color = colors.onSurface, style = CodeStyle)
            }
        },
        confirmButton = { ActionButton("Open", { onAnswer(true) }, variant = ButtonVariant.TEXT) },
        dismissButton = { ActionButton("Cancel", { onAnswer(false) }, variant = ButtonVariant.TEXT) },
    )
}
