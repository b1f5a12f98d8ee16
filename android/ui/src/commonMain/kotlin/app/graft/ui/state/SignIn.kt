package app.graft.ui.state

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.graft.core.Graft

/** The two steps of a sign-in: the provider's page, and the code that it shows. The code stays in memory alone. */
@Stable
internal class SignIn {
    var code: String by mutableStateOf("")
    var awaitsCode: Boolean by mutableStateOf(false)
        private set
    var isBusy: Boolean by mutableStateOf(false)
        private set
    var isDone: Boolean by mutableStateOf(false)
        private set
    var failure: String? by mutableStateOf(null)
        private set

    /** Whether it found one that began before this form. */
    suspend fun restore(graft: Graft): Boolean {
        val isFound = attempt { graft.isSigningIn() }.getOrDefault(false) && !awaitsCode
        if (isFound) awaitsCode = true
        return isFound
    }

    suspend fun begin(
        graft: Graft,
        openPage: (String) -> Unit,
    ) {
        val address = step { graft.beginSignIn() } ?: return
        code = ""
        isDone = false
        awaitsCode = runCatching { openPage(address) }.isSuccess
        if (!awaitsCode) failure = "No browser could be opened. Paste a key instead."
    }

    /** Whether a key was stored. */
    suspend fun finish(graft: Graft): Boolean {
        val pasted = code
        step { graft.finishSignIn(pasted) } ?: return false
        code = ""
        awaitsCode = false
        isDone = true
        return true
    }

    private suspend fun <T : Any> step(call: suspend () -> T): T? {
        if (isBusy) return null
        isBusy = true
        failure = null
        val result = attempt(call)
        isBusy = false
        failure = result.exceptionOrNull()?.inWords()
        return result.getOrNull()
    }
}
