package app.graft

import android.os.Build
import android.view.Window
import android.view.WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
import androidx.activity.compose.LocalActivity
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import java.util.WeakHashMap

/** A setting of the window that is on while any screen holds it. During a transition two screens may. */
enum class WindowSetting {
    AWAKE {
        override fun Window.turn(on: Boolean) = setFlags(if (on) FLAG_KEEP_SCREEN_ON else 0, FLAG_KEEP_SCREEN_ON)
    },
    GUARDED {
        override fun Window.turn(on: Boolean) {
            // On the root, since Compose's own view does not filter touches.
            decorView.filterTouchesWhenObscured = on
            if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) setHideOverlayWindows(on)
        }
    },
    ;

    private val holders = WeakHashMap<Window, Int>()

    protected abstract fun Window.turn(on: Boolean)

    fun addHolders(
        window: Window,
        count: Int,
    ) {
        val total = (holders[window] ?: 0) + count
        holders[window] = total
        window.turn(total > 0)
    }
}

@Composable
fun Hold(setting: WindowSetting) {
    val window = LocalActivity.current?.window ?: return
    DisposableEffect(window, setting) {
        setting.addHolders(window, 1)
        onDispose { setting.addHolders(window, -1) }
    }
}
