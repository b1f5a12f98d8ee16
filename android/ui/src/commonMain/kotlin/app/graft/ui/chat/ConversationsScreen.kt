package app.graft.ui.chat

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.itemsIndexed
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.unit.dp
import app.graft.core.agent.Conversation
import app.graft.ui.parts.GroupRow
import app.graft.ui.parts.PagePadding
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.WhenRead
import app.graft.ui.parts.sliceShape
import app.graft.ui.parts.timeInWords
import app.graft.ui.state.Reading
import app.graft.ui.state.Tab
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading

@Composable
internal fun ConversationsRoute(workspace: Workspace) {
    ConversationsScreen(
        conversations = workspace.rememberReading(Unit) { conversations() },
        onOpen = { id ->
            workspace.act { openConversation(id) }
            workspace.navigator.show(Tab.CHAT)
        },
        onBack = workspace.navigator::back,
    )
}

/** The earlier conversations, newest first. */
@Composable
internal fun ConversationsScreen(
    conversations: Reading<List<Conversation>>,
    onOpen: (Long) -> Unit,
    onBack: () -> Unit,
) {
    ScreenFrame("Conversations", onBack) {
        WhenRead(conversations, "the conversations") { all ->
            if (all.isEmpty()) {
                Placeholder("messages-square", "No conversations yet", "What you and the agent say is kept here.")
            } else {
                LazyColumn(contentPadding = PagePadding, verticalArrangement = Arrangement.spacedBy(2.dp)) {
                    itemsIndexed(all, key = { _, conversation -> conversation.id }) { index, conversation ->
                        GroupRow(
                            icon = "message-circle",
                            title = conversation.title.ifBlank { "Untitled" },
                            modifier = Modifier.clip(sliceShape(index == 0, index == all.lastIndex)),
                            subtitle = timeInWords(conversation.updatedAt),
                            onClick = { onOpen(conversation.id) },
                        )
                    }
                }
            }
        }
    }
}
