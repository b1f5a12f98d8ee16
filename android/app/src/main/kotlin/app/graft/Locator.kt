package app.graft

import android.Manifest.permission.ACCESS_COARSE_LOCATION
import android.Manifest.permission.ACCESS_FINE_LOCATION
import android.content.Context
import android.content.pm.PackageManager
import android.location.LocationManager
import android.os.Build
import android.os.CancellationSignal
import app.graft.core.Location
import app.graft.core.ShellException
import kotlinx.coroutines.CompletableDeferred
import android.location.Location as SystemLocation

/** Finds the phone once, asking for the permission when an app first needs it. */
class Locator(
    private val context: Context,
    private val questions: SystemQuestions,
) {
    suspend fun locate(): Location {
        val manager = context.getSystemService(LocationManager::class.java) ?: fail("This phone has no location.")
        if (!isAllowed()) questions.askFor(ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION)
        if (!isAllowed()) fail(NOT_ALLOWED)
        val enabled = manager.getProviders(true)
        val provider = providers().find { it in enabled } ?: fail("Location is turned off in the phone's settings.")
        val found = CompletableDeferred<Location?>()
        val cancellation = CancellationSignal()
        try {
            // The system gives up by itself, with null.
            manager.getCurrentLocation(provider, cancellation, context.mainExecutor) { fix: SystemLocation? ->
                found.complete(fix?.let { Location(it.latitude, it.longitude, it.accuracy.toDouble()) })
            }
            return found.await() ?: fail("The phone could not find where it is.")
        } catch (_: SecurityException) {
            fail(NOT_ALLOWED)
        } finally {
            cancellation.cancel()
        }
    }

    private fun isAllowed() = context.checkSelfPermission(ACCESS_COARSE_LOCATION) == PackageManager.PERMISSION_GRANTED

    /** Quickest first: GPS finds nothing indoors. */
    private fun providers(): List<String> {
        val fused = if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) LocationManager.FUSED_PROVIDER else null
        return listOfNotNull(fused, LocationManager.NETWORK_PROVIDER, LocationManager.GPS_PROVIDER)
    }

    private fun fail(sentence: String): Nothing = throw ShellException.Failed(sentence)

    private companion object {
        const val NOT_ALLOWED = "Graft may not use your location. You can allow it in the phone's settings."
    }
}
