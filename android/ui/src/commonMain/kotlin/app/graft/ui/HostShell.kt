package app.graft.ui

import app.graft.core.Location
import app.graft.core.LockOutcome
import app.graft.core.LockPrompt
import app.graft.core.Question
import app.graft.core.Shell
import app.graft.ui.chat.AgentQuestions

/** Answers the Core: the agent's questions on Graft's own screens, and the rest through the system. */
internal class HostShell(
    private val platform: Platform,
    private val questions: AgentQuestions,
    private val onLateReminders: () -> Unit,
) : Shell {
    override suspend fun promptLock(prompt: LockPrompt): LockOutcome = platform.promptLock(prompt)

    override suspend fun ask(question: Question): Boolean = questions.ask(question)

    override suspend fun allowNotifications(): Boolean =
        platform.allowNotifications().also { if (it && !platform.remindersAreExact) onLateReminders() }

    override suspend fun locate(): Location = platform.locate()
}
