package app.graft.ui.settings

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.input.KeyboardType
import app.graft.core.widgets.ButtonVariant
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.ButtonRow
import app.graft.ui.parts.Panel
import app.graft.ui.parts.Remark
import app.graft.ui.state.SignIn
import app.graft.ui.theme.colors

/** Gets a key by signing in: first the provider's page, then the code that it shows. */
@Composable
internal fun SignInPanel(
    provider: String,
    signIn: SignIn,
    onBegin: () -> Unit,
    onFinish: () -> Unit,
) {
    Panel {
        when {
            signIn.awaitsCode -> {
                Remark(
                    "key-round",
                    "Sign in to $provider in your browser. It then shows a code.",
                    tint = colors.primary,
                )
                FormField(
                    "Code",
                    signIn.code,
                    { signIn.code = it },
                    "Paste it here.",
                    KeyboardType.Password,
                    isLast = true,
                )
                ButtonRow {
                    ActionButton(
                        if (signIn.isBusy) "Signing in…" else "Finish signing in",
                        onFinish,
                        enabled = signIn.code.isNotBlank() && !signIn.isBusy,
                    )
                    ActionButton("Start again", onBegin, variant = ButtonVariant.TEXT, enabled = !signIn.isBusy)
                }
            }

            signIn.isDone -> {
                Remark("circle-check", "You are signed in to $provider. Now choose a model.", tint = colors.primary)
            }

            else -> {
                Remark(
                    "key-round",
                    "Sign in with your browser, and Graft gets a key of its own.",
                    tint = colors.primary,
                )
                ActionButton("Sign in to $provider", onBegin, Modifier.fillMaxWidth(), enabled = !signIn.isBusy)
            }
        }
    }
    signIn.failure?.let { FormFailure(it) }
}
