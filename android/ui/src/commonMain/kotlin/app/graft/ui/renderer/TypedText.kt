package app.graft.ui.renderer

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.text.TextRange
import androidx.compose.ui.text.input.TextFieldValue

/** A field's text. It is the shell's, so that an app's late answer never drops a letter or moves the cursor. */
@Stable
internal class TypedText {
    var value: TextFieldValue by mutableStateOf(TextFieldValue())
        private set
    var latestEdit: UInt = 0u
        private set

    var hasFocus: Boolean = false
    var wasShown: Boolean = false

    /** True if that was an edit, and not only a move of the cursor. */
    fun change(next: TextFieldValue): Boolean {
        val isEdit = next.text != value.text
        value = next
        if (isEdit) latestEdit += 1u
        return isEdit
    }

    /** [edit] is ahead of the count when the Core did the typing, as it does in the tour. */
    fun answer(
        text: String?,
        edit: UInt,
    ) {
        if (edit < latestEdit) return
        latestEdit = edit
        if (text != null && text != value.text) value = TextFieldValue(text, TextRange(text.length))
    }
}
