package app.graft.ui.renderer

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.structuralEqualityPolicy
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import app.graft.core.widgets.Widget
import app.graft.core.widgets.Alignment as WidgetAlignment

/** Row rounds each share, which goes wrong with weights that are next to nothing. */
private const val LEAST_WEIGHT = 0.01f

/** How a row divides its width: a weight for each child, or else the one child that gives way to the others. */
private data class Division(
    val weights: List<Float>,
    val yielding: NodeState?,
    val isAllButtons: Boolean,
)

/** Children side by side. No child is asked for its intrinsic size, which a list could not give. */
@Composable
internal fun PageScope.RowWidget(
    state: NodeState,
    row: Widget.Row,
    modifier: Modifier,
) {
    val division by remember(state) { derivedStateOf(structuralEqualityPolicy()) { divide(state.children) } }
    val arrangement = row.justify.across(row.spacing)
    val alignment =
        when (row.align) {
            WidgetAlignment.START, WidgetAlignment.STRETCH -> Alignment.Top
            WidgetAlignment.END -> Alignment.Bottom
            else -> Alignment.CenterVertically
        }
    Tinted(state.node) {
        // Buttons that large text has made too wide are better wrapped than squeezed.
        if (row.wrap || division.isAllButtons) {
            FlowRow(
                modifier = modifier.padding(row.inset),
                horizontalArrangement = arrangement,
                verticalArrangement = Arrangement.spacedBy(row.spacing),
                itemVerticalAlignment = alignment,
            ) {
                for (child in state.children) key(child) { WidgetView(child, Fit.START) }
            }
        } else {
            Row(modifier.padding(row.inset), arrangement, alignment) {
                state.children.forEachIndexed { index, child ->
                    val weight = division.weights.getOrElse(index) { 0f }
                    val share =
                        when {
                            weight > 0f -> Modifier.weight(weight.coerceAtLeast(LEAST_WEIGHT))
                            child === division.yielding -> Modifier.weight(1f, fill = false)
                            else -> Modifier
                        }
                    key(child) { WidgetView(child, if (weight > 0f) Fit.FILL else Fit.START, share) }
                }
            }
        }
    }
}

private fun divide(children: List<NodeState>): Division {
    val weights =
        children.map { child ->
            when {
                child.node.grow > 0f -> child.node.grow
                child.widget is Widget.Card || child.holdsWide() -> 1f
                else -> 0f
            }
        }
    val isRigid = weights.none { it > 0f }
    return Division(
        weights = weights,
        yielding = if (isRigid) children.maxByOrNull { it.textLength() } else null,
        isAllButtons = isRigid && children.all { it.widget is Widget.Button },
    )
}

private fun NodeState.holdsWide(): Boolean =
    widget.isWide || children.any { it.holdsWide() || (widget is Widget.Row && it.node.grow > 0f) }

/** A guess at which child is widest, and can best wrap. */
private fun NodeState.textLength(): Int =
    when (val drawn = widget) {
        is Widget.Text -> drawn.text.orEmpty().length
        is Widget.Checkbox -> drawn.label.orEmpty().length
        is Widget.Button -> -1
        else -> children.maxOfOrNull { it.textLength() } ?: 0
    }
