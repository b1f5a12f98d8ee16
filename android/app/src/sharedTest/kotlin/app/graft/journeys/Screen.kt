package app.graft.journeys

import androidx.compose.ui.test.ComposeTimeoutException
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollToIndexAction
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isDisplayed
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.test.junit4.ComposeTestRule
import androidx.compose.ui.test.onFirst
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performScrollToNode
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.test.printToString

/** The person's eyes and fingers. The Core works on threads that Compose does not know of, so every look waits. */
class Screen(
    private val compose: ComposeTestRule,
) {
    fun waitUntil(
        what: String,
        condition: () -> Boolean,
    ) {
        try {
            compose.waitUntil(PATIENCE_MS) {
                // Under Robolectric the main thread's queue runs only here.
                compose.waitForIdle()
                condition()
            }
        } catch (timeout: ComposeTimeoutException) {
            val shown = runCatching { compose.onAllNodes(isRoot()).printToString(Int.MAX_VALUE) }.getOrNull()
            throw AssertionError("Waited in vain until $what. On the screen:\n$shown", timeout)
        }
    }

    fun see(text: String) = waitUntil("\"$text\" shows") { count(text) > 0 }

    fun seeNo(text: String) = waitUntil("\"$text\" has gone") { count(text) == 0 }

    /** How many composed nodes hold [text]. */
    fun count(text: String): Int = count(hasText(text, substring = true))

    fun scrollTo(text: String) {
        reach(hasText(text, substring = true))
    }

    fun control(label: String) = reach(labelled(label) and hasClickAction() and isEnabled())

    fun field(label: String) = reach(labelled(label) and hasSetTextAction())

    fun list() = reach(hasScrollToIndexAction())

    fun tap(label: String) {
        control(label).performClick()
    }

    fun type(
        label: String,
        text: String,
    ) = field(label).performTextReplacement(text)

    private fun labelled(label: String) = hasText(label) or hasContentDescription(label)

    private fun count(matcher: SemanticsMatcher) =
        compose.onAllNodes(matcher).fetchSemanticsNodes(atLeastOneRootRequired = false).size

    private fun reach(matcher: SemanticsMatcher): SemanticsNodeInteraction {
        waitUntil("there is a node with ${matcher.description}") { count(matcher) > 0 || searchList(matcher) }
        return compose.onAllNodes(matcher).onFirst().apply { if (!isDisplayed()) performScrollTo() }
    }

    /** A lazy list composes only what is in view. */
    private fun searchList(matcher: SemanticsMatcher): Boolean {
        if (count(hasScrollToIndexAction()) == 0) return false
        return try {
            compose.onAllNodes(hasScrollToIndexAction()).onFirst().performScrollToNode(matcher)
            true
        } catch (_: AssertionError) {
            false
        }
    }

    private companion object {
        const val PATIENCE_MS = 60_000L
    }
}
