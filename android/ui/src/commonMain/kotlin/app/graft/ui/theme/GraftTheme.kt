package app.graft.ui.theme

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.text.font.FontFamily

internal val LocalIconFont: ProvidableCompositionLocal<FontFamily> = staticCompositionLocalOf { FontFamily.Default }

internal val colors: ColorScheme
    @Composable get() = MaterialTheme.colorScheme

internal val type: Typography
    @Composable get() = MaterialTheme.typography

/** Graft's colours, type and icons. */
@Composable
fun GraftTheme(
    iconFont: FontFamily = FontFamily.Default,
    dark: Boolean = isSystemInDarkTheme(),
    colorScheme: ColorScheme? = null,
    content: @Composable () -> Unit,
) {
    val direction = LocalLayoutDirection.current
    MaterialTheme(
        colorScheme = colorScheme ?: if (dark) DarkScheme else LightScheme,
        typography = remember(direction) { graftTypography(direction) },
    ) {
        CompositionLocalProvider(LocalIconFont provides iconFont, content = content)
    }
}
