package app.graft.ui.parts

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.graft.ui.theme.colors

/** A stem with a leaf of its own, and one grafted on. It needs no font, so it can be drawn before the Core is up. */
@Composable
internal fun GraftMark(
    modifier: Modifier = Modifier,
    size: Dp = 72.dp,
) {
    val stock = colors.primary
    val scion = colors.inversePrimary
    Canvas(modifier.size(size)) {
        scale(this.size.width / 100f, pivot = Offset.Zero) {
            val ownLeaf =
                Path().apply {
                    moveTo(46f, 52f)
                    cubicTo(42f, 22f, 60f, 6f, 90f, 6f)
                    cubicTo(92f, 36f, 76f, 54f, 46f, 52f)
                }
            val graftedLeaf =
                Path().apply {
                    moveTo(38f, 68f)
                    cubicTo(18f, 70f, 7f, 57f, 8f, 36f)
                    cubicTo(28f, 36f, 40f, 48f, 38f, 68f)
                }
            val stem =
                Path().apply {
                    moveTo(45f, 94f)
                    cubicTo(45f, 70f, 44f, 56f, 56f, 42f)
                }
            drawPath(graftedLeaf, scion)
            drawPath(ownLeaf, stock)
            drawPath(stem, stock, style = Stroke(width = 6f, cap = StrokeCap.Round))
        }
    }
}
