package app.graft.ui.renderer

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.layoutId
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.constrainHeight
import androidx.compose.ui.unit.constrainWidth

/** Compose cannot lay out anything twice this tall. */
internal const val TALLEST_PIXELS: Long = 8_000_000L

/**
 * A column for a page that scrolls. A child whose `layoutId` is a weight grows into the spare part of the minimum
 * height, but never gets less than it needs; with `Column`'s weights it would get nothing there.
 */
@Composable
internal fun Stack(
    gap: Dp,
    alignment: Alignment.Horizontal,
    modifier: Modifier = Modifier,
    arrangement: Arrangement.Vertical = Arrangement.Top,
    content: @Composable () -> Unit,
) {
    Layout(content, modifier) { children, constraints ->
        val loose = Constraints(maxWidth = constraints.maxWidth)
        val weights = children.map { it.layoutId as? Float ?: 0f }
        val gaps = List(children.size) { if (it == children.lastIndex) 0 else gap.roundToPx() }
        val rigid = children.mapIndexed { index, child -> if (weights[index] > 0f) null else child.measure(loose) }
        val taken = rigid.sumOf { (it?.height ?: 0).toLong() } + gaps.sum()
        val spare = (constraints.minHeight - taken).coerceAtLeast(0L)
        val allWeight = weights.sum()
        val measured =
            children.mapIndexed { index, child ->
                rigid[index] ?: child.measure(loose.copy(minHeight = (spare * (weights[index] / allWeight)).toInt()))
            }

        val heights = IntArray(measured.size) { measured[it].height + gaps[it] }
        val width = constraints.constrainWidth(measured.maxOfOrNull { it.width } ?: 0)
        val height = constraints.constrainHeight(heights.sumOf { it.toLong() }.coerceAtMost(TALLEST_PIXELS).toInt())
        val tops = IntArray(measured.size)
        with(arrangement) { arrange(height, heights, tops) }
        val direction = layoutDirection
        layout(width, height) {
            measured.forEachIndexed { index, child ->
                child.place(alignment.align(child.width, width, direction), tops[index])
            }
        }
    }
}
