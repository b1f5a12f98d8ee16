package app.graft.ui.data

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.unit.dp
import app.graft.core.Overview
import app.graft.core.lifecycle.Snapshot
import app.graft.core.lifecycle.StoredData
import app.graft.core.lifecycle.Subject
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Caption
import app.graft.ui.parts.PagePadding
import app.graft.ui.parts.Panel
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.Remark
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.SectionTitle
import app.graft.ui.parts.WhenRead
import app.graft.ui.parts.sizeInWords
import app.graft.ui.parts.timeInWords
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading
import app.graft.ui.state.titleOf
import app.graft.ui.theme.type

/** How much an app has stored, and the snapshots that it can go back to. */
@Composable
internal fun DataRoute(
    workspace: Workspace,
    overview: Overview,
    app: String,
) {
    val reading =
        workspace.rememberReading(workspace.approvals to overview.status.generation) {
            storedData().find { it.app == app } to snapshots(app)
        }
    val canAsk = !workspace.isApproving
    ScreenFrame("Data", workspace.navigator::back, subtitle = overview.titleOf(app)) {
        WhenRead(reading, "the data") { (stored, snapshots) ->
            if (stored == null && snapshots.isEmpty()) {
                Placeholder("database", "Nothing stored", "What this app stores is copied before each day's changes.")
            } else {
                LazyColumn(contentPadding = PagePadding, verticalArrangement = Arrangement.spacedBy(8.dp)) {
                    item { Present(stored, canAsk) { workspace.approve(Subject.DeleteData(app)) } }
                    item { SectionTitle("Snapshots") }
                    if (snapshots.isEmpty()) item { Panel { Remark("circle-dashed", "There are none yet.") } }
                    items(snapshots, key = { it.id }) { snapshot ->
                        SnapshotCard(snapshot, canAsk) { workspace.approve(Subject.Restore(app, snapshot.id)) }
                    }
                }
            }
        }
    }
}

@Composable
private fun Present(
    stored: StoredData?,
    canAsk: Boolean,
    onDelete: () -> Unit,
) {
    Panel {
        Caption("Stored now")
        Text(sizeInWords(stored?.bytes ?: 0uL), style = type.headlineSmall)
        Text("Restoring a snapshot first takes one of the present.", style = type.bodyMedium)
        if (stored?.leftBehind == true) {
            ActionButton("Delete the data", onDelete, variant = ButtonVariant.DANGER, enabled = canAsk)
        }
    }
}

@Composable
private fun SnapshotCard(
    snapshot: Snapshot,
    canAsk: Boolean,
    onRestore: () -> Unit,
) {
    Panel {
        Caption("${timeInWords(snapshot.takenAt)} · ${sizeInWords(snapshot.bytes)}")
        Text(snapshot.reason, style = type.titleMedium)
        ActionButton("Restore", onRestore, variant = ButtonVariant.SECONDARY, enabled = canAsk)
    }
}
