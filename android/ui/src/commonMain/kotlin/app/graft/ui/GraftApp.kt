package app.graft.ui

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.font.FontFamily
import app.graft.ui.start.BootFailedScreen
import app.graft.ui.start.BootingScreen
import app.graft.ui.state.BootState
import app.graft.ui.state.Workspace
import app.graft.ui.theme.GraftTheme
import app.graft.ui.window.GraftWindow

/** All of Graft's screens. It fills the window, draws behind the system's bars, and reports first frames. */
@Composable
fun GraftApp(host: GraftHost) {
    val boot = host.boot.collectAsState().value
    val workspace = host.workspace.collectAsState().value
    val dark = isSystemInDarkTheme()
    val iconFont = (boot as? BootState.Ready)?.iconFont ?: FontFamily.Default
    GraftTheme(iconFont, dark, host.platform.colorScheme(dark)) {
        Surface(Modifier.fillMaxSize()) {
            when {
                boot is BootState.Failed -> BootFailedScreen(boot.text, host::retryBoot, host.platform::share)
                boot is BootState.Ready && workspace != null -> key(workspace) { Booted(host, workspace) }
                else -> BootingScreen()
            }
        }
    }
}

@Composable
private fun Booted(
    host: GraftHost,
    workspace: Workspace,
) {
    val overview = workspace.overview.collectAsState().value
    val launches by workspace.launches.collectAsState()
    if (overview == null) {
        BootingScreen()
        return
    }
    GraftWindow(host, workspace, overview)
    LaunchedEffect(overview.status, launches) {
        if (overview.status.awaitingFrame) {
            // The first callback may belong to the frame that draws this status. By the second, that frame is done.
            repeat(2) { withFrameNanos {} }
            host.firstFrame()
        }
    }
}
