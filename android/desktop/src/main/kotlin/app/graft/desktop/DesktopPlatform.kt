package app.graft.desktop

import androidx.compose.material3.ColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.State
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.platform.Font
import app.graft.core.AppTile
import app.graft.core.BootOptions
import app.graft.core.ClockChoice
import app.graft.core.LockOutcome
import app.graft.core.LockPrompt
import app.graft.core.SeedChoice
import app.graft.core.Shell
import app.graft.ui.Platform
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.flow.MutableStateFlow
import java.awt.Desktop
import java.awt.Toolkit
import java.awt.datatransfer.StringSelection
import java.io.File
import java.net.URI
import java.nio.file.Files
import java.util.Locale

/** A lock prompt that waits for its answer. */
internal class LockQuestion(
    val prompt: LockPrompt,
    val answer: CompletableDeferred<LockOutcome> = CompletableDeferred(),
)

/** What a computer has in place of a phone's services. */
internal class DesktopPlatform(
    private val options: Options,
) : Platform {
    private val backHandlers = mutableListOf<State<(() -> Unit)?>>()
    private val scratch = lazy { Files.createTempDirectory("graft-tour").toFile() }

    val lockQuestion: MutableStateFlow<LockQuestion?> = MutableStateFlow(null)

    /** Something to tell the person, until they have read it. */
    val remark: MutableStateFlow<String?> = MutableStateFlow(null)

    override val canPin: Boolean = false

    override val shell: Shell =
        object : Shell {
            override suspend fun promptLock(prompt: LockPrompt): LockOutcome {
                val question = LockQuestion(prompt)
                lockQuestion.value = question
                try {
                    return question.answer.await()
                } finally {
                    lockQuestion.compareAndSet(question, null)
                }
            }
        }

    override fun bootOptions(): BootOptions =
        BootOptions(
            dataDir = options.dataFolder.absolutePath,
            core = "window",
            timeZone = null,
            locale = Locale.getDefault().toLanguageTag(),
            seed = if (options.hasSeed) SeedChoice.Shipped else SeedChoice.Nothing,
            clock = ClockChoice.Real,
        )

    override fun scratchFolder(): File = scratch.value

    fun removeScratchFolder() {
        if (scratch.isInitialized()) scratch.value.deleteRecursively()
    }

    override fun iconFontFamily(font: ByteArray): FontFamily = FontFamily(Font(identity = "lucide", data = font))

    override fun share(text: String) = copy(text, "It is on the clipboard, to paste where you like.")

    override fun openLink(url: String) {
        runCatching { Desktop.getDesktop().browse(URI(url)) }
            .onFailure { copy(url, "No browser could be opened, so the address is on the clipboard.") }
    }

    override fun openLockSettings() = Unit

    override fun pin(app: AppTile) = Unit

    /** False if there is nowhere to go back to, or if a dialog is to have the key. */
    fun goBack(): Boolean {
        if (lockQuestion.value != null || remark.value != null) return false
        val handler = backHandlers.mapNotNull { it.value }.lastOrNull() ?: return false
        handler()
        return true
    }

    @Composable
    override fun BackHandler(
        enabled: Boolean,
        onBack: () -> Unit,
    ) {
        val handler = rememberUpdatedState(if (enabled) onBack else null)
        DisposableEffect(handler) {
            backHandlers.add(handler)
            onDispose { backHandlers.remove(handler) }
        }
    }

    @Composable
    override fun KeepAwake() = Unit

    @Composable
    override fun GuardAgainstOverlays() = Unit

    @Composable
    override fun colorScheme(dark: Boolean): ColorScheme? = null

    private fun copy(
        text: String,
        explanation: String,
    ) {
        Toolkit.getDefaultToolkit().systemClipboard.setContents(StringSelection(text), null)
        remark.value = explanation
    }
}
