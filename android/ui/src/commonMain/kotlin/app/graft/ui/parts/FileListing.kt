package app.graft.ui.parts

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.graft.ui.theme.CodeStyle
import app.graft.ui.theme.colors

/** A file in a lazy list: a heading that folds it, and then an item for each line. */
internal fun LazyListScope.fileListing(
    path: String,
    lineCount: Int,
    isOpen: Boolean,
    onToggle: () -> Unit,
    summary: @Composable () -> Unit,
    line: @Composable (index: Int) -> Unit,
) {
    item(key = "file:$path", contentType = "file") {
        LeftToRight {
            Row(
                Modifier
                    .padding(top = 8.dp)
                    .clip(sliceShape(isFirst = true, isLast = !isOpen, inner = 0.dp))
                    .background(colors.surfaceContainerHigh)
                    .folding(isOpen, onToggle)
                    .padding(horizontal = 16.dp, vertical = 8.dp),
                horizontalArrangement = Arrangement.spacedBy(8.dp),
                verticalAlignment = Alignment.CenterVertically,
            ) {
                Text(path, Modifier.weight(1f), fontWeight = FontWeight.Bold, style = CodeStyle)
                summary()
                FoldMark(isOpen)
            }
        }
    }
    if (!isOpen) return
    items(count = lineCount, contentType = { "line" }) { index ->
        Box(Modifier.background(colors.surfaceContainerLow)) { line(index) }
    }
    item(contentType = "end") {
        val shape = sliceShape(isFirst = false, isLast = true, inner = 0.dp)
        Spacer(Modifier.fillMaxWidth().height(PanelCorner).background(colors.surfaceContainerLow, shape))
    }
}

internal fun List<String>.toggling(path: String): List<String> = if (path in this) this - path else this + path
