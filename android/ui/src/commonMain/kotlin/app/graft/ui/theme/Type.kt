package app.graft.ui.theme

import androidx.compose.material3.Typography
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.sp

/** Material's scale, with a serif for headlines and less tracking in running text. */
internal fun graftTypography(direction: LayoutDirection): Typography {
    // Each text runs in the direction of its own script, but lines up with the layout.
    val flow =
        TextStyle(
            textDirection = TextDirection.Content,
            textAlign = if (direction == LayoutDirection.Rtl) TextAlign.Right else TextAlign.Start,
        )
    val headline = flow.copy(fontFamily = FontFamily.Serif, letterSpacing = (-0.3).sp)
    val title = flow.copy(fontWeight = FontWeight.Medium, letterSpacing = 0.sp)
    val body = flow.copy(letterSpacing = 0.1.sp)
    val base = Typography()
    return Typography(
        displayLarge = base.displayLarge.merge(flow),
        displayMedium = base.displayMedium.merge(flow),
        displaySmall = base.displaySmall.merge(flow),
        headlineLarge = base.headlineLarge.merge(headline),
        headlineMedium = base.headlineMedium.merge(headline),
        headlineSmall = base.headlineSmall.merge(headline),
        titleLarge = base.titleLarge.merge(title).copy(fontSize = 20.sp),
        titleMedium = base.titleMedium.merge(title),
        titleSmall = base.titleSmall.merge(title),
        bodyLarge = base.bodyLarge.merge(body),
        bodyMedium = base.bodyMedium.merge(body),
        bodySmall = base.bodySmall.merge(body),
        labelLarge = base.labelLarge.merge(body),
        labelMedium = base.labelMedium.merge(body),
        labelSmall = base.labelSmall.merge(body),
    )
}

/** Code runs from left to right in every language. */
internal val CodeStyle: TextStyle =
    TextStyle(
        fontFamily = FontFamily.Monospace,
        fontSize = 12.sp,
        lineHeight = 18.sp,
        textAlign = TextAlign.Left,
        textDirection = TextDirection.Ltr,
    )
