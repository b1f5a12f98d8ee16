package app.graft.ui.chat

import app.graft.core.AppTile
import app.graft.core.lifecycle.LogEntry
import app.graft.core.lifecycle.Notice

// The messages that a button elsewhere drafts for the person.

internal const val ASK_TO_FIX: String = "Ask the agent to fix it"

internal fun changeRequest(app: AppTile): String =
    app.broken?.let { "Please fix the app \"${app.name}\". It no longer builds: $it" }
        ?: "Change the ${app.title} app: "

internal fun fixRequest(entry: LogEntry): String {
    val app = entry.app?.let { " in the app \"$it\"" }.orEmpty()
    val place = entry.place?.let { ", at ${it.path}:${it.line}" }.orEmpty()
    return "Please fix this fault$app (generation ${entry.generation}$place):\n${entry.message}"
}

internal fun fixRequest(notice: Notice): String = "Please read the crash log, and fix this:\n${notice.message}"
