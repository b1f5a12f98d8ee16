package app.graft.journeys

import androidx.compose.foundation.layout.Row
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertIsSelected
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipe
import androidx.test.ext.junit.runners.AndroidJUnit4
import app.graft.fixtures.SampleApp
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.annotation.Config

/** Uses the apps that have boards, drawings, calendars, tables and charts, and saves pictures for a person to look at. */
@RunWith(AndroidJUnit4::class)
class DrawnPictureJourney {
    @get:Rule
    val phone = Phone()
    private val screen = phone.screen
    private lateinit var album: Album

    @Test
    fun the_drawn_apps_in_light() = walk("light")

    @Test
    @Config(qualifiers = "+night")
    fun the_drawn_apps_in_dark() = walk("dark")

    @Test
    @Config(fontScale = 2f)
    fun the_drawn_apps_with_text_at_200_percent() = walk("large-text")

    private fun walk(appearance: String) {
        album = Album(screen, "drawn-$appearance")
        val uses =
            mapOf(
                SampleApp.SUDOKU to ::playSudoku,
                SampleApp.TILES to ::slideTiles,
                SampleApp.SNAKE to ::steerTheSnake,
                SampleApp.HABITS to ::markADay,
                SampleApp.MORTGAGE to ::readTheTable,
                SampleApp.BUDGET to ::filterTheChart,
                SampleApp.TOUCH to ::swipeARow,
            )
        phone.openToApps()
        phone.review(uses.keys.flatMap { it.files.toList() }.toMap(), "Add games and sums")
        phone.approveAndGoBack()
        album.picture("apps")
        for ((app, use) in uses) {
            screen.go(app.title)
            use()
            screen.back()
        }
        assertEquals(emptyList<String>(), phone.status.log)
    }

    private fun playSudoku() {
        for ((column, digit) in listOf(4 to 6, 6 to 3, 3 to 4)) {
            screen.tap("Row 1, column $column: empty")
            screen.tap("Enter $digit")
            screen.control("Row 1, column $column: $digit")
        }
        album.picture("sudoku", once = "in conflict")
    }

    private fun slideTiles() {
        screen.see("Best")
        // With two directions, a few tiles can get stuck in their corner.
        repeat(17) {
            screen.swipe(-0.3f, 0f)
            screen.swipe(0f, 0.2f)
            screen.swipe(0.3f, 0f)
        }
        screen.waitUntil("tiles have merged") { screen.count("16") + screen.count("8") > 1 }
        album.picture("2048")
    }

    private fun steerTheSnake() {
        album.picture("snake-ready", once = "Start")
        screen.swipe(0f, 0.2f)
        screen.tap("Pause")
        album.picture("snake", once = "Resume")
    }

    private fun markADay() {
        screen.tap("Add examples")
        album.picture("habits", once = "done today")
        screen.tap("Read 20 minutes")
        screen.tap("Difficulty: 4")
        screen.scrollTo("Hard")
        album.picture("habit")
        screen.tap("Back")
        screen.seeNo("Longest")
    }

    private fun readTheTable() {
        screen.scrollTo("Balance")
        album.picture("mortgage")
        screen.tap("Chart")
        screen.scrollTo("Paid each year")
        album.picture("mortgage-chart")
    }

    private fun filterTheChart() {
        screen.tap("Add examples")
        album.picture("budget", once = "12 months")
        screen.tap("Food")
        screen.waitUntil("the chip is chosen") { runCatching { screen.control("Food").assertIsSelected() }.isSuccess }
        album.picture("budget-filtered")
    }

    private fun swipeARow() {
        screen.part("Pears").performTouchInput {
            down(center)
            moveBy(Offset(-width / 3f, 0f))
        }
        album.picture("swipe", once = "Apples")
        screen.part("Pears").performTouchInput { moveBy(Offset(-width / 4f, 0f)) }.performTouchInput { up() }
        album.picture("undo", once = "Undo")
    }
}
