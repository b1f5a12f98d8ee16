package app.graft.ui.chat

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.dp
import app.graft.core.Question
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.FieldShape
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.lucide
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

/** Shows the question that waits, if one does. Dismissing it refuses. */
@Composable
fun AgentQuestionDialog(questions: AgentQuestions) {
    val asked = questions.asked.collectAsState().value ?: return
    // A press that began on one question must not answer the next.
    key(asked) {
        AlertDialog(
            onDismissRequest = { asked.answer.complete(false) },
            modifier = Modifier.padding(horizontal = 16.dp),
            icon = { Glyph(lucide("shield"), size = 24.dp) },
            text = { Wording(asked.question) },
            confirmButton = { ActionButton("Allow", { asked.answer.complete(true) }) },
            dismissButton = {
                ActionButton("Don't allow", { asked.answer.complete(false) }, variant = ButtonVariant.TEXT)
            },
        )
    }
}

/** The title scrolls too, since it may hold a host name long enough to push the buttons out. */
@Composable
private fun Wording(question: Question) {
    Column(Modifier.verticalScroll(rememberScrollState()), verticalArrangement = Arrangement.spacedBy(16.dp)) {
        Text(
            question.title,
            Modifier.fillMaxWidth().semantics { heading() },
            color = colors.onSurface,
            style = type.headlineSmall,
            textAlign = TextAlign.Center,
        )
        for (line in question.detail.lines()) {
            if (line.startsWith("https://") || line.startsWith("http://")) Address(line) else Text(line)
        }
    }
}

@Composable
private fun Address(address: String) {
    Text(
        address,
        Modifier.fillMaxWidth().background(colors.surface, FieldShape).padding(12.dp),
        color = colors.onSurface,
        style = type.bodyMedium.copy(textDirection = TextDirection.Ltr),
        textAlign = TextAlign.Left,
    )
}
