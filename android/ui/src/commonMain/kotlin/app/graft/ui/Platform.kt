package app.graft.ui

import androidx.compose.material3.ColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.text.font.FontFamily
import app.graft.core.AppTile
import app.graft.core.BootOptions
import app.graft.core.Shell
import java.io.File

/** What only the operating system has. It lives as long as the process, so it must hold no window. */
interface Platform {
    /** Shows the lock prompt. The Core calls it on threads of its own. */
    val shell: Shell

    /** Whether [pin] does anything here. */
    val canPin: Boolean

    /** Called off the main thread, before each boot. */
    fun bootOptions(): BootOptions

    /** A folder for the tour alone: all that is in it gets deleted. Called off the main thread. */
    fun scratchFolder(): File

    /** Makes a font of the TrueType file that icons are drawn in. Called once, off the main thread. */
    fun iconFontFamily(font: ByteArray): FontFamily

    fun share(text: String)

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
