package app.graft.journeys

import android.Manifest
import android.app.ActivityManager.RunningAppProcessInfo
import android.content.Intent
import android.graphics.Typeface
import android.os.Build
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.test.core.app.ActivityScenario
import androidx.test.core.app.ApplicationProvider
import androidx.test.platform.app.InstrumentationRegistry
import app.graft.ExitRecord
import app.graft.GraftApplication
import app.graft.MainActivity
import app.graft.core.Graft
import app.graft.core.lifecycle.Status
import app.graft.fixtures.ModelServer
import app.graft.ui.GraftHost
import app.graft.ui.state.BootState
import kotlinx.coroutines.runBlocking
import org.junit.rules.TestRule
import org.junit.runner.Description
import org.junit.runners.model.Statement
import java.io.File
import java.nio.file.Files

/** A phone with Graft newly installed: the real activity and the real Core, on throwaway data. */
class Phone : TestRule {
    private val compose = createEmptyComposeRule()
    private lateinit var scratch: File
    private var scenario: ActivityScenario<MainActivity>? = null
    private var processes = 0

    val application: GraftApplication = ApplicationProvider.getApplicationContext()
    val screen = Screen(compose)
    lateinit var device: MockDevice
        private set
    lateinit var model: ModelServer
        private set

    val host: GraftHost get() = onMainThread { application.process.host }
    val window: ActivityScenario<MainActivity> get() = checkNotNull(scenario) { "Graft is not open" }
    val status: Status get() = core { overview().status }

    override fun apply(
        base: Statement,
        description: Description,
    ): Statement {
        val switchedOn =
            object : Statement() {
                override fun evaluate() {
                    switchOn()
                    try {
                        base.evaluate()
                    } finally {
                        switchOff()
                    }
                }
            }
        return compose.apply(switchedOn, description)
    }

    /** Asks the Core directly, to set a scene or to check one. */
    fun <T> core(call: suspend Graft.() -> T): T {
        val graft = checkNotNull(host.graft) { "The Core has not booted: ${host.boot.value}" }
        return runBlocking { graft.call() }
    }

    fun <T> onMainThread(work: () -> T): T = compose.runOnUiThread(work)

    /** Returns once the launch has had its first frame. */
    fun open(intent: Intent = launcherIntent()) {
        openWithoutFrame(intent)
        compose.mainClock.autoAdvance = true
        screen.waitUntil("the first frame is reported") { !status.awaitingFrame }
    }

    /** Opens a launch, and holds Compose's frames back until [close]. */
    fun openWithoutFrame(intent: Intent = launcherIntent()) {
        startInBackground()
        compose.mainClock.autoAdvance = false
        scenario = ActivityScenario.launch<MainActivity>(intent)
        screen.waitUntil("a launch is open") { status.awaitingFrame }
        core { ready() }
    }

    fun startInBackground() = screen.waitUntil("the Core has booted") { host.boot.value !is BootState.Booting }

    fun close() {
        scenario?.close()
        scenario = null
        compose.mainClock.autoAdvance = true
    }

    /**
     * Ends the process with no word to the Core. The next one gets the data as it is at this moment, and the system's
     * record of [reason], or no record.
     */
    fun kill(
        reason: Int?,
        importance: Int = RunningAppProcessInfo.IMPORTANCE_FOREGROUND,
    ) {
        val remains = nextDataFolder()
        device.dataFolder.copyRecursively(remains)
        // SQLite's shared memory belongs to the living process.
        remains.walk().filter { it.name.endsWith("-shm") }.forEach { it.delete() }
        close()
        device.dataFolder = remains
        device.lastExit = reason?.let { ExitRecord(realPid(), it, importance) }
        onMainThread { application.replaceProcess(device) }
    }

    private fun switchOn() {
        scratch = Files.createTempDirectory(application.cacheDir.toPath(), "journey").toFile()
        device = MockDevice(nextDataFolder())
        model = ModelServer()
        // Robolectric's Android 11 loads its graphics properly only if this class is the first to need them.
        checkNotNull(Typeface.DEFAULT)
        if (isRobolectric) grantAsInstallingWould(Manifest.permission.HIDE_OVERLAY_WINDOWS)
        // The system's question would cover the window.
        if (!isRobolectric && Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            val automation = InstrumentationRegistry.getInstrumentation().uiAutomation
            automation.grantRuntimePermission(application.packageName, Manifest.permission.POST_NOTIFICATIONS)
        }
        onMainThread { application.replaceProcess(device) }
    }

    /** Robolectric grants nothing by itself, and a device has none of its classes. */
    private fun grantAsInstallingWould(vararg permissions: String) {
        val extract = Class.forName("org.robolectric.shadow.api.Shadow").getMethod("extract", Any::class.java)
        val shadow = checkNotNull(extract.invoke(null, application))
        shadow.javaClass.getMethod("grantPermissions", Array<String>::class.java).invoke(shadow, permissions)
    }

    private fun switchOff() {
        close()
        onMainThread { application.replaceProcess(null) }
        model.close()
        scratch.deleteRecursively()
    }

    private fun launcherIntent() = Intent(application, MainActivity::class.java).setAction(Intent.ACTION_MAIN)

    private fun nextDataFolder() = File(scratch, "process-${++processes}")

    /** Robolectric's `myPid` is made up, and its JVM has a class for the real one that Android lacks. */
    private fun realPid(): Int {
        if (!isRobolectric) return android.os.Process.myPid()
        val handle = Class.forName("java.lang.ProcessHandle")
        return (handle.getMethod("pid").invoke(handle.getMethod("current").invoke(null)) as Long).toInt()
    }

    private val isRobolectric get() = Build.FINGERPRINT == "robolectric"
}
