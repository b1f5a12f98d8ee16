package app.graft.ui

import androidx.compose.material3.ColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.text.font.FontFamily
import app.graft.core.AppTile
import app.graft.core.BootOptions
import app.graft.core.Location
import app.graft.core.LockOutcome
import app.graft.core.LockPrompt
import app.graft.core.Shell
import java.io.File

/** What only the operating system has. It lives as long as the process, so it must hold no window. */
interface Platform {
    /** Whether [pin] does anything here. */
    val canPin: Boolean

    /** False where the system may hold a reminder back. */
    val remindersAreExact: Boolean

    /** As [Shell.promptLock]. The Core calls this and the next two on threads of its own. */
    suspend fun promptLock(prompt: LockPrompt): LockOutcome

    suspend fun allowNotifications(): Boolean

    suspend fun locate(): Location

    /** Called off the main thread, before each boot. */
    fun bootOptions(): BootOptions

    /** A folder for the tour alone: all that is in it gets deleted. Called off the main thread. */
    fun scratchFolder(): File

    /** Makes a font of the TrueType file that icons are drawn in. Called once, off the main thread. */
    fun iconFontFamily(font: ByteArray): FontFamily

    /** Decodes at no more than [longestSide] pixels, whatever size the file claims. Called off the main thread. */
    fun decodeImage(
        bytes: ByteArray,
        longestSide: Int,
    ): ImageBitmap

    /** A folder for files on their way to or from the file picker. Called off the main thread. */
    fun transferFolder(): File

    /** Copies [file] to a place that the person picks, offering its name. False if they pick none. */
    suspend fun saveFile(file: File): Boolean

    /** Copies a file that the person picks [into] one of Graft's own. False if they pick none. */
    suspend fun pickFile(into: File): Boolean

    fun share(text: String)

    /** Called off the main thread. */
    fun shareFile(
        filename: String,
        content: String,
    )

    fun copy(text: String)

    fun haptic()

    fun openLink(url: String)

    /** Opens the place where a screen lock is set. */
    fun openLockSettings()

    /** Offers the home screen a shortcut that ends in [GraftHost.openApp]. */
    fun pin(app: AppTile)

    /** Takes the back gesture while [enabled]. Of several, the one that entered the composition last has it. */
    @Composable
    fun BackHandler(
        enabled: Boolean,
        onBack: () -> Unit,
    )

    /** Keeps the display on while it is in the composition. */
    @Composable
    fun KeepAwake()

    /** Ignores touches that come through another app's window while it is in the composition. */
    @Composable
    fun GuardAgainstOverlays()

    /** A scheme to use in place of Graft's own, or null. */
    @Composable
    fun colorScheme(dark: Boolean): ColorScheme?
}
