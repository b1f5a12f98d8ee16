package app.graft.journeys

import android.graphics.Canvas
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.performScrollToIndex
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTextInputSelection
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipeUp
import androidx.compose.ui.text.TextRange
import androidx.core.graphics.createBitmap
import androidx.test.ext.junit.runners.AndroidJUnit4
import app.graft.core.lifecycle.LogEntry
import app.graft.fixtures.SampleApp
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith

/** The renderer under strain, fed by real apps in the sandbox. */
@RunWith(AndroidJUnit4::class)
class WidgetJourney {
    @get:Rule
    val phone = Phone()
    private val screen = phone.screen

    @OptIn(ExperimentalTestApi::class)
    @Test
    fun fast_typing_into_a_slow_app_drops_no_letter_and_never_moves_the_cursor() {
        use(SampleApp.SLOW)
        val field = screen.field("Words")
        var beforeCursor = "quick "

        fun assertAsTyped() {
            val shown = field.fetchSemanticsNode().config
            assertEquals("${beforeCursor}fox", shown[SemanticsProperties.EditableText].text)
            assertEquals(TextRange(beforeCursor.length), shown[SemanticsProperties.TextSelectionRange])
        }

        field.performTextInput("quick fox")
        field.performTextInputSelection(TextRange(beforeCursor.length))
        for (letter in "and rather brown little ") {
            field.performTextInput("$letter")
            beforeCursor += letter
            assertAsTyped()
        }
        // The answers to older letters are still coming.
        screen.waitUntil("the app has caught up") {
            assertAsTyped()
            screen.count("Heard: ${beforeCursor}fox.") == 1
        }
        assertAsTyped()
    }

    @Test
    fun a_list_of_5000_rows_scrolls_and_composes_only_what_is_visible() {
        use(SampleApp.ROWS)
        screen.see("Row 1")
        assertTrue(screen.count("Row ") < 50)

        screen.list().performScrollToIndex(4_999)

        screen.see("Row 5000")
        assertTrue(screen.count("Row ") < 50)
    }

    @Test
    fun random_valid_trees_never_crash_the_renderer() {
        use(SampleApp.TREES)
        screen.see("No tree yet.")
        for (seed in 1..40) {
            phone.core { callTool("show_tree", """{"seed": $seed}""") }
            screen.see("Tree $seed")
            repeat(2) {
                draw()
                screen.list().performTouchInput { swipeUp() }
            }
        }
        // A tree that was not valid would have crashed the app, and never met the renderer.
        assertEquals(emptyList<LogEntry>(), phone.core { log(10u) })
    }

    private fun use(app: SampleApp) {
        phone.openConnected()
        phone.install(app)
        screen.tap(app.title)
    }

    /** Robolectric lays a window out, but draws it only when asked. */
    private fun draw() {
        phone.window.onActivity { activity ->
            val root = activity.window.decorView
            root.draw(Canvas(createBitmap(root.width, root.height)))
        }
    }
}
