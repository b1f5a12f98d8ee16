package app.graft.ui.state

import androidx.compose.material3.SnackbarDuration
import androidx.compose.material3.SnackbarHostState
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.graft.core.Graft
import app.graft.core.GraftException
import app.graft.core.Overview
import app.graft.core.OverviewListener
import app.graft.core.ProviderInfo
import app.graft.core.lifecycle.Subject
import app.graft.core.providers
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import java.io.File

/**
 * One booted Core, with all that the person has open in it, and what they can do there.
 *
 * @param welcomeMark a file that exists once the first start is over; null where there is no first start.
 */
@Stable
internal class Workspace(
    val graft: Graft,
    mainThread: CoroutineDispatcher,
    private val welcomeMark: File?,
) : AutoCloseable {
    private val scope = CoroutineScope(SupervisorJob() + mainThread)
    private val latest = MutableStateFlow<Overview?>(null)

    val overview: StateFlow<Overview?> = latest.asStateFlow()
    val providerInfos: List<ProviderInfo> = providers()
    val messages: SnackbarHostState = SnackbarHostState()
    val navigator: Navigator = Navigator(isWelcoming = welcomeMark?.exists() == false)
    val chat: Chat = Chat(graft, scope) { report(it) }
    val tourGuide: TourGuide = TourGuide(this)

    /** Counts launches, since two in a row can have the same status, and each needs its first frame. */
    val launches: MutableStateFlow<Int> = MutableStateFlow(0)

    /** The starter apps may still be on their way. */
    var isPreparing: Boolean by mutableStateOf(true)
        private set

    var isApproving: Boolean by mutableStateOf(false)
        private set

    /** Why the last approval failed, until the person has read it. */
    var refusal: Throwable? by mutableStateOf(null)

    private val subscription =
        graft.observeOverview(
            object : OverviewListener {
                override fun onOverview(overview: Overview) {
                    latest.value = overview
                }
            },
        )

    /** Opens a launch. It blocks. */
    fun open() {
        graft.launch()
        launches.update { it + 1 }
        onMainThread {
            if (isPreparing) attempt { graft.ready() }.onFailure { report(it) }
            isPreparing = false
        }
    }

    /** Runs for as long as it takes, whatever becomes of the screen that asked. */
    fun onMainThread(work: suspend Workspace.() -> Unit) {
        scope.launch { this@Workspace.work() }
    }

    /** Calls the Core, and tells the person if that fails. */
    fun act(call: suspend Graft.() -> Unit) {
        onMainThread { attempt { graft.call() }.onFailure { report(it) } }
    }

    fun report(failure: Throwable) = say(failure.inWords(), SnackbarDuration.Long)

    fun showHome() = navigator.show(Tab.APPS)

    fun openApp(name: String): RunningApp {
        val onShow = (navigator.top as? Destination.App)?.running?.takeIf { it.name == name }
        val running = onShow ?: RunningApp(name, graft, scope) { say(it, SnackbarDuration.Short) }
        navigator.show(Tab.APPS, over = Destination.App(running))
        return running
    }

    fun startChat(draft: String) {
        if (navigator.state.value.isWelcoming) endWelcome()
        chat.suggest(draft)
        navigator.show(Tab.CHAT)
        act { openConversation(null) }
    }

    fun approve(subject: Subject) {
        if (isApproving) return
        isApproving = true
        onMainThread {
            attempt { graft.approve(subject) }.onFailure { failure ->
                if ((failure as? GraftException.Failed)?.code == "cancelled") report(failure) else refusal = failure
            }
            isApproving = false
        }
    }

    fun editModel() = navigator.push(Destination.Model(ModelForm(providerInfos, latest.value?.model)))

    fun saveModel(form: ModelForm) {
        val choice = form.choice
        val key = form.key.trim().ifEmpty { null }
        val isFirst = navigator.state.value.isWelcoming && latest.value?.model == null
        form.isSaving = true
        onMainThread {
            form.failure = attempt { graft.chooseModel(choice, key) }.exceptionOrNull()?.inWords()
            form.isSaving = false
            if (form.failure != null) return@onMainThread
            if (isFirst) {
                endWelcome()
                navigator.show(Tab.CHAT)
            } else {
                navigator.remove(Destination.Model(form))
            }
        }
    }

    fun endWelcome() {
        navigator.endWelcome()
        act { welcomeMark?.createNewFile() }
    }

    override fun close() {
        scope.cancel()
        showHome()
        subscription.close()
        graft.close()
    }

    private fun say(
        text: String,
        duration: SnackbarDuration,
    ) {
        onMainThread {
            messages.currentSnackbarData?.dismiss()
            messages.showSnackbar(text, duration = duration)
        }
    }
}
