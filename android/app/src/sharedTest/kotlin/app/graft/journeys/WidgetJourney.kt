package app.graft.journeys

import android.graphics.Canvas
import android.view.inspector.WindowInspector
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.filterToOne
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.onChildren
import androidx.compose.ui.test.performImeAction
import androidx.compose.ui.test.performScrollToIndex
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTextInputSelection
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipeRight
import androidx.compose.ui.test.swipeUp
import androidx.compose.ui.text.TextRange
import androidx.core.graphics.createBitmap
import androidx.test.ext.junit.runners.AndroidJUnit4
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
    fun a_lazy_list_gets_its_rows_as_they_come_into_view_and_again_on_the_way_back() {
        use(SampleApp.LAZY)
        screen.see("Row 1")
        for (index in listOf(45, 100, 155, 210, 0)) {
            // Until the window has moved, the list ends too soon to scroll that far.
            screen.waitUntil("the rows after ${index + 1} show") {
                runCatching { screen.list().performScrollToIndex(index) }
                screen.count("Row ${index + 7}") > 0
            }
        }
    }

    @Test
    fun each_input_hands_its_value_to_the_app() {
        use(SampleApp.GALLERY)
        screen.see("Remind me")
        val slider = screen.list().onChildren().filterToOne(hasContentDescription("Effort"))
        slider.performTouchInput { swipeRight(startX = centerX, endX = right) }
        heard("effort: 5;")

        screen.tap("Transport")
        screen.tap("Train")
        heard("transport: 1;")

        screen.tap("Day")
        screen.tap("Saturday, March 15, 2031")
        screen.tap("OK")
        heard("day: 2031-03-15;")

        // The app's time is before the earliest that it allows.
        screen.tap("Start")
        screen.tap("OK")
        heard("time: 06:00;")

        repeat(3) { screen.tap("Increase People") }
        screen.tap("Decrease People")
        heard("people: 4;")

        screen.tap("Remind me")
        heard("reminds: false;")

        screen.tap("Rename")
        screen.tap("Lakes")
        screen.tap("Close")
        screen.seeNo("Name the trip")
        heard("name: Lakes;")

        screen.tap("Charts")
        screen.see("Kilometres walked")
    }

    @Test
    fun a_number_field_shows_what_was_typed_until_it_is_left() {
        use(SampleApp.GALLERY)
        screen.type("Budget", "12.50")
        screen.see("budget: 12.5;")
        assertEquals("12.50", screen.textIn("Budget"))

        screen.field("Budget").performImeAction()
        screen.waitUntil("it shows the app's number") { screen.textIn("Budget") == "12.5" }

        screen.type("Budget", "")
        screen.see("budget: null;")
    }

    @Test
    fun random_valid_trees_never_crash_the_renderer() {
        use(SampleApp.TREES)
        screen.see("No tree yet.")
        for (seed in 1..60) {
            phone.callTool("show_tree", "seed" to seed)
            screen.see("Tree $seed")
            repeat(2) {
                draw()
                screen.list().performTouchInput { swipeUp() }
            }
        }
        // A tree that was not valid would have crashed the app, and never met the renderer.
        assertEquals(emptyList<String>(), phone.status.log)
    }

    /** The gallery says what its inputs hold, below them. */
    private fun heard(value: String) = screen.scrollTo(value)

    private fun use(app: SampleApp) {
        phone.openToApps()
        phone.install(app)
        screen.go(app.title)
    }

    /** Robolectric lays a window out, but draws it only when asked. */
    private fun draw() {
        phone.onMainThread {
            for (root in WindowInspector.getGlobalWindowViews().filter { it.width > 0 && it.height > 0 }) {
                root.draw(Canvas(createBitmap(root.width, root.height)))
            }
        }
    }
}
