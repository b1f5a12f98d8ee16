package app.graft.ui.chat

import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.graft.core.Overview
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.GraftHost
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Caption
import app.graft.ui.parts.CentredPage
import app.graft.ui.parts.Explanation
import app.graft.ui.parts.GlyphButton
import app.graft.ui.parts.GraftMark
import app.graft.ui.parts.GroupRow
import app.graft.ui.parts.LocalSurroundings
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.RowGroup
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.state.Destination
import app.graft.ui.state.Workspace

@Composable
internal fun ChatRoute(
    host: GraftHost,
    workspace: Workspace,
    overview: Overview,
) {
    val chat = workspace.chat
    val state by chat.state.collectAsState()
    val isTour = overview.tour != null
    val hasModel = isTour || overview.model != null
    ScreenFrame(
        title = "Chat",
        subtitle = if (isTour) "Scripted model" else overview.model?.name,
        actions = {
            GlyphButton(
                "messages-square",
                "Earlier conversations",
                { workspace.navigator.push(Destination.Conversations) },
                enabled = !overview.running,
            )
            GlyphButton(
                "square-pen",
                "New conversation",
                { workspace.act { openConversation(null) } },
                enabled = !overview.running && state.conversation != null,
            )
        },
        footer = {
            if (!LocalSurroundings.current.isCramped) {
                PluginStrip(overview.plugins) { run -> workspace.act { stopPlugin(run) } }
                state.cost?.let {
                    Caption(
                        "Cost so far: $it",
                        Modifier.padding(start = 32.dp, top = 4.dp, end = 32.dp),
                    )
                }
            }
            Composer(
                draft = chat.draft,
                isRunning = overview.running,
                onDraft = { chat.draft = it },
                onSend = { if (hasModel) chat.sendDraft() else workspace.editModel() },
                onQueue = { chat.queueDraft() },
                onStop = host::stopRun,
            )
        },
    ) {
        if (state.items.isNotEmpty() || overview.running) {
            key(state.conversation) {
                Transcript(
                    state = state,
                    isRunning = overview.running,
                    pending = overview.status.pending,
                    onReview = { workspace.navigator.push(Destination.Review(it)) },
                    onEarlier = { workspace.act { loadEarlier() } },
                    onContinue = { if (hasModel) workspace.act { continueRun() } else workspace.editModel() },
                    onLink = host.platform::openLink,
                )
            }
        } else if (hasModel) {
            // The scripted model could do none of them.
            Ideas(if (isTour) emptyList() else chat.ideas, chat::suggest)
        } else {
            Placeholder("plug", "The agent needs a model", "Use your own key, or a server that you run yourself.") {
                ActionButton("Connect a model", workspace::editModel)
                ActionButton("Take the tour", host::startTour, variant = ButtonVariant.TEXT)
            }
        }
    }
}

/** What an empty conversation shows. */
@Composable
private fun Ideas(
    ideas: List<String>,
    onChoose: (String) -> Unit,
) {
    CentredPage {
        GraftMark(size = 56.dp)
        Explanation("What shall we grow?", "Describe a small app, or a change to one that you have.")
        RowGroup {
            for (idea in ideas) GroupRow("sprout", idea, onClick = { onChoose(idea) })
        }
    }
}
