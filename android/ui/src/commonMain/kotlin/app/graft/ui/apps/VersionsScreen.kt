package app.graft.ui.apps

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import app.graft.core.Overview
import app.graft.core.lifecycle.Generation
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Caption
import app.graft.ui.parts.PagePadding
import app.graft.ui.parts.Panel
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.WhenRead
import app.graft.ui.parts.lucide
import app.graft.ui.parts.timeInWords
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading
import app.graft.ui.state.titleOf
import app.graft.ui.theme.type

/** The generations that one app can be taken back to. */
@Composable
internal fun VersionsRoute(
    workspace: Workspace,
    overview: Overview,
    app: String,
) {
    val reading = workspace.rememberReading(overview.status.generation) { earlierVersions(app) }
    ScreenFrame("Earlier versions", workspace.navigator::back, subtitle = overview.titleOf(app)) {
        WhenRead(reading, "the versions") { versions ->
            if (versions.isEmpty()) {
                Placeholder("history", "No earlier version", "This app has not changed since it was made.")
            } else {
                LazyColumn(contentPadding = PagePadding, verticalArrangement = Arrangement.spacedBy(8.dp)) {
                    item { Caption("Your other apps and all data stay as they are.", Modifier.padding(4.dp)) }
                    items(versions, key = { it.number.toLong() }) { version ->
                        VersionCard(version) { workspace.propose { proposeTakeBack(app, version.number) } }
                    }
                }
            }
        }
    }
}

@Composable
private fun VersionCard(
    version: Generation,
    onChoose: () -> Unit,
) {
    Panel {
        Caption("Generation ${version.number} · ${timeInWords(version.createdAt)}")
        Text(version.rationale, style = type.titleMedium, maxLines = 3, overflow = TextOverflow.Ellipsis)
        ActionButton("Review going back", onChoose, variant = ButtonVariant.SECONDARY, icon = lucide("undo-2"))
    }
}
