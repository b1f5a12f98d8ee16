package app.graft.ui.state

import app.graft.core.Overview

/** An app that is removed, or unloaded in safe mode, has only its folder's name. */
internal fun Overview.titleOf(app: String): String = apps.find { it.name == app }?.title ?: app
