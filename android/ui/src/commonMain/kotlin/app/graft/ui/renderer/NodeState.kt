package app.graft.ui.renderer

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.graft.core.widgets.Node
import app.graft.core.widgets.Widget

/** One node of a [WidgetTree]. It outlives the lazy item that draws it, and so does the text typed into it. */
@Stable
internal class NodeState(
    val id: UInt,
) {
    var node: Node by mutableStateOf(Node(id, Widget.Column(null, null, null, null), 0f, null, null, 0u))
        private set
    var children: List<NodeState> by mutableStateOf(emptyList())

    val widget: Widget get() = node.widget
    val typed: TypedText by lazy { TypedText() }

    /** For a lazy list, which can save a `Long` but not a `UInt`. */
    val key: Long get() = id.toLong()

    fun put(next: Node) {
        node = next
        val drawn = next.widget
        if (drawn is Widget.TextField) typed.answer(drawn.value, next.answeredEdit)
    }
}
