package app.graft.ui.history

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.runtime.Composable
import androidx.compose.ui.unit.dp
import app.graft.core.lifecycle.Generation
import app.graft.core.lifecycle.GenerationStatus
import app.graft.core.lifecycle.Status
import app.graft.ui.parts.Pill
import app.graft.ui.theme.Tone

// How a generation's status is shown.

internal val GenerationStatus.words: String
    get() =
        when (this) {
            GenerationStatus.REJECTED -> "Rejected"
            GenerationStatus.CANDIDATE -> "Waiting for you"
            GenerationStatus.SUPERSEDED -> "Superseded"
            GenerationStatus.DISCARDED -> "Discarded"
            GenerationStatus.PROBATION -> "On probation"
            GenerationStatus.PROVEN -> "Proven"
            GenerationStatus.REVERTED -> "Reverted"
        }

internal val GenerationStatus.tone: Tone
    get() =
        when (this) {
            GenerationStatus.CANDIDATE, GenerationStatus.PROVEN -> Tone.GOOD
            GenerationStatus.PROBATION -> Tone.CAUTION
            GenerationStatus.REJECTED, GenerationStatus.REVERTED -> Tone.BAD
            GenerationStatus.SUPERSEDED, GenerationStatus.DISCARDED -> Tone.NEUTRAL
        }

/** Only whether to show the button: the Core decides whether going back is allowed. */
internal fun Generation.offersGoingBack(now: Status): Boolean =
    number != now.generation &&
        status in setOf(GenerationStatus.PROBATION, GenerationStatus.PROVEN, GenerationStatus.REVERTED)

@Composable
internal fun StatusPills(
    generation: Generation,
    now: Status,
) {
    FlowRow(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalArrangement = Arrangement.spacedBy(6.dp)) {
        Pill(generation.status.words, generation.status.tone)
        if (generation.number == now.generation) Pill("Current", Tone.NEUTRAL)
    }
}
