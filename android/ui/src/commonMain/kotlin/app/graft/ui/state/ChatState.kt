package app.graft.ui.state

import app.graft.core.Block
import app.graft.core.ChatContent
import app.graft.core.ChatItem
import app.graft.core.ChatUpdate
import app.graft.core.RunOutcome
import app.graft.core.agent.QueuedMessage
import app.graft.core.parseMarkdown

/** The conversation that is on show, as the Core's updates have left it. */
data class ChatState(
    val conversation: Long? = null,
    val items: List<ChatItem> = emptyList(),
    val hasEarlier: Boolean = false,
    val streamed: String = "",
    val waiting: ChatUpdate.Waiting? = null,
    /** How the last run ended, until anything else happens. */
    val outcome: RunOutcome? = null,
    /** The person's messages that the run has yet to take, oldest first. */
    val queued: List<QueuedMessage> = emptyList(),
    val cost: String? = null,
    val canContinue: Boolean = false,
    /** The blocks of each of the agent's texts, the streamed one too, so that drawing parses nothing. */
    val markdown: Map<String, List<Block>> = emptyMap(),
) {
    internal fun after(updates: List<ChatUpdate>): ChatState =
        updates.fold(this) { state, update -> state.before(update).applying(update) }.parsed()

    /** Queuing a message does not end a wait, so the countdown stays. */
    private fun before(update: ChatUpdate): ChatState =
        if (update is ChatUpdate.Standing) this else copy(waiting = null, outcome = null)

    private fun applying(update: ChatUpdate): ChatState =
        when (update) {
            is ChatUpdate.Opened -> ChatState(update.conversation, update.items, update.hasEarlier)
            is ChatUpdate.Earlier -> copy(items = update.items + items, hasEarlier = update.hasEarlier)
            is ChatUpdate.Put -> copy(items = itemsWith(update.item))
            is ChatUpdate.Streamed -> copy(streamed = streamed + update.text)
            is ChatUpdate.StreamEnded -> copy(streamed = "")
            is ChatUpdate.Waiting -> copy(waiting = update)
            is ChatUpdate.Standing -> copy(queued = update.queued, cost = update.cost, canContinue = update.canContinue)
            is ChatUpdate.RunEnded -> copy(outcome = update.outcome)
        }

    private fun itemsWith(item: ChatItem): List<ChatItem> =
        if (items.any { it.id == item.id }) items.map { if (it.id == item.id) item else it } else items + item

    private fun parsed(): ChatState {
        val texts = items.mapNotNull { (it.content as? ChatContent.Agent)?.text } + streamed
        return copy(markdown = texts.associateWith { markdown[it] ?: parseMarkdown(it) })
    }
}
