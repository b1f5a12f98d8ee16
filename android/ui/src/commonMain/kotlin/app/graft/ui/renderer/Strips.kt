package app.graft.ui.renderer

import androidx.compose.runtime.Immutable
import app.graft.core.widgets.Widget

// Cuts a page into the items of one lazy column, so that a list is lazy also inside columns and cards.

/** A container with more children than this is as costly as a list. */
private const val MAX_EAGER_CHILDREN = 50

/** A place among the children of a container that was cut up. */
@Immutable
internal data class Berth(
    val container: NodeState,
    val isFirst: Boolean,
    val isLast: Boolean,
    val outer: Berth?,
)

/** One item of the page: a whole widget, the title of a card that was cut up, or a stand-in for a row. */
@Immutable
internal data class Strip(
    val state: NodeState,
    val fit: Fit,
    val berth: Berth?,
    val isCardTitle: Boolean = false,
    val row: ListRow? = null,
) {
    val key: Any get() = row?.key ?: state.key

    /** From the innermost container outwards. */
    val berths: Sequence<Berth> get() = generateSequence(berth) { it.outer }
}

/** It reads no row of a list, so that a change to one cuts nothing anew. */
internal fun stripsOf(root: NodeState): List<Strip> = ArrayList<Strip>().apply { cut(root, Fit.FILL, berth = null) }

private fun MutableList<Strip>.cut(
    state: NodeState,
    fit: Fit,
    berth: Berth?,
) {
    if (!state.isCutUp()) {
        add(Strip(state, fit, berth))
        return
    }
    val widget = state.widget
    if (widget is Widget.List) {
        val rows = rowsOf(state)
        rows.mapIndexedTo(this) { index, row ->
            Strip(row.state ?: state, Fit.LIST_ROW, Berth(state, index == 0, index == rows.lastIndex, berth), row = row)
        }
        return
    }
    val hasTitle = widget is Widget.Card && !widget.title.isNullOrEmpty()
    val children = state.children.filterNot { it.isEmptyList() }
    if (hasTitle) add(Strip(state, Fit.FILL, Berth(state, true, children.isEmpty(), berth), isCardTitle = true))
    children.forEachIndexed { index, child ->
        val place = Berth(state, isFirst = index == 0 && !hasTitle, isLast = index == children.lastIndex, berth)
        cut(child, widget.childFit(Fit.FILL), place)
    }
}

/** A short card stays whole, to be one control; so does a short column that shares out its height. */
private fun NodeState.isCutUp(): Boolean =
    when (widget) {
        is Widget.List, is Widget.Dialog -> true
        is Widget.Card -> isLong()
        is Widget.Screen, is Widget.Column -> isLong() || (isPlainStack() && !children.all { it.isEmptyList() })
        else -> false
    }

private fun NodeState.isPlainStack(): Boolean =
    node.a11yLabel == null &&
        (widget as? Widget.Column)?.justify == null &&
        children.none { it.weight > 0f && it.widget !is Widget.List }

private fun NodeState.isLong(): Boolean =
    when (widget) {
        is Widget.List -> children.isNotEmpty()
        is Widget.Screen, is Widget.Column, is Widget.Card -> holdsMuch()
        else -> false
    }

private fun NodeState.holdsMuch(): Boolean = children.size > MAX_EAGER_CHILDREN || children.any { it.isLong() }

private fun NodeState.isEmptyList(): Boolean = widget is Widget.List && children.isEmpty()
