//! Measures a guest's CPU time, and notes which limit it has passed.
//!
//! A guest that is past a limit is first asked to stop, which QuickJS does with a JavaScript stack. If it goes on
//! for `GRACE` more, as native code inside the guest can, the epoch check traps it.

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use crate::cancel::Cancel;
use crate::limits::{CpuLimit, MEMORY};

const GRACE: Duration = Duration::from_millis(200);

/// The factor on CPU limits, which interpreted code would otherwise exceed. Pulley is slower still, but a person must
/// not wait a minute for a loop.
const ALLOWANCE: u32 = if cfg!(feature = "pulley") { 5 } else { 1 };

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Overrun {
    #[error("It computed for more than {} s, the limit for {}.", .0.time.as_secs(), .0.of)]
    Cpu(CpuLimit),
    #[error("It used more than {} MiB of memory, the limit for a sandbox.", MEMORY >> 20)]
    Memory,
    #[error("It nested calls too deeply, and ran out of stack. Look for runaway recursion.")]
    Stack,
}

pub struct Meter {
    pub cancel: Cancel,
    pub overrun: Option<Overrun>,
    limit: CpuLimit,
    pub spent_in_earlier_calls: Duration,
    call_began: Duration,
    /// When the guest is trapped, once it has been asked to stop or has begun to describe its crash.
    trap_at: Option<Duration>,
    describing_crash: bool,
}

impl Meter {
    pub fn new(limit: CpuLimit, cancel: Cancel) -> Self {
        Self {
            cancel,
            overrun: None,
            limit,
            spent_in_earlier_calls: Duration::ZERO,
            call_began: Duration::ZERO,
            trap_at: None,
            describing_crash: false,
        }
    }

    /// Gives the guest its whole CPU time again.
    pub fn refill(&mut self) {
        self.spent_in_earlier_calls = Duration::ZERO;
    }

    pub fn begin_call(&mut self) {
        self.call_began = thread_cpu_time();
    }

    pub fn end_call(&mut self) {
        self.spent_in_earlier_calls = self.spent();
    }

    /// Gives the guest time to describe its crash. Only the first call counts, or it could ask for ever.
    pub fn begin_describing_crash(&mut self) {
        if !std::mem::replace(&mut self.describing_crash, true) {
            self.trap_at = Some(self.spent() + 2 * GRACE);
        }
    }

    pub fn should_stop(&mut self) -> bool {
        let spent = self.spent();
        if self.describing_crash {
            return self.trap_at.is_some_and(|trap_at| spent + GRACE > trap_at);
        }
        if spent > self.limit.time {
            self.overrun.get_or_insert(Overrun::Cpu(self.limit));
        }
        let stop = self.overrun.is_some() || self.cancel.is_cancelled();
        if stop {
            self.trap_at.get_or_insert(spent + GRACE);
        }
        stop
    }

    pub fn must_trap(&mut self) -> bool {
        self.should_stop() && self.trap_at.is_some_and(|trap_at| self.spent() > trap_at)
    }

    fn spent(&self) -> Duration {
        self.spent_in_earlier_calls + thread_cpu_time().saturating_sub(self.call_began)
    }
}

/// This thread's CPU time. Limits use it so that a busy or suspended phone does not make good code crash.
pub(crate) fn thread_cpu_time() -> Duration {
    Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default() / ALLOWANCE
}
