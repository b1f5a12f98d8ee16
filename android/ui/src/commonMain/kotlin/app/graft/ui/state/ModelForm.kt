package app.graft.ui.state

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.graft.core.ProviderInfo
import app.graft.core.agent.ModelChoice

/** What is typed while connecting a model. It is held in memory alone, so that a key never reaches saved state. */
@Stable
class ModelForm(
    val providers: List<ProviderInfo>,
    private val chosen: ModelChoice?,
) {
    var provider: ProviderInfo by mutableStateOf(
        providers.find { it.provider == chosen?.provider } ?: providers.first(),
    )
        private set
    var name: String by mutableStateOf(chosen?.name.orEmpty())
    var baseUrl: String by mutableStateOf(chosen?.baseUrl.orEmpty())
    var key: String by mutableStateOf("")
    var isSaving: Boolean by mutableStateOf(false)
    var failure: String? by mutableStateOf(null)

    val choice: ModelChoice
        get() = ModelChoice(provider.provider, name.trim(), baseUrl.trim().takeIf { provider.needsBaseUrl })

    /** A key that was typed for one provider must not be sent to another. */
    fun choose(next: ProviderInfo) {
        if (next == provider) return
        provider = next
        name = chosen?.takeIf { it.provider == next.provider }?.name.orEmpty()
        key = ""
        failure = null
    }
}
