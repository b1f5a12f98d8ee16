package app.graft.ui.views

import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.graphics.ImageBitmap
import app.graft.ui.GraftHost
import app.graft.ui.renderer.LocalImageLoader
import app.graft.ui.renderer.WidgetPage

private const val MAX_IMAGE_SIDE = 2048

/** The top page of an open app's widgets. */
@Composable
internal fun AppView(
    screen: UInt,
    keepsAwake: Boolean,
) {
    val host = LocalHost.current
    if (keepsAwake) host.platform.KeepAwake()
    val tree = host.views.trees[screen] ?: return
    val page = tree.pages.lastOrNull() ?: return
    val loadImage = remember<suspend (String) -> ImageBitmap>(host, screen) { { src -> imageOf(host, screen, src) } }
    CompositionLocalProvider(LocalImageLoader provides loadImage) {
        key(tree) {
            rememberSaveableStateHolder().SaveableStateProvider(page.root.toLong()) {
                WidgetPage(tree, page, { gesture -> host.graft?.perform(screen, gesture) }) { Toasts() }
            }
        }
    }
}

private suspend fun imageOf(
    host: GraftHost,
    screen: UInt,
    src: String,
): ImageBitmap = host.platform.decodeImage(checkNotNull(host.graft).image(screen, src, null), MAX_IMAGE_SIDE)
