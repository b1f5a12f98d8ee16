package app.graft.ui.chat

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.BasicTextField
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.FilledIconButton
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.TextFieldValue
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.LocalSurroundings
import app.graft.ui.parts.TouchTarget
import app.graft.ui.parts.lucide
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

/** The field for a message, with Send, which is Stop while the agent works. */
@Composable
internal fun Composer(
    draft: TextFieldValue,
    isRunning: Boolean,
    onDraft: (TextFieldValue) -> Unit,
    onSend: () -> Unit,
    onStop: () -> Unit,
) {
    val isCramped = LocalSurroundings.current.isCramped
    Row(
        Modifier
            .padding(horizontal = 12.dp, vertical = 8.dp)
            .background(colors.surfaceContainerHigh, RoundedCornerShape(28.dp))
            .padding(4.dp),
        verticalAlignment = Alignment.Bottom,
    ) {
        BasicTextField(
            value = draft,
            onValueChange = onDraft,
            modifier = Modifier.weight(1f).semantics { contentDescription = "Message" },
            textStyle = type.bodyLarge.copy(color = colors.onSurface),
            keyboardOptions = KeyboardOptions(capitalization = KeyboardCapitalization.Sentences),
            maxLines = if (isCramped) 2 else (6 / LocalDensity.current.fontScale).toInt().coerceAtLeast(2),
            cursorBrush = SolidColor(colors.primary),
            decorationBox = { field ->
                Box(
                    Modifier
                        .heightIn(min = TouchTarget)
                        .padding(start = 16.dp, top = 12.dp, end = 8.dp, bottom = 12.dp),
                    propagateMinConstraints = true,
                ) {
                    if (draft.text.isEmpty()) {
                        Text(
                            "Ask for an app or a change",
                            color = colors.onSurfaceVariant,
                            maxLines = 1,
                            overflow = TextOverflow.Ellipsis,
                        )
                    }
                    field()
                }
            },
        )
        FilledIconButton(
            onClick = if (isRunning) onStop else onSend,
            modifier = Modifier.size(TouchTarget).semantics { contentDescription = if (isRunning) "Stop" else "Send" },
            enabled = isRunning || draft.text.isNotBlank(),
        ) {
            if (isRunning) {
                Spacer(Modifier.size(14.dp).background(LocalContentColor.current, RoundedCornerShape(3.dp)))
            } else {
                Glyph(lucide("arrow-up"))
            }
        }
    }
}
