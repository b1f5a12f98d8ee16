package app.graft.ui.data

import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.unit.dp
import app.graft.core.Overview
import app.graft.core.lifecycle.StoredData
import app.graft.core.lifecycle.Subject
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Caption
import app.graft.ui.parts.GroupRow
import app.graft.ui.parts.Panel
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.RowGroup
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.ScrollingPage
import app.graft.ui.parts.SectionTitle
import app.graft.ui.parts.WhenRead
import app.graft.ui.parts.sizeInWords
import app.graft.ui.state.Destination
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading
import app.graft.ui.state.titleOf
import app.graft.ui.theme.type

/** Every app's data, with that of removed apps first. */
@Composable
internal fun StorageRoute(
    workspace: Workspace,
    overview: Overview,
) {
    val reading = workspace.rememberReading(workspace.approvals to overview.status.generation) { storedData() }
    ScreenFrame("Stored data", workspace.navigator::back) {
        WhenRead(reading, "the data") { all ->
            val (leftBehind, inUse) = all.partition { it.leftBehind }
            if (all.isEmpty()) {
                Placeholder("database", "Nothing stored", "Your apps' data shows here, also after you remove one.")
            } else {
                ScrollingPage(gap = 8.dp) {
                    if (leftBehind.isNotEmpty()) SectionTitle("Left behind by removed apps")
                    for (stored in leftBehind) {
                        LeftBehind(stored, !workspace.isApproving) { workspace.approve(Subject.DeleteData(stored.app)) }
                    }
                    if (inUse.isNotEmpty()) SectionTitle("Your apps")
                    RowGroup {
                        for (stored in inUse) {
                            GroupRow("database", overview.titleOf(stored.app), subtitle = sizeInWords(stored.bytes)) {
                                workspace.navigator.push(Destination.Data(stored.app))
                            }
                        }
                    }
                }
            }
        }
    }
}

@Composable
private fun LeftBehind(
    stored: StoredData,
    canAsk: Boolean,
    onDelete: () -> Unit,
) {
    Panel {
        Text(stored.app, style = type.titleMedium)
        Caption("${sizeInWords(stored.bytes)}. If the app comes back, it finds its data again.")
        ActionButton("Delete the data", onDelete, variant = ButtonVariant.DANGER, enabled = canAsk)
    }
}
