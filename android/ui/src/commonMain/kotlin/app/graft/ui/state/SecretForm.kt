package app.graft.ui.state

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateMapOf
import androidx.compose.runtime.setValue
import app.graft.core.Graft

/** Secrets that are being typed, by name. They are kept here, since a window's saved state leaves the process. */
@Stable
class SecretForm {
    val typed: MutableMap<String, String> = mutableStateMapOf()
    val failures: MutableMap<String, String> = mutableStateMapOf()

    /** Counts the changes, so that the screen reads the secrets again. */
    var changes: Int by mutableIntStateOf(0)
        private set

    /** Stores [value], or forgets the secret if that is null. */
    internal suspend fun save(
        graft: Graft,
        app: String,
        name: String,
        value: String?,
    ) {
        attempt { graft.setSecret(app, name, value) }
            .onFailure { failures[name] = it.inWords() }
            .onSuccess {
                typed.remove(name)
                failures.remove(name)
                changes += 1
            }
    }
}
