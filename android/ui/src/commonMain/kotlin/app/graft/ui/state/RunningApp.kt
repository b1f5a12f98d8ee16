package app.graft.ui.state

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.graft.core.AppSession
import app.graft.core.Graft
import app.graft.core.ScreenListener
import app.graft.core.lifecycle.LogEntry
import app.graft.core.lifecycle.ScreenUpdate
import app.graft.core.widgets.Aim
import app.graft.core.widgets.Gesture
import app.graft.ui.renderer.WidgetTree
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext

/** An open app: its session in the Core, and the tree that its patches build. */
@Stable
class RunningApp internal constructor(
    val name: String,
    private val graft: Graft,
    private val scope: CoroutineScope,
    private val onToast: (String) -> Unit,
) {
    private var session: AppSession? = null
    private var isClosed = false

    var tree: WidgetTree by mutableStateOf(WidgetTree(onToast))
        private set

    /** The crash that has stopped it, if one has. */
    var crash: LogEntry? by mutableStateOf(null)
        private set

    /** Why it cannot run, if it cannot for another reason. */
    var unavailable: String? by mutableStateOf(null)
        private set

    private val listener =
        object : ScreenListener {
            override fun onUpdates(updates: List<ScreenUpdate>) {
                scope.launch { updates.forEach { take(it) } }
            }
        }

    private var opening: Job = open()

    @Synchronized
    fun perform(gesture: Gesture) {
        session?.perform(gesture)
    }

    @Synchronized
    fun reload() {
        session?.reload()
        if (session == null && !opening.isActive) opening = open()
    }

    internal suspend fun aim(aim: Aim) {
        synchronized(this) { opening }.join()
        synchronized(this) { session }?.aim(aim)
    }

    @Synchronized
    internal fun close() {
        isClosed = true
        session?.close()
        session = null
    }

    private fun open(): Job =
        scope.launch {
            attempt {
                if (graft.overview().status.rebuilding) graft.ready()
                // A session that nobody received would run on until it was collected.
                withContext(NonCancellable) { adopt(graft.openApp(name, null, listener)) }
            }.onFailure { unavailable = it.inWords() }
        }

    @Synchronized
    private fun adopt(opened: AppSession) {
        if (isClosed) opened.close() else session = opened
    }

    private fun take(update: ScreenUpdate) {
        when (update) {
            is ScreenUpdate.Reset -> restart(crashed = null, reason = null)
            is ScreenUpdate.Patch -> tree.apply(update.changes)
            is ScreenUpdate.Crashed -> restart(crashed = update.entry, reason = null)
            is ScreenUpdate.Unavailable -> restart(crashed = null, reason = update.message)
        }
    }

    private fun restart(
        crashed: LogEntry?,
        reason: String?,
    ) {
        tree = WidgetTree(onToast)
        crash = crashed
        unavailable = reason
    }
}
