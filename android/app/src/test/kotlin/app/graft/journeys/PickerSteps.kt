package app.graft.journeys

import android.app.Activity
import android.content.Intent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.performSemanticsAction
import androidx.core.net.toUri
import org.robolectric.Shadows.shadowOf
import java.io.ByteArrayOutputStream

// A person's answers in the system's file picker, which only Robolectric lets a test give.

private val DOCUMENT = "content://documents.example/backup".toUri()

/** From Settings. Gives the file that was saved. */
fun Phone.backUp(): ByteArray {
    val saved = ByteArrayOutputStream()
    shadowOf(application.contentResolver).registerOutputStream(DOCUMENT, saved)
    screen.tap("Back up")
    pickDocument(Intent.ACTION_CREATE_DOCUMENT)
    screen.see("The backup is saved.")
    return saved.toByteArray()
}

/** From Settings. */
fun Phone.pickBackup(file: ByteArray) {
    shadowOf(application.contentResolver).registerInputStream(DOCUMENT, file.inputStream())
    // A message may lie over the row.
    screen.control("Import a backup").performSemanticsAction(SemanticsActions.OnClick)
    pickDocument(Intent.ACTION_OPEN_DOCUMENT)
}

private fun Phone.pickDocument(action: String) {
    var isPicked = false
    screen.waitUntil("the file picker shows") {
        window.onActivity { activity ->
            val system = shadowOf(activity)
            val request = system.nextStartedActivityForResult?.intent
            if (request != null && request.action == action) {
                system.receiveResult(request, Activity.RESULT_OK, Intent().setData(DOCUMENT))
                isPicked = true
            }
        }
        isPicked
    }
}
