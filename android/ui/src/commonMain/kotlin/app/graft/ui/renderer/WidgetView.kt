package app.graft.ui.renderer

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.runtime.Composable
import androidx.compose.runtime.Stable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import app.graft.core.widgets.Gesture
import app.graft.core.widgets.Widget

/** What every widget of a page can reach. */
@Stable
internal class PageScope(
    val tree: WidgetTree,
    val perform: (Gesture) -> Unit,
)

/** How a parent places a child across its width. */
internal enum class Fit(
    val fills: Boolean,
    val alignment: Alignment.Horizontal,
) {
    FILL(true, Alignment.Start),
    LIST_ROW(true, Alignment.Start),
    START(false, Alignment.Start),
    CENTER(false, Alignment.CenterHorizontally),
    END(false, Alignment.End),
}

/** Draws a node. A new widget needs a branch here, and one in [isWide]. */
@Composable
internal fun PageScope.WidgetView(
    state: NodeState,
    fit: Fit,
    modifier: Modifier = Modifier,
) {
    val node = state.node
    val label = node.a11yLabel
    val placed =
        modifier
            .then(if (fit.fills || node.widget.isWide) Modifier.fillMaxWidth() else Modifier)
            .then(if (label == null) Modifier else Modifier.semantics { contentDescription = label })
    when (val widget = node.widget) {
        is Widget.Screen, is Widget.Column -> ColumnWidget(state, fit, placed)
        is Widget.Row -> RowWidget(state, widget, placed)
        is Widget.Card -> CardWidget(state, widget, fit, placed)
        is Widget.List -> BoundedList(state, placed)
        is Widget.ListItem -> ListItemWidget(state, widget, fit, placed)
        is Widget.Text -> TextWidget(node, widget, fit, placed)
        is Widget.Progress -> ProgressWidget(node, widget, placed)
        is Widget.Button -> ButtonWidget(node, widget, placed)
        is Widget.TextField -> TextFieldWidget(state, widget, placed)
        is Widget.Checkbox -> CheckboxWidget(node, widget, fit, placed)
    }
}

/** Whether it has no width of its own, and takes all that it is offered. */
internal val Widget.isWide: Boolean
    get() =
        when (this) {
            is Widget.Screen, is Widget.List, is Widget.ListItem, is Widget.TextField -> true
            is Widget.Progress -> !ring
            is Widget.Column, is Widget.Row, is Widget.Card -> false
            is Widget.Text, is Widget.Button, is Widget.Checkbox -> false
        }
