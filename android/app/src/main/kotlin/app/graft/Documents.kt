package app.graft

import android.content.Context
import android.content.Intent
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

/** Copies files to and from the places that the system's file picker offers. */
class Documents(
    private val context: Context,
    private val questions: SystemQuestions,
) {
    suspend fun save(file: File): Boolean {
        val create = picker(Intent.ACTION_CREATE_DOCUMENT, "application/octet-stream")
        val document = questions.pick(create.putExtra(Intent.EXTRA_TITLE, file.name)) ?: return false
        withContext(Dispatchers.IO) {
            // Without "t", the end of a longer file that it replaces would stay.
            val output = context.contentResolver.openOutputStream(document, "wt") ?: throw unreachable()
            output.use { file.inputStream().use { input -> input.copyTo(output) } }
        }
        return true
    }

    suspend fun pick(into: File): Boolean {
        val document = questions.pick(picker(Intent.ACTION_OPEN_DOCUMENT, ANY_TYPE)) ?: return false
        withContext(Dispatchers.IO) {
            val input = context.contentResolver.openInputStream(document) ?: throw unreachable()
            input.use { into.outputStream().use { output -> input.copyTo(output) } }
        }
        return true
    }

    private fun picker(
        action: String,
        type: String,
    ) = Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(type)

    private fun unreachable() = IOException("The app that holds the file did not answer.")

    private companion object {
        const val ANY_TYPE = "*/*"
    }
}
