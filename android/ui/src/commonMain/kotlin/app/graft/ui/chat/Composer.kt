package app.graft.ui.chat

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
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
import androidx.compose.material3.FilledTonalIconButton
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
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.Caption
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.GlyphButton
import app.graft.ui.parts.LocalSurroundings
import app.graft.ui.parts.TouchTarget
import app.graft.ui.parts.lucide
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

private const val QUEUE = "Send afterwards"

/** The field for a message. While the agent works, Send steers it, and Stop stands beside that. */
@Composable
internal fun Composer(
    draft: TextFieldValue,
    isRunning: Boolean,
    onDraft: (TextFieldValue) -> Unit,
    onSend: () -> Unit,
    onQueue: () -> Unit,
    onStop: () -> Unit,
) {
    val isCramped = LocalSurroundings.current.isCramped
    val canQueue = isRunning && draft.text.isNotBlank()
    if (canQueue && !isCramped) {
        Row(Modifier.padding(start = 32.dp, end = 12.dp), verticalAlignment = Alignment.CenterVertically) {
            Caption("Send steers the agent.", Modifier.weight(1f))
            ActionButton(QUEUE, onQueue, variant = ButtonVariant.TEXT)
        }
    }
    Row(
        Modifier
            .padding(horizontal = 12.dp, vertical = 8.dp)
            .background(colors.surfaceContainerHigh, RoundedCornerShape(28.dp))
            .padding(4.dp),
        horizontalArrangement = Arrangement.spacedBy(4.dp),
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
                            if (isRunning) "Steer the agent" else "Ask for an app or a change",
                            color = colors.onSurfaceVariant,
                            maxLines = 1,
                            overflow = TextOverflow.Ellipsis,
                        )
                    }
                    field()
                }
            },
        )
        if (canQueue && isCramped) GlyphButton("list-end", QUEUE, onQueue)
        if (isRunning) {
            FilledTonalIconButton(onStop, Modifier.size(TouchTarget).semantics { contentDescription = "Stop" }) {
                Spacer(Modifier.size(14.dp).background(LocalContentColor.current, RoundedCornerShape(3.dp)))
            }
        }
        FilledIconButton(
            onClick = onSend,
            modifier = Modifier.size(TouchTarget).semantics { contentDescription = "Send" },
            enabled = draft.text.isNotBlank(),
        ) {
            Glyph(lucide("arrow-up"))
        }
    }
}
