package app.graft.journeys

import androidx.compose.ui.test.assertTextContains
import androidx.test.ext.junit.runners.AndroidJUnit4
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith

@RunWith(AndroidJUnit4::class)
class ChatJourney {
    @get:Rule
    val phone = Phone()
    private val screen = phone.screen

    @Test
    fun rotation_loses_neither_a_streaming_reply_nor_a_draft() {
        phone.openConnected()
        screen.tap("Chat")
        phone.model.willSay("Let me think.", afterPause = " Here is the rest.")
        phone.say("Hello")
        screen.see("Let me think.")
        screen.type("Message", "Half a thought")

        phone.window.recreate()
        phone.model.resume()

        screen.see("Let me think. Here is the rest.")
        screen.field("Message").assertTextContains("Half a thought")
    }

    @Test
    fun stop_ends_a_reply_and_keeps_what_has_come() {
        phone.openConnected()
        screen.tap("Chat")
        phone.model.willSay("Let me think.", afterPause = " This never comes.")
        phone.say("Hello")
        screen.see("Let me think.")

        screen.tap("Stop")

        screen.waitUntil("the run has ended") { !phone.core { overview().running } }
        screen.see("Let me think.")
    }

    @Test
    fun the_tour_builds_an_app_with_no_model_and_leaves_nothing_behind() {
        phone.open()
        screen.tap("Take the tour")
        screen.tap("Ask")
        screen.tap("Review")
        screen.tap("Approve")
        phone.passLock()
        screen.tap("Add a few things")
        screen.see("Apples")

        screen.tap("End the tour")

        screen.tap("Try the starter apps")
        screen.see("Water")
        screen.seeNo("Shopping")
    }
}
