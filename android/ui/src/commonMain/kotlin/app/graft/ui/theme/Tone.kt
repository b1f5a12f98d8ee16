package app.graft.ui.theme

import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.Color

/** What a colour says, so that one meaning has one colour on every screen. */
internal enum class Tone {
    NEUTRAL,
    GOOD,
    CAUTION,
    BAD,
    ;

    /** For an icon or a word on the plain surface. */
    val accent: Color
        @Composable get() = pick(colors.onSurfaceVariant, colors.primary, colors.tertiary, colors.error)

    val container: Color
        @Composable get() =
            with(colors) { pick(surfaceContainerHigh, primaryContainer, tertiaryContainer, errorContainer) }

    val onContainer: Color
        @Composable get() = with(colors) { pick(onSurface, onPrimaryContainer, onTertiaryContainer, onErrorContainer) }

    private fun pick(
        neutral: Color,
        good: Color,
        caution: Color,
        bad: Color,
    ): Color =
        when (this) {
            NEUTRAL -> neutral
            GOOD -> good
            CAUTION -> caution
            BAD -> bad
        }
}
