package app.graft.desktop

import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.type
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import app.graft.ui.GraftApp
import app.graft.ui.GraftHost
import kotlin.system.exitProcess

/** Graft's screens in a window the size of a phone, on the real Core. */
fun main(arguments: Array<String>) {
    val options = Options.parse(arguments.toList())
    if (options == null) {
        System.err.println(Options.USAGE)
        exitProcess(2)
    }
    val platform = DesktopPlatform(options)
    val host = GraftHost(platform)
    // Ctrl-C in the terminal is leaving too, and must not count as a failed launch.
    Runtime.getRuntime().addShutdownHook(
        Thread {
            host.leave()
            host.close()
            platform.removeScratchFolder()
        },
    )
    application {
        val state = rememberWindowState(size = DpSize(412.dp, 860.dp))
        LaunchedEffect(state.isMinimized) { if (state.isMinimized) host.leave() else host.launch() }
        LaunchedEffect(Unit) { showReminders(host, platform) }
        Window(
            onCloseRequest = {
                host.leave()
                exitApplication()
            },
            state = state,
            title = "Graft",
            onKeyEvent = { it.key == Key.Escape && it.type == KeyEventType.KeyDown && platform.goBack() },
        ) {
            GraftApp(host)
            DesktopDialogs(platform)
        }
    }
}
