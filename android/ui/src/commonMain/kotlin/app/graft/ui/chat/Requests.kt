package app.graft.ui.chat

import app.graft.core.AppTile

internal const val ASK_TO_FIX: String = "Ask the agent to fix it"

/** The message that "Change it" drafts for the person. */
internal fun changeRequest(app: AppTile): String =
    app.broken?.let { "Please fix the app \"${app.name}\". It no longer builds: $it" }
        ?: "Change the ${app.title} app: "
