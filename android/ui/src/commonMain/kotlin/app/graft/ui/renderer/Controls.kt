package app.graft.ui.renderer

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.Checkbox
import androidx.compose.material3.CheckboxDefaults
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.OutlinedTextFieldDefaults
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.TextFieldValue
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import app.graft.core.widgets.Gesture
import app.graft.core.widgets.Node
import app.graft.core.widgets.Widget
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.FieldShape
import app.graft.ui.parts.TouchTarget
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

// The widgets that a person operates.

@Composable
internal fun PageScope.ButtonWidget(
    node: Node,
    button: Widget.Button,
    modifier: Modifier,
) {
    val label = button.label.orEmpty()
    val standIn = button.icon?.name?.takeIf { label.isEmpty() && node.a11yLabel == null }
    ActionButton(
        label = label,
        onClick = { if (button.onPress) perform(Gesture.Press(node.id)) },
        modifier = if (standIn == null) modifier else modifier.semantics { contentDescription = standIn },
        variant = button.variant,
        icon = button.icon,
        enabled = !button.disabled,
        tint = node.tintColor(),
    )
}

@Composable
internal fun PageScope.CheckboxWidget(
    node: Node,
    box: Widget.Checkbox,
    fit: Fit,
    modifier: Modifier,
) {
    val isListRow = fit == Fit.LIST_ROW
    val isBare = box.label == null && !fit.fills
    Row(
        modifier
            .then(if (isListRow) Modifier.background(plainGround()) else Modifier.clip(RoundedCornerShape(12.dp)))
            .toggleable(value = box.checked, enabled = !box.disabled, role = Role.Checkbox) { checked ->
                if (box.onChange) perform(Gesture.Check(node.id, checked))
            }.sizeIn(minWidth = TouchTarget, minHeight = if (isListRow) 56.dp else TouchTarget)
            .padding(horizontal = if (isListRow) 16.dp else 4.dp, vertical = 8.dp),
        horizontalArrangement = if (isBare) Arrangement.Center else Arrangement.spacedBy(12.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        Checkbox(
            checked = box.checked,
            onCheckedChange = null,
            enabled = !box.disabled,
            colors = CheckboxDefaults.colors(checkedColor = node.tintColor() ?: colors.primary),
        )
        Label(box.label, type.bodyLarge, if (box.disabled) colors.outline else Color.Unspecified)
    }
}

@Composable
internal fun PageScope.TextFieldWidget(
    state: NodeState,
    field: Widget.TextField,
    modifier: Modifier,
) {
    val typed = state.typed
    val accent = state.node.tintColor() ?: colors.primary
    val focusManager = LocalFocusManager.current
    OutlinedTextField(
        value = typed.value,
        onValueChange = { next: TextFieldValue ->
            if (typed.change(next)) perform(Gesture.Type(state.id, next.text, typed.latestEdit))
        },
        modifier = modifier.keepingFocus(typed, field.autoFocus),
        enabled = !field.disabled,
        label = oneLine(field.label),
        placeholder = oneLine(field.placeholder),
        keyboardOptions =
            KeyboardOptions(
                capitalization = KeyboardCapitalization.Sentences,
                imeAction = if (field.multiline) ImeAction.Default else ImeAction.Done,
            ),
        keyboardActions =
            KeyboardActions(
                onDone = {
                    if (field.onSubmit) {
                        perform(
                            Gesture.Submit(state.id, typed.value.text),
                        )
                    } else {
                        focusManager.clearFocus()
                    }
                },
            ),
        singleLine = !field.multiline,
        maxLines = if (field.multiline) 10 else 1,
        minLines = if (field.multiline) 3 else 1,
        shape = FieldShape,
        colors =
            OutlinedTextFieldDefaults.colors(
                focusedBorderColor = accent,
                focusedLabelColor = accent,
                cursorColor = accent,
            ),
    )
}

/** Takes the focus when first shown if the app asks, and again if the page is rearranged around the field. */
@Composable
private fun Modifier.keepingFocus(
    typed: TypedText,
    autoFocus: Boolean,
): Modifier {
    val requester = remember { FocusRequester() }
    val wantsFocus = remember(typed) { typed.hasFocus || (autoFocus && !typed.wasShown) }
    LaunchedEffect(typed) {
        // It can take the focus only once it has been placed.
        if (wantsFocus) withFrameNanos {}
        if (wantsFocus) requester.requestFocus()
        typed.wasShown = true
    }
    DisposableEffect(typed) { onDispose { typed.hasFocus = false } }
    return focusRequester(requester).onFocusChanged { typed.hasFocus = it.isFocused }
}

private fun oneLine(text: String?): (@Composable () -> Unit)? {
    if (text.isNullOrEmpty()) return null
    return { Text(text, maxLines = 1, overflow = TextOverflow.Ellipsis) }
}
