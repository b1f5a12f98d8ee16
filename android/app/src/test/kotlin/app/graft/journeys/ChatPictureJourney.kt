package app.graft.journeys

import androidx.test.ext.junit.runners.AndroidJUnit4
import app.graft.fixtures.ModelServer
import com.github.takahirom.roborazzi.ExperimentalRoborazziApi
import com.github.takahirom.roborazzi.captureScreenRoboImage
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.annotation.Config
import java.io.File

/** Walks through the states of the chat and of choosing a model, and saves pictures for a person to look at. */
@RunWith(AndroidJUnit4::class)
class ChatPictureJourney {
    @get:Rule
    val phone = Phone()
    private val screen = phone.screen
    private lateinit var folder: File

    @Test
    fun the_chat_in_light() = walk("light")

    @Test
    @Config(qualifiers = "+night")
    fun the_chat_in_dark() = walk("dark")

    @Test
    @Config(fontScale = 2f)
    fun the_chat_with_text_at_200_percent() = walk("large-text")

    private fun walk(appearance: String) {
        // A folder of its own, since PictureJourney empties those that it uses.
        folder = File(checkNotNull(System.getProperty("graft.screenshots")), "chat-$appearance")
        folder.deleteRecursively()
        steerAndStop()
        phone.haveAgentAskForData()
        picture("question", once = "Don't allow")
        screen.tap("Allow")
        screen.see("That is all I can tell.")
        phone.awaitRunEnd()
        phone.haveAgentRunPlugin()
        picture("plugin", once = "The plugin adder is running")
        chooseAModel()
    }

    private fun steerAndStop() {
        phone.startPausedReply()
        phone.say("Make it turquoise")
        screen.see("Waiting for the agent's next step")
        screen.type("Message", "Then give it a name")
        picture("steering", once = "Send afterwards")
        screen.tap("Send afterwards")
        screen.see("Waiting until the agent is done")
        screen.tap("Stop")
        picture("continue", once = "Continue")
        screen.tap("Earlier conversations")
        screen.tap("Options for Hello")
        picture("conversation-options", once = "Rename")
        screen.tap("Rename")
        picture("rename", once = "Save")
        screen.tap("Back")
    }

    private fun chooseAModel() {
        screen.tap("Apps")
        screen.tap("Settings")
        screen.tap("Change the cap")
        screen.scrollTo("Tokens a day")
        picture("daily-cap", once = "Dollars a day")
        screen.tap(MODEL_NAME)
        screen.tap("Choose from the list")
        picture("model-list", once = ModelServer.PRICED_MODEL)
        screen.tap(ModelServer.PRICED_MODEL)
        screen.tap("OpenRouter")
        screen.scrollTo("Sign in to OpenRouter")
        picture("sign-in", once = "Sign in to OpenRouter")
    }

    @OptIn(ExperimentalRoborazziApi::class)
    private fun picture(
        name: String,
        once: String,
    ) {
        screen.see(once)
        captureScreenRoboImage(File(folder, "$name.png"))
    }
}
