package app.graft.journeys

import androidx.test.ext.junit.runners.AndroidJUnit4
import app.graft.fixtures.SampleApp
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith

/** A backup, from the file picker of one phone to that of the next. */
@RunWith(AndroidJUnit4::class)
class BackupJourney {
    @get:Rule
    val phone = Phone()
    private val screen = phone.screen
    private lateinit var backup: ByteArray

    @Before
    fun backUpAndTakeANewPhone() {
        phone.openConnected()
        phone.install(SampleApp.PANTRY)
        phone.install(SampleApp.PILLS)
        phone.stockPantry("2 kg of rice")
        screen.tap("Settings")
        backup = phone.backUp()
        phone.close()

        phone.device.dataFolder = phone.device.dataFolder.resolveSibling("new-phone")
        phone.onMainThread { phone.application.replaceProcess(phone.device) }
        phone.openConnected()
        screen.tap("Settings")
    }

    @Test
    fun a_backup_restores_whole_on_an_empty_phone() {
        phone.pickBackup(backup)
        screen.see("New permissions")
        screen.see("The backup holds")
        screen.tap("Import")
        assertEquals(STARTERS, phone.status.generation)
        phone.passLock()

        screen.tap("Pantry")
        screen.see("2000 g")
    }

    @Test
    fun a_cut_backup_is_refused_with_the_cause() {
        phone.pickBackup(backup.copyOf(backup.size / 2))

        screen.see("Nothing was imported")
        screen.see("it is cut short")
        assertEquals(STARTERS, phone.status.generation)
    }
}
