package app.graft.ui.settings

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.PasswordVisualTransformation
import androidx.compose.ui.text.input.VisualTransformation
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.dp
import app.graft.core.ProviderInfo
import app.graft.core.agent.Provider
import app.graft.ui.parts.ActionButton
import app.graft.ui.parts.FieldShape
import app.graft.ui.parts.Panel
import app.graft.ui.parts.Remark
import app.graft.ui.parts.RowGroup
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.ScrollingPage
import app.graft.ui.state.ModelForm
import app.graft.ui.state.Reading
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading
import app.graft.ui.theme.Tone
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

@Composable
internal fun ModelRoute(
    workspace: Workspace,
    form: ModelForm,
) {
    val provider = form.provider.provider
    val stored = workspace.rememberReading(provider) { hasKey(provider) }
    ModelScreen(form, stored == Reading.Done(true), { workspace.saveModel(form) }, workspace.navigator::back)
}

/** Connects a model. Who will receive the conversation stands right above the button that agrees to it. */
@Composable
internal fun ModelScreen(
    form: ModelForm,
    hasStoredKey: Boolean,
    onSave: () -> Unit,
    onBack: () -> Unit,
) {
    val provider = form.provider
    ScreenFrame("Connect a model", onBack) {
        ScrollingPage {
            RowGroup(Modifier.selectableGroup()) {
                for (choice in form.providers) ProviderRow(choice, choice == provider) { form.choose(choice) }
            }
            if (provider.needsBaseUrl) {
                Field(
                    "Base URL",
                    form.baseUrl,
                    { form.baseUrl = it },
                    "Such as http://192.168.1.20:11434/v1",
                    KeyboardType.Uri,
                )
            }
            Field("Model", form.name, { form.name = it }, modelHint(provider.provider), KeyboardType.Ascii)
            val keyHint =
                when {
                    hasStoredKey -> "A key is stored. Leave this empty to keep it."
                    provider.needsKey -> "It is kept in this device's key store."
                    else -> "Only if the server asks for one."
                }
            Field("API key", form.key, { form.key = it }, keyHint, KeyboardType.Password)
            Panel { Remark("info", provider.consent, tint = colors.primary) }
            form.failure?.let { failure ->
                Panel(
                    Modifier.semantics { liveRegion = LiveRegionMode.Polite },
                    Tone.BAD,
                ) { Remark("circle-alert", failure) }
            }
            ActionButton("Agree and connect", onSave, Modifier.fillMaxWidth(), enabled = !form.isSaving)
        }
    }
}

private fun modelHint(provider: Provider): String =
    if (provider == Provider.ANTHROPIC) "Such as claude-sonnet-4-6" else "The name that the server knows it by"

@Composable
private fun ProviderRow(
    provider: ProviderInfo,
    isChosen: Boolean,
    onChoose: () -> Unit,
) {
    Row(
        Modifier
            .fillMaxWidth()
            .clip(RoundedCornerShape(4.dp))
            .background(if (isChosen) colors.secondaryContainer else colors.surfaceContainer)
            .selectable(selected = isChosen, role = Role.RadioButton, onClick = onChoose)
            .padding(16.dp),
        horizontalArrangement = Arrangement.spacedBy(16.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        RadioButton(selected = isChosen, onClick = null)
        Text(provider.title)
    }
}

@Composable
private fun Field(
    label: String,
    value: String,
    onChange: (String) -> Unit,
    hint: String,
    keyboard: KeyboardType,
) {
    val isSecret = keyboard == KeyboardType.Password
    OutlinedTextField(
        value = value,
        onValueChange = onChange,
        modifier = Modifier.fillMaxWidth(),
        textStyle = type.bodyLarge.copy(textDirection = TextDirection.Ltr),
        label = { Text(label) },
        supportingText = { Text(hint) },
        visualTransformation = if (isSecret) PasswordVisualTransformation() else VisualTransformation.None,
        keyboardOptions =
            KeyboardOptions(
                autoCorrectEnabled = false,
                keyboardType = keyboard,
                imeAction = if (isSecret) ImeAction.Done else ImeAction.Next,
            ),
        singleLine = true,
        shape = FieldShape,
    )
}
