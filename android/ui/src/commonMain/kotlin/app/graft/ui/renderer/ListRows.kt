package app.graft.ui.renderer

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.height
import androidx.compose.runtime.Composable
import androidx.compose.runtime.Immutable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.graft.core.widgets.Gesture
import app.graft.core.widgets.Widget

// The rows of a list. With `items`, an app renders only a window of them, and hears which come into view.

private val StandInHeight = 56.dp

/** A row by its number from 0. Without a [state] it stands in for one that is not rendered. */
@Immutable
internal data class ListRow(
    val list: NodeState,
    val number: Int,
    val state: NodeState?,
) {
    val key: Any get() = state?.key ?: "${list.key}:$number"
}

/** Those before the window all have stand-ins, so that the list keeps its place. One stands for all that follow. */
internal fun rowsOf(list: NodeState): List<ListRow> {
    val window = (list.widget as? Widget.List)?.window
    val children = list.children
    val first = window?.first?.toInt() ?: 0
    val following = if (window != null && window.end < window.total) 1 else 0
    return List(first + children.size + following) { ListRow(list, it, children.getOrNull(it - first)) }
}

/** Tells the Core that the row is in view, and draws it if it is a stand-in. */
@Composable
internal fun PageScope.RowInView(row: ListRow) {
    val window = (row.list.widget as? Widget.List)?.window ?: return
    // A stand-in asks again for as long as it is one.
    LaunchedEffect(window.takeIf { row.state == null }) {
        perform(Gesture.RowShown(row.list.node.id, row.number.toUInt()))
    }
    if (row.state == null) Spacer(Modifier.height(StandInHeight))
}
