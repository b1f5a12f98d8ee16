package app.graft.journeys

import android.hardware.biometrics.BiometricPrompt
import android.view.inputmethod.InputMethodManager
import app.graft.core.agent.ModelChoice
import app.graft.core.agent.Provider
import app.graft.core.providers
import app.graft.fixtures.SampleApp

// What a person does in more than one journey.

/** The starter apps' generation, which the first launch makes. */
const val STARTERS = 1u

/** The generation of a journey's first proposal. */
const val FIRST_CHANGE = 2u

const val MODEL_NAME = "local-model"

/** Opens Graft past its first start, with the mock model connected. */
fun Phone.openConnected() {
    open()
    core { chooseModel(ModelChoice(Provider.COMPATIBLE, MODEL_NAME, model.address), null) }
    screen.see("Split the bill")
}

fun Phone.fillInModel() {
    screen.tap(providers().first { it.provider == Provider.COMPATIBLE }.title)
    screen.type("Base URL", model.address)
    screen.type("Model", MODEL_NAME)
    hideKeyboard()
}

fun Phone.say(text: String) {
    screen.type("Message", text)
    screen.tap("Send")
    hideKeyboard()
}

/** From the Apps tab to the proposal of [app], without a chat. */
fun Phone.review(app: SampleApp) {
    val current = status.generation
    core { propose(sources(current, null).associate { it.path to it.text } + app.files, app.rationale) }
    screen.tap("A proposal is waiting for you to review it.")
    screen.see(app.rationale)
}

/** From the Apps tab back to it. */
fun Phone.install(app: SampleApp) {
    review(app)
    screen.tap("Approve")
    passLock()
    screen.see("Open ${app.title}")
    screen.tap("Back")
}

fun Phone.awaitPrompt(): MockDevice.ShownPrompt {
    screen.waitUntil("the lock prompt shows") { device.prompts.isNotEmpty() }
    return device.prompts.single()
}

fun Phone.answerLock(answer: BiometricPrompt.AuthenticationCallback.() -> Unit) {
    val shown = awaitPrompt()
    device.prompts.clear()
    onMainThread { shown.callback.answer() }
}

fun Phone.passLock() = answerLock { onAuthenticationSucceeded(null) }

fun Phone.putAway(food: String) {
    screen.type("Food", food)
    screen.tap("Put away")
}

fun Phone.crashPantry() = putAway("2 jars of jam")

fun Phone.awaitGeneration(number: UInt) = screen.waitUntil("generation $number runs") { status.generation == number }

/** It hides the tabs and the banners. */
private fun Phone.hideKeyboard() {
    window.onActivity { activity ->
        val keyboard = activity.getSystemService(InputMethodManager::class.java)
        keyboard.hideSoftInputFromWindow(activity.window.decorView.windowToken, 0)
    }
}
