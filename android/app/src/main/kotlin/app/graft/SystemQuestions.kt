package app.graft

import android.content.Intent
import android.net.Uri
import androidx.activity.result.ActivityResultLauncher
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext

/** Puts the system's questions, one at a time. It outlives a window, so an answer survives a rotation. */
class SystemQuestions {
    /** A visible window, which alone can ask. Its results go to [answer]. */
    class Asker(
        val permissions: ActivityResultLauncher<Array<String>>,
        val picker: ActivityResultLauncher<Intent>,
    )

    private val turn = Mutex()
    private var waiting: CompletableDeferred<Uri?>? = null

    var asker: Asker? = null

    /** Returns once the person has answered, or at once if there is no window to ask in. */
    suspend fun askFor(vararg names: String) {
        ask { permissions.launch(arrayOf(*names)) }
    }

    /** The document that the person picks, if any. */
    suspend fun pick(intent: Intent): Uri? = ask { picker.launch(intent) }

    fun answer(document: Uri?) {
        waiting?.complete(document)
        waiting = null
    }

    private suspend fun ask(put: Asker.() -> Unit): Uri? =
        withContext(Dispatchers.Main) {
            turn.withLock {
                // A question stays on the display even if whoever put it has stopped waiting.
                waiting?.await()
                val window = asker ?: return@withLock null
                val result = CompletableDeferred<Uri?>()
                waiting = result
                runCatching { window.put() }.onFailure { answer(null) }.getOrThrow()
                result.await()
            }
        }
}
