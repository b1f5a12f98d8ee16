package app.graft.journeys

import android.hardware.biometrics.BiometricPrompt
import android.os.SystemClock
import android.view.InputDevice
import android.view.MotionEvent
import androidx.lifecycle.Lifecycle
import androidx.test.ext.junit.runners.AndroidJUnit4
import app.graft.core.lifecycle.Subject
import app.graft.fixtures.SampleApp
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith

/** Every way that the lock prompt can go. Only a passed one activates, and none hangs. */
@RunWith(AndroidJUnit4::class)
class ApprovalJourney {
    @get:Rule
    val phone = Phone()
    private val screen = phone.screen

    @Before
    fun reviewAProposal() {
        phone.openConnected()
        phone.review(SampleApp.PANTRY)
    }

    @Test
    fun cancelling_changes_nothing() {
        screen.tap("Approve")
        phone.answerLock { onAuthenticationError(BiometricPrompt.BIOMETRIC_ERROR_USER_CANCELED, "Cancelled") }
        screen.see("You cancelled the approval.")
        assertCanStillBeApproved()
    }

    @Test
    fun a_lock_out_changes_nothing() {
        screen.tap("Approve")
        phone.answerLock { onAuthenticationError(BiometricPrompt.BIOMETRIC_ERROR_LOCKOUT, "Too many attempts") }
        screen.see("There were too many tries.")
        screen.tap("OK")
        assertCanStillBeApproved()
    }

    @Test
    fun a_broken_sensor_changes_nothing() {
        screen.tap("Approve")
        phone.answerLock { onAuthenticationError(BiometricPrompt.BIOMETRIC_ERROR_HW_UNAVAILABLE, "No sensor.") }
        screen.see("could not be asked for: No sensor.")
        screen.tap("OK")
        assertCanStillBeApproved()
    }

    @Test
    fun a_phone_with_no_screen_lock_is_told_to_set_one() {
        phone.device.lockIsSet = false
        screen.tap("Approve")
        screen.see("Set a screen lock")
        screen.control("Open settings")
        screen.tap("Not now")
        phone.device.lockIsSet = true
        assertCanStillBeApproved()
    }

    @Test
    fun a_wrong_finger_does_not_end_the_prompt() {
        screen.tap("Approve")
        val shown = phone.awaitPrompt()
        phone.onMainThread { shown.callback.onAuthenticationFailed() }
        assertPromptStillCounts()
    }

    @Test
    fun the_prompt_outlasts_a_rotation() {
        screen.tap("Approve")
        phone.awaitPrompt()
        phone.window.recreate()
        assertPromptStillCounts()
    }

    @Test
    fun the_prompt_outlasts_the_window_being_covered() {
        screen.tap("Approve")
        phone.awaitPrompt()
        phone.window.moveToState(Lifecycle.State.CREATED).moveToState(Lifecycle.State.RESUMED)
        assertPromptStillCounts()
    }

    @Test
    fun the_prompt_waits_until_the_window_is_in_front() {
        phone.window.moveToState(Lifecycle.State.CREATED)
        val graft = checkNotNull(phone.host.graft)
        val approval = CoroutineScope(Dispatchers.IO).async { graft.approve(Subject.Activate(FIRST_CHANGE)) }
        screen.waitUntil("the Core is asking") { phone.core { overview().approving } != null }
        assertTrue(phone.device.prompts.isEmpty())

        phone.window.moveToState(Lifecycle.State.RESUMED)

        assertPromptStillCounts()
        screen.waitUntil("the approval has ended") { approval.isCompleted }
    }

    @Test
    fun a_prompt_that_the_core_gave_up_is_taken_away_and_its_late_answer_ignored() {
        screen.tap("Approve")
        val shown = phone.awaitPrompt()
        phone.core { cancelApproval() }
        screen.waitUntil("the prompt is cancelled") { shown.cancellation.isCanceled }
        phone.passLock()
        assertCanStillBeApproved()
    }

    @Test
    fun a_touch_through_another_apps_window_is_ignored() {
        assertFalse(touchApprove(MotionEvent.FLAG_WINDOW_IS_OBSCURED))
        assertTrue(touchApprove(flags = 0))
        assertPromptStillCounts()
    }

    private fun assertCanStillBeApproved() {
        assertEquals(STARTERS to FIRST_CHANGE, phone.status.run { generation to pending })
        assertTrue(phone.device.prompts.isEmpty())
        screen.tap("Approve")
        assertPromptStillCounts()
    }

    private fun assertPromptStillCounts() {
        assertFalse(phone.awaitPrompt().cancellation.isCanceled)
        assertEquals(STARTERS, phone.status.generation)
        phone.passLock()
        screen.see("Open Pantry")
        assertEquals(FIRST_CHANGE, phone.status.generation)
    }

    /** Whether the window took the touch. Compose's own test input would pass the window by. */
    private fun touchApprove(flags: Int): Boolean {
        val centre =
            screen
                .control("Approve")
                .fetchSemanticsNode()
                .boundsInWindow.center
        val finger = MotionEvent.PointerProperties()
        finger.id = 0
        finger.toolType = MotionEvent.TOOL_TYPE_FINGER
        val place = MotionEvent.PointerCoords()
        place.x = centre.x
        place.y = centre.y
        val now = SystemClock.uptimeMillis()
        val source = InputDevice.SOURCE_TOUCHSCREEN
        var wasTaken = false
        phone.window.onActivity { activity ->
            for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
                val (fingers, places) = arrayOf(finger) to arrayOf(place)
                val event = MotionEvent.obtain(now, now, action, 1, fingers, places, 0, 0, 1f, 1f, 0, 0, source, flags)
                if (activity.dispatchTouchEvent(event)) wasTaken = true
                event.recycle()
            }
        }
        return wasTaken
    }
}
