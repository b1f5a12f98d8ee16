//! The phone's time zone, which the SDK can hide from QuickJS to learn whether a date's text has one of its own.

use std::cell::Cell;

use graft_protocol::host;

thread_local! {
    /// While it is hidden, whether it has been asked for.
    static HIDDEN: Cell<Option<bool>> = const { Cell::new(None) };
}

/// Tells whether it was asked for while it was hidden.
pub fn hide(is_hidden: bool) -> bool {
    HIDDEN.replace(is_hidden.then_some(false)) == Some(true)
}

/// The seconds by which local time is ahead of UTC, as QuickJS is told.
pub fn offset_for_quickjs(at_second: i64) -> i32 {
    if HIDDEN.get().is_none() {
        return host::utc_offset(at_second);
    }
    HIDDEN.set(Some(true));
    0
}

/// In milliseconds, and in whole minutes as QuickJS has it.
pub fn offset(at_millisecond: f64) -> i32 {
    host::utc_offset((at_millisecond / 1000.0).floor() as i64) / 60 * 60_000
}
