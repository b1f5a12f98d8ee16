package app.graft

import android.Manifest
import android.app.admin.DevicePolicyManager
import android.content.ActivityNotFoundException
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Context
import android.content.Intent
import android.graphics.ImageDecoder
import android.graphics.Typeface
import android.graphics.fonts.Font
import android.os.Build
import android.os.VibrationEffect
import android.os.Vibrator
import android.provider.Settings
import android.widget.Toast
import androidx.compose.material3.ColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asImageBitmap
import androidx.compose.ui.text.font.FontFamily
import androidx.core.net.toUri
import app.graft.core.AppTile
import app.graft.core.BootOptions
import app.graft.core.ClockChoice
import app.graft.core.Location
import app.graft.core.LockOutcome
import app.graft.core.LockPrompt
import app.graft.core.SeedChoice
import app.graft.ui.Platform
import io.crates.keyring.Keyring
import java.io.File
import java.nio.ByteBuffer
import java.util.Locale
import java.util.TimeZone
import android.graphics.fonts.FontFamily as SystemFontFamily
import androidx.activity.compose.BackHandler as ActivityBackHandler

/** What the screens and the Core need of Android. */
class AndroidPlatform(
    private val context: Context,
    private val device: Device,
    private val lockPrompter: LockPrompter,
    private val questions: SystemQuestions,
) : Platform {
    private val shortcuts = Shortcuts(context)
    private val reminders = Reminders(context)
    private val documents = Documents(context, questions)

    @Volatile
    private var iconTypeface: Typeface? = null

    override val canPin: Boolean by lazy { shortcuts.canPin() }

    override val remindersAreExact: Boolean get() = reminders.areExact

    override suspend fun promptLock(prompt: LockPrompt): LockOutcome = lockPrompter.promptLock(prompt)

    // After two refusals the system answers for the person, so this cannot nag.
    override suspend fun allowNotifications(): Boolean {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU && !reminders.canShow) {
            questions.askFor(Manifest.permission.POST_NOTIFICATIONS)
        }
        return reminders.canShow
    }

    override suspend fun locate(): Location = Locator(context, questions).locate()

    override fun bootOptions(): BootOptions {
        // Under Robolectric the Core is the build for that computer, which has no Keystore to reach.
        if (System.getProperty("java.vm.name") == "Dalvik") Keyring.initializeNdkContext(context)
        val installed = context.packageManager.getPackageInfo(context.packageName, 0)
        return BootOptions(
            dataDir = device.dataFolder.apply { mkdirs() }.path,
            // Two builds of one version can hold different Cores.
            core = "${installed.versionName}+${installed.lastUpdateTime}",
            timeZone = TimeZone.getDefault().id,
            locale = Locale.getDefault().toLanguageTag(),
            seed = SeedChoice.Shipped,
            clock = ClockChoice.Real,
            recentExits = device.exitRecords().map(ExitRecord::toProcessExit),
            deviceBoots = device.bootCount(),
            offline = !device.isReal,
            keysInMemory = !device.isReal,
        )
    }

    override fun scratchFolder() = File(context.noBackupFilesDir, "tour")

    override fun iconFontFamily(font: ByteArray): FontFamily {
        val buffer = ByteBuffer.allocateDirect(font.size).put(font).apply { rewind() }
        val family = SystemFontFamily.Builder(Font.Builder(buffer).build()).build()
        val typeface = Typeface.CustomFallbackBuilder(family).build()
        iconTypeface = typeface
        return FontFamily(typeface)
    }

    override fun decodeImage(
        bytes: ByteArray,
        longestSide: Int,
    ): ImageBitmap =
        ImageDecoder
            .decodeBitmap(ImageDecoder.createSource(ByteBuffer.wrap(bytes))) { decoder, info, _ ->
                decoder.allocator = ImageDecoder.ALLOCATOR_SOFTWARE
                decoder.setTargetSampleSize((maxOf(info.size.width, info.size.height) - 1) / longestSide + 1)
            }.asImageBitmap()

    override fun transferFolder() = File(context.cacheDir, "transfer")

    override suspend fun saveFile(file: File): Boolean = documents.save(file)

    override suspend fun pickFile(into: File): Boolean = documents.pick(into)

    override fun share(text: String) {
        val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        start(Intent.createChooser(send, null))
    }

    override fun shareFile(
        filename: String,
        content: String,
    ) {
        val chooser = Intent.createChooser(SharedFiles.sendIntent(context, filename, content), null)
        context.mainExecutor.execute { start(chooser) }
    }

    override fun copy(text: String) {
        context.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText(null, text))
    }

    override fun haptic() {
        val vibrator: Vibrator? = context.getSystemService(Vibrator::class.java)
        vibrator?.vibrate(VibrationEffect.createPredefined(VibrationEffect.EFFECT_CLICK))
    }

    override fun openLink(url: String) {
        // A model writes these links, and other schemes would reach into other apps.
        val address = url.toUri().normalizeScheme()
        if (address.scheme !in LINK_SCHEMES) return sayNothingOpens()
        start(Intent(Intent.ACTION_VIEW, address).addCategory(Intent.CATEGORY_BROWSABLE))
    }

    override fun openLockSettings() {
        start(Intent(DevicePolicyManager.ACTION_SET_NEW_PASSWORD), Intent(Settings.ACTION_SECURITY_SETTINGS))
    }

    override fun pin(app: AppTile) = shortcuts.pin(app, iconTypeface)

    @Composable
    override fun BackHandler(
        enabled: Boolean,
        onBack: () -> Unit,
    ) {
        ActivityBackHandler(enabled, onBack)
    }

    @Composable
    override fun KeepAwake() {
        Hold(WindowSetting.AWAKE)
    }

    @Composable
    override fun GuardAgainstOverlays() {
        Hold(WindowSetting.GUARDED)
    }

    @Composable
    override fun colorScheme(dark: Boolean): ColorScheme? = null

    /** Starts the first that this phone has an app for. */
    private fun start(vararg choices: Intent) {
        for (intent in choices) {
            try {
                return context.startActivity(intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))
            } catch (_: ActivityNotFoundException) {
                continue
            }
        }
        sayNothingOpens()
    }

    private fun sayNothingOpens() = Toast.makeText(context, R.string.nothing_opens, Toast.LENGTH_SHORT).show()

    private companion object {
        val LINK_SCHEMES = setOf("http", "https", "mailto", "tel", "geo")
    }
}
