package app.graft.ui.state

import androidx.compose.ui.text.font.FontFamily

/** How far the start of the Core has come. */
sealed interface BootState {
    data object Booting : BootState

    data class Failed(
        val text: String,
    ) : BootState

    data class Ready(
        val iconFont: FontFamily,
    ) : BootState
}
