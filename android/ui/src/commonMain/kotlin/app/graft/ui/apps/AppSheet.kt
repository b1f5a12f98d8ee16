package app.graft.ui.apps

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.ModalBottomSheet
import androidx.compose.material3.Text
import androidx.compose.material3.rememberModalBottomSheetState
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.graft.core.AppTile
import app.graft.core.Overview
import app.graft.ui.GraftHost
import app.graft.ui.chat.ASK_TO_FIX
import app.graft.ui.chat.changeRequest
import app.graft.ui.parts.GroupRow
import app.graft.ui.parts.PagePadding
import app.graft.ui.parts.Panel
import app.graft.ui.parts.Remark
import app.graft.ui.parts.RowGroup
import app.graft.ui.parts.SectionTitle
import app.graft.ui.state.Destination
import app.graft.ui.state.Workspace
import app.graft.ui.theme.Tone
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

/** What there is to know about one app, and to do with it. */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
internal fun AppSheet(
    host: GraftHost,
    workspace: Workspace,
    overview: Overview,
    app: AppTile,
    onDismiss: () -> Unit,
) {
    fun closing(action: () -> Unit): () -> Unit =
        {
            onDismiss()
            action()
        }
    ModalBottomSheet(
        onDismissRequest = onDismiss,
        sheetState = rememberModalBottomSheetState(skipPartiallyExpanded = true),
        containerColor = colors.surface,
    ) {
        AppDetails(
            app = app,
            probation = overview.status.probation?.takeIf { app.onProbation },
            onChange = closing { workspace.startChat(changeRequest(app)) },
            onSource = closing { workspace.navigator.push(Destination.Source(app.name)) },
            onPin =
                closing { host.platform.pin(app) }
                    .takeIf { host.platform.canPin && app.hasScreen && overview.tour == null },
        )
    }
}

@Composable
private fun AppDetails(
    app: AppTile,
    probation: String?,
    onChange: () -> Unit,
    onSource: () -> Unit,
    onPin: (() -> Unit)?,
) {
    Column(Modifier.verticalScroll(rememberScrollState()).padding(PagePadding)) {
        Row(
            Modifier.padding(start = 4.dp, bottom = 20.dp),
            horizontalArrangement = Arrangement.spacedBy(16.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            AppIcon(app)
            Text(app.title, Modifier.semantics { heading() }, style = type.headlineSmall)
        }
        app.broken?.let { Panel(Modifier.padding(bottom = 12.dp), Tone.BAD) { Remark("circle-alert", it) } }
        probation?.let {
            Panel(
                Modifier.padding(bottom = 12.dp),
                Tone.CAUTION,
            ) { Remark("hourglass", "On probation. $it") }
        }
        RowGroup {
            GroupRow("message-circle", if (app.broken == null) "Change it" else ASK_TO_FIX, onClick = onChange)
            GroupRow("code", "Source", onClick = onSource)
            if (onPin != null) GroupRow("pin", "Add to home screen", onClick = onPin)
        }
        SectionTitle("Permissions")
        Panel {
            if (app.permissions.isEmpty()) {
                Remark(
                    "shield-check",
                    "None. It can use only its own data.",
                    tint = colors.primary,
                )
            }
            for (permission in app.permissions) Remark("key-round", "It may $permission.", tint = Tone.CAUTION.accent)
        }
        if (app.tools.isNotEmpty()) {
            SectionTitle("Tools for the agent")
            Panel { for (tool in app.tools) Remark("wrench", tool, tint = colors.primary) }
        }
    }
}
