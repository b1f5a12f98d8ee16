package app.graft.ui.state

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import app.graft.core.Graft

/** Something that a screen reads from the Core. */
sealed interface Reading<out T> {
    data object Underway : Reading<Nothing>

    data class Failed(
        val text: String,
        val retry: () -> Unit,
    ) : Reading<Nothing>

    data class Done<T>(
        val value: T,
    ) : Reading<T>
}

/** Reads again when [version] changes, and keeps showing what it has meanwhile. */
@Composable
internal fun <T> Workspace.rememberReading(
    version: Any?,
    read: suspend Graft.() -> T,
): Reading<T> {
    var tries by remember { mutableIntStateOf(0) }
    var reading by remember { mutableStateOf<Reading<T>>(Reading.Underway) }
    LaunchedEffect(version, tries) {
        attempt { graft.read() }
            .onSuccess { value -> reading = Reading.Done(value) }
            .onFailure { failure -> reading = Reading.Failed(failure.inWords()) { tries += 1 } }
    }
    return reading
}
