package app.graft.ui.settings

import androidx.compose.runtime.Composable
import app.graft.ui.parts.GroupRow
import app.graft.ui.parts.RowGroup
import app.graft.ui.parts.SectionTitle
import app.graft.ui.state.Destination
import app.graft.ui.state.Workspace

/** The ways to the person's data: what is stored, and backups of it. */
@Composable
internal fun DataSection(workspace: Workspace) {
    val backups = workspace.backups
    SectionTitle("Your data")
    RowGroup {
        GroupRow(
            "download",
            "Back up",
            subtitle = if (backups.isExporting) "Writing the backup…" else "Apps, data and conversations, but no keys",
            onClick = backups::export,
        )
        GroupRow(
            "upload",
            "Import a backup",
            subtitle = if (backups.isPicking) "Reading the file…" else "You see what it holds first",
            onClick = backups::pickImport,
        )
        GroupRow(
            "database",
            "Stored data",
            subtitle = "Snapshots, and what removed apps left behind",
            onClick = { workspace.navigator.push(Destination.Storage) },
        )
    }
}
