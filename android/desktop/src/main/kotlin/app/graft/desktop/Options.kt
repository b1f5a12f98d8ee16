package app.graft.desktop

import java.io.File

/** What the command line says. */
internal data class Options(
    val dataFolder: File = File(System.getProperty("user.home"), ".graft-window"),
    val hasSeed: Boolean = true,
) {
    companion object {
        const val USAGE: String = "Usage: scripts/run window [--data DIR] [--no-seed]"

        /** Null if they make no sense. */
        fun parse(arguments: List<String>): Options? =
            when (arguments.firstOrNull()) {
                null -> Options()
                "--no-seed" -> parse(arguments.drop(1))?.copy(hasSeed = false)
                "--data" -> arguments.getOrNull(1)?.let { parse(arguments.drop(2))?.copy(dataFolder = File(it)) }
                else -> null
            }
    }
}
