package app.graft

import android.content.Context
import android.content.Intent
import android.webkit.MimeTypeMap
import androidx.core.content.FileProvider
import java.io.File
import java.util.UUID
import kotlin.time.Duration.Companion.days

/** Lends a file that an app shares to the one app that the person sends it to. */
class SharedFiles : FileProvider() {
    companion object {
        /** Long enough for a mail that waits for the network. */
        private val KEPT = 1.days

        /** Writes the file, and gives the intent that sends it. */
        fun sendIntent(
            context: Context,
            filename: String,
            content: String,
        ): Intent {
            val all = File(context.cacheDir, "shared")
            val expiry = System.currentTimeMillis() - KEPT.inWholeMilliseconds
            all.listFiles()?.filter { it.lastModified() < expiry }?.forEach { it.deleteRecursively() }
            // A folder each, so that the grant of one file never opens a later one of the same name.
            val folder = File(all, UUID.randomUUID().toString()).apply { mkdirs() }
            val file = File(folder, filename).apply { writeText(content) }
            val uri = FileProvider.getUriForFile(context, "${context.packageName}.shared", file)
            val mimeType = MimeTypeMap.getSingleton().getMimeTypeFromExtension(file.extension.lowercase())
            return Intent(Intent.ACTION_SEND)
                .setType(mimeType ?: "text/plain")
                .putExtra(Intent.EXTRA_STREAM, uri)
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
        }
    }
}
