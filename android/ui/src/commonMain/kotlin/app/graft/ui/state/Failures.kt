package app.graft.ui.state

import app.graft.core.GraftException
import app.graft.core.lifecycle.Rejection
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext

private const val SHOWN_CAUSES = 3

/** A failure as a person reads it. */
internal fun Throwable.inWords(): String =
    when (this) {
        is GraftException.Failed -> text
        is GraftException.Rejected -> rejection.inWords()
        is GraftException.Crashed -> entry.message
        else -> message ?: toString()
    }

private fun Rejection.inWords(): String {
    val failures = selftests.mapNotNull { test -> test.failure?.let { "${test.name}: $it" } }
    return (listOf(reason) + (violations.map { it.message } + failures).take(SHOWN_CAUSES)).joinToString("\n")
}

/** The Core's stable name for a failure, if it has one. */
internal val Throwable.failureCode: String? get() = (this as? GraftException.Failed)?.code

/** Does [work] off the main thread. Unlike `runCatching`, it lets a cancellation through. */
internal suspend fun <T> attempt(work: suspend () -> T): Result<T> =
    try {
        Result.success(withContext(Dispatchers.IO) { work() })
    } catch (cancelled: CancellationException) {
        throw cancelled
    } catch (failure: Exception) {
        Result.failure(failure)
    }
