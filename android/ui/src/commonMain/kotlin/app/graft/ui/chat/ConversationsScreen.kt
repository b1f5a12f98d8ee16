package app.graft.ui.chat

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.itemsIndexed
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.unit.dp
import app.graft.core.Graft
import app.graft.core.agent.Conversation
import app.graft.ui.parts.PagePadding
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.WhenRead
import app.graft.ui.parts.sliceShape
import app.graft.ui.state.Reading
import app.graft.ui.state.Tab
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading

/** @param share takes a conversation's Markdown. */
@Composable
internal fun ConversationsRoute(
    workspace: Workspace,
    share: (String) -> Unit,
) {
    var changes by remember { mutableIntStateOf(0) }

    fun change(call: suspend Graft.() -> Unit) {
        workspace.act {
            call()
            workspace.onMainThread { changes += 1 }
        }
    }

    fun export(id: Long) {
        workspace.act {
            val markdown = exportConversation(id)
            workspace.onMainThread { runCatching { share(markdown) }.onFailure { workspace.report(it) } }
        }
    }

    ConversationsScreen(
        conversations = workspace.rememberReading(changes) { conversations() },
        onOpen = { id ->
            workspace.act { openConversation(id) }
            workspace.navigator.show(Tab.CHAT)
        },
        onRename = { id, title -> change { renameConversation(id, title) } },
        onExport = { id -> export(id) },
        onDelete = { id -> change { deleteConversation(id) } },
        onBack = workspace.navigator::back,
    )
}

/** The earlier conversations, newest first. */
@Composable
internal fun ConversationsScreen(
    conversations: Reading<List<Conversation>>,
    onOpen: (Long) -> Unit,
    onRename: (Long, String) -> Unit,
    onExport: (Long) -> Unit,
    onDelete: (Long) -> Unit,
    onBack: () -> Unit,
) {
    ScreenFrame("Conversations", onBack) {
        WhenRead(conversations, "the conversations") { all ->
            if (all.isEmpty()) {
                Placeholder("messages-square", "No conversations yet", "What you and the agent say is kept here.")
            } else {
                LazyColumn(contentPadding = PagePadding, verticalArrangement = Arrangement.spacedBy(2.dp)) {
                    itemsIndexed(all, key = { _, conversation -> conversation.id }) { index, conversation ->
                        ConversationRow(
                            conversation = conversation,
                            onOpen = { onOpen(conversation.id) },
                            onRename = { onRename(conversation.id, it) },
                            onExport = { onExport(conversation.id) },
                            onDelete = { onDelete(conversation.id) },
                            modifier = Modifier.clip(sliceShape(index == 0, index == all.lastIndex)),
                        )
                    }
                }
            }
        }
    }
}
