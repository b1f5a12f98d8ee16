package app.graft.ui.chat

import app.graft.core.Question
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

/** What the agent is asking the person. Hold it outside any window, so that rotation loses no question. */
class AgentQuestions {
    internal class Asked(
        val question: Question,
    ) {
        val answer = CompletableDeferred<Boolean>()
    }

    private val turn = Mutex()
    private val current = MutableStateFlow<Asked?>(null)

    internal val asked: StateFlow<Asked?> = current.asStateFlow()

    /** Waits for the answer, after any earlier question. Cancelling it takes the question away. */
    suspend fun ask(question: Question): Boolean =
        turn.withLock {
            val next = Asked(question)
            current.value = next
            try {
                next.answer.await()
            } finally {
                current.value = null
            }
        }
}
