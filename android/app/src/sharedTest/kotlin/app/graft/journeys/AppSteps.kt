package app.graft.journeys

import app.graft.fixtures.SampleApp

// What a person does to one app.

/** From the Apps tab to a row of the app's sheet. */
fun Phone.chooseFor(
    app: SampleApp,
    row: String,
) {
    screen.tap("Options for ${app.title}")
    screen.tap(row)
}

/** From the Apps tab back to it. */
fun Phone.stockPantry(food: String) {
    screen.tap("Pantry")
    putAway(food)
    screen.seeNo("The shelves are bare.")
    screen.waitUntil("it is stored") { core { storedData() }.any { it.app == SampleApp.PANTRY.folder } }
    screen.tap("Back")
}

/** Proposes the pantry with other words for being empty, and shows the proposal. */
fun Phone.reviewRewordedPantry() {
    val current = status.generation
    core {
        val files = sources(current, null).associate { it.path to it.text.replace("are bare", "are empty") }
        propose(files, "Say it more plainly")
    }
    screen.tap("A proposal is waiting for you to review it.")
    screen.see("Say it more plainly")
}

fun Phone.approveAndGoBack() {
    val proposed = checkNotNull(status.pending)
    screen.tap("Approve")
    passLock()
    awaitGeneration(proposed)
    screen.see("Generation $proposed")
    screen.tap("Back")
}
