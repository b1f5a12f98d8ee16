package app.graft.ui.state

import app.graft.core.GraftException
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext

/** A failure as a person reads it. */
internal fun Throwable.inWords(): String =
    when (this) {
        is GraftException.Failed -> text
        is GraftException.Rejected -> rejection.reason
        is GraftException.Crashed -> entry.message
        else -> message ?: toString()
    }

/** Does [work] off the main thread. Unlike `runCatching`, it lets a cancellation through. */
internal suspend fun <T> attempt(work: suspend () -> T): Result<T> =
    try {
        Result.success(withContext(Dispatchers.IO) { work() })
    } catch (cancelled: CancellationException) {
        throw cancelled
    } catch (failure: Exception) {
        Result.failure(failure)
    }
