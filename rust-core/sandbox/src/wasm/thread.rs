//! Threads for guests. A guest may use megabytes of stack, which a shell's thread does not have.

use std::cell::Cell;
use std::io;
use std::thread::{self, Builder, JoinHandle};

use super::settings::GUEST_STACK;

/// The stack for the host's own frames, below the guest's and above them.
const HOST_STACK: usize = 2 << 20;

thread_local! {
    // For Android the macro expands in a way that hides the `const` from clippy.
    #[cfg_attr(target_os = "android", allow(clippy::missing_const_for_thread_local))]
    static IS_GUEST_THREAD: Cell<bool> = const { Cell::new(false) };
}

pub fn is_guest_thread() -> bool {
    IS_GUEST_THREAD.get()
}

/// Starts a thread that may run guests.
pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<JoinHandle<T>> {
    builder().spawn(marked(work))
}

/// Does `work` on a thread that may run guests, and waits for it.
pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    if is_guest_thread() {
        return Ok(work());
    }
    beside(|| (), work).map(|((), result)| result)
}

/// Does `work` here, and `other` meanwhile on a further thread that may run guests.
pub fn beside<T, U: Send>(work: impl FnOnce() -> T, other: impl FnOnce() -> U + Send) -> io::Result<(T, U)> {
    thread::scope(|scope| {
        let other = builder().spawn_scoped(scope, marked(other))?;
        Ok((work(), other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
    })
}

fn builder() -> Builder {
    Builder::new().name("graft-guest".into()).stack_size(GUEST_STACK + HOST_STACK)
}

fn marked<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    || {
        IS_GUEST_THREAD.set(true);
        work()
    }
}
