package app.graft.desktop

import androidx.compose.material3.ColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.State
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.toComposeImageBitmap
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.platform.Font
import app.graft.core.AppTile
import app.graft.core.BootOptions
import app.graft.core.ClockChoice
import app.graft.core.Location
import app.graft.core.LockOutcome
import app.graft.core.LockPrompt
import app.graft.core.SeedChoice
import app.graft.core.ShellException
import app.graft.ui.Platform
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.flow.MutableStateFlow
import java.awt.Desktop
import java.awt.FileDialog
import java.awt.Frame
import java.awt.Toolkit
import java.awt.datatransfer.StringSelection
import java.io.File
import java.net.URI
import java.nio.file.Files
import java.util.Locale
import javax.imageio.ImageIO
import javax.imageio.stream.MemoryCacheImageInputStream

/** A lock prompt that waits for its answer. */
internal class LockQuestion(
    val prompt: LockPrompt,
    val answer: CompletableDeferred<LockOutcome> = CompletableDeferred(),
)

internal class Remark(
    val title: String,
    val text: String,
)

/** What a computer has in place of a phone's services. */
internal class DesktopPlatform(
    private val options: Options,
) : Platform {
    private val backHandlers = mutableListOf<State<(() -> Unit)?>>()
    private val scratch = lazy { Files.createTempDirectory("graft").toFile() }

    val lockQuestion: MutableStateFlow<LockQuestion?> = MutableStateFlow(null)

    /** Something to tell the person, until they have read it. */
    val remark: MutableStateFlow<Remark?> = MutableStateFlow(null)

    override val canPin: Boolean = false

    override val remindersAreExact: Boolean = true

    override suspend fun promptLock(prompt: LockPrompt): LockOutcome {
        val question = LockQuestion(prompt)
        lockQuestion.value = question
        try {
            return question.answer.await()
        } finally {
            lockQuestion.compareAndSet(question, null)
        }
    }

    override suspend fun allowNotifications(): Boolean = true

    override suspend fun locate(): Location = throw ShellException.Failed("This computer cannot tell where it is.")

    override fun bootOptions(): BootOptions =
        BootOptions(
            dataDir = options.dataFolder.absolutePath,
            core = "window",
            timeZone = null,
            locale = Locale.getDefault().toLanguageTag(),
            seed = if (options.hasSeed) SeedChoice.Shipped else SeedChoice.Nothing,
            clock = ClockChoice.Real,
        )

    override fun scratchFolder(): File = File(scratch.value, "tour")

    override fun transferFolder(): File = File(scratch.value, "transfer")

    fun removeScratchFolder() {
        if (scratch.isInitialized()) scratch.value.deleteRecursively()
    }

    override fun iconFontFamily(font: ByteArray): FontFamily = FontFamily(Font(identity = "lucide", data = font))

    override fun decodeImage(
        bytes: ByteArray,
        longestSide: Int,
    ): ImageBitmap =
        MemoryCacheImageInputStream(bytes.inputStream()).use { input ->
            val reader = ImageIO.getImageReaders(input).asSequence().firstOrNull() ?: error("It is not an image.")
            try {
                reader.input = input
                val step = (maxOf(reader.getWidth(0), reader.getHeight(0)) - 1) / longestSide + 1
                val sampled = reader.defaultReadParam.apply { setSourceSubsampling(step, step, 0, 0) }
                reader.read(0, sampled).toComposeImageBitmap()
            } finally {
                reader.dispose()
            }
        }

    override suspend fun saveFile(file: File): Boolean {
        file.copyTo(choose(FileDialog.SAVE, file.name) ?: return false, overwrite = true)
        return true
    }

    override suspend fun pickFile(into: File): Boolean =
        choose(FileDialog.LOAD, name = null)?.copyTo(into, overwrite = true) != null

    override fun shareFile(
        filename: String,
        content: String,
    ) {
        choose(FileDialog.SAVE, filename)?.writeText(content)
    }

    override fun copy(text: String) {
        Toolkit.getDefaultToolkit().systemClipboard.setContents(StringSelection(text), null)
    }

    override fun haptic() = Unit

    override fun share(text: String) = copyAndSay(text, "It is on the clipboard, to paste where you like.")

    override fun openLink(url: String) {
        runCatching { Desktop.getDesktop().browse(URI(url)) }
            .onFailure { copyAndSay(url, "No browser could be opened, so the address is on the clipboard.") }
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

    private fun copyAndSay(
        text: String,
        explanation: String,
    ) {
        copy(text)
        remark.value = Remark("Copied", explanation)
    }

    /** It blocks until the dialog is closed. */
    private fun choose(
        mode: Int,
        name: String?,
    ): File? {
        val dialog = FileDialog(null as Frame?, "Graft", mode)
        dialog.file = name
        dialog.isVisible = true
        return dialog.files.firstOrNull().also { dialog.dispose() }
    }
}
