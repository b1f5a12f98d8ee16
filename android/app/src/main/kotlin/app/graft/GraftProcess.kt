package app.graft

import android.app.Application
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import app.graft.ui.GraftHost
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.filter
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.launch
import java.util.Locale
import java.util.TimeZone

/** All that outlives a window: the Core, and what ties it to the system. It belongs to the main thread. */
class GraftProcess(
    private val application: Application,
    device: Device,
) : AutoCloseable {
    private val scope = MainScope()
    private val lockPrompter = LockPrompter(device)
    private val reminders = Reminders(application)
    private var visibleWindows = 0

    val questions = SystemQuestions()
    val host = GraftHost(AndroidPlatform(application, device, lockPrompter, questions))

    /** Whether the agent is talking to a model. The tour's runs need no network, and do not count. */
    val isRunning: Flow<Boolean> =
        host.overview.map { it != null && it.running && it.tour == null }.distinctUntilChanged()

    private val zoneChanges =
        object : BroadcastReceiver() {
            override fun onReceive(
                context: Context,
                intent: Intent,
            ) {
                host.setTimeZone(intent.getStringExtra(Intent.EXTRA_TIMEZONE) ?: TimeZone.getDefault().id)
            }
        }

    private val localeChanges =
        object : BroadcastReceiver() {
            override fun onReceive(
                context: Context,
                intent: Intent,
            ) {
                host.setLocale(Locale.getDefault().toLanguageTag())
            }
        }

    init {
        application.registerReceiver(zoneChanges, IntentFilter(Intent.ACTION_TIMEZONE_CHANGED))
        application.registerReceiver(localeChanges, IntentFilter(Intent.ACTION_LOCALE_CHANGED))
        scope.launch { host.nextReminder.collect { reminders.setAlarm(it) } }
        scope.launch { isRunning.filter { it }.collect { RunService.start(application) } }
        scope.launch(Dispatchers.IO) { Shortcuts(application).publishSafeMode() }
    }

    /** Posts the reminders that are due, and sets the alarm for the next. The process may end once it has. */
    fun remind(): Job =
        scope.launch {
            val due = host.inBackground { takeDueReminders() }.orEmpty()
            val overview = host.inBackground { overview() }
            due.forEach { reminders.post(it, overview?.apps?.find { app -> app.name == it.app }?.title ?: it.app) }
            if (overview != null) reminders.setAlarm(overview.nextReminder)
        }

    fun windowShown() {
        visibleWindows++
        host.launch()
    }

    /** They are counted, since a closing window can stop after the next one has started. */
    fun windowHidden(isComingBack: Boolean) {
        if (--visibleWindows == 0 && !isComingBack) host.leave()
    }

    fun setResumed(resumed: Boolean) {
        lockPrompter.isResumed.value = resumed
    }

    override fun close() {
        scope.cancel()
        application.unregisterReceiver(zoneChanges)
        application.unregisterReceiver(localeChanges)
        host.close()
    }
}
