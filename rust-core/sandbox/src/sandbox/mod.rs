//! One running piece of Dyn code: an open app, a tool call or a selftest.

mod input;
mod strain;
mod waiting;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use graft_web::{Formatters, Locale};
use graft_widgets::{Event, Gesture, Tree, plain_text};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

pub use self::input::Input;
pub use self::strain::Strain;
use crate::cancel::Cancel;
use crate::clock::Clock;
use crate::crash::{Crash, Place};
use crate::host_calls::{Host, HostCalls};
use crate::journal::Journal;
use crate::limits::{CRASH_REPORT, CpuLimit, SCREEN_EVENT, check_json_nesting};
use crate::program::Program;
use crate::requests::GuestState;
use crate::sdk;
use crate::store::{Committed, Store, Writes};
use crate::undo::Undo;
use crate::wasm::{Guest, Instance, Meter, Overrun, Stop, thread_cpu_time};

/// The data read from which a step that runs out of time is more likely slow than endless.
const MUCH_DATA_BYTES: usize = 128 << 10;
/// Past any round that preloaded data was made in, so that its ids are not made again.
const PRELOADED_ROUND: u64 = 1_000;
const LESS_AT_ONCE: &str = "It likely works through too much data at once: read and show a page at a time.";

/// How a task ended, when it did not crash.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Value(Value),
    ToolError(String),
    /// The host refused or failed, and the code did not catch that.
    HostFailure(String),
}

/// Why a sandbox ended early. It must then be dropped, and the writes of its last step go with it.
#[derive(Debug, Clone, PartialEq)]
pub enum Halt {
    Crashed(Crash),
    Cancelled,
    /// The host failed, through no fault of the code's.
    HostFailed(String),
}

pub struct Setup {
    pub program: Arc<Program>,
    /// The file that this sandbox is for.
    pub entry: String,
    pub data: Box<dyn Committed>,
    pub host: Box<dyn Host>,
    pub clock: Clock,
    pub locale: Locale,
    pub cpu: CpuLimit,
    pub cancel: Cancel,
}

/// One instance of the engine, with its data, its tree and its limits. Use it on a guest thread.
pub struct Sandbox {
    guest: Instance<GuestState>,
    clock: Clock,
    cpu: CpuLimit,
    cancel: Cancel,
    next_timer: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Finished<'a> {
    next_timer: Option<f64>,
    #[serde(borrow)]
    outcome: Option<RawOutcome<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum RawOutcome<'a> {
    Value(#[serde(borrow)] &'a RawValue),
    ToolError(String),
    HostFailure(String),
}

impl Sandbox {
    pub fn new(setup: Setup) -> Result<Self, Halt> {
        let state = GuestState {
            program: setup.program,
            entry: Place { path: setup.entry, line: 1 },
            store: Store::new(setup.data),
            tree: Tree::new(setup.locale.clone()),
            calls: HostCalls::new(setup.host),
            clock: setup.clock,
            locale: setup.locale,
            formatters: Formatters::default(),
            console: VecDeque::new(),
            round: 0,
            uuids_given: 0,
            time_id_at: None,
            screen_files: BTreeSet::new(),
            journal: Journal::default(),
            undo: Undo::default(),
            received: None,
            host_failure: None,
            halt: None,
        };
        Self::start(state, setup.cpu, setup.cancel)
    }

    fn start(state: GuestState, cpu: CpuLimit, cancel: Cancel) -> Result<Self, Halt> {
        let clock = state.clock.clone();
        let guest =
            Instance::new(Guest::Engine, sdk::IMAGE, state, clock.clone(), Meter::new(cpu, cancel.clone()))
                .map_err(|stop| Halt::HostFailed(format!("The engine could not start: {stop:?}")))?;
        Ok(Self { guest, clock, cpu, cancel, next_timer: None })
    }

    /// Runs until the code waits. Gives the outcome of the task that an input began, once there is one.
    pub fn step(&mut self, input: &Input) -> Result<Option<Outcome>, Halt> {
        let outcome = self.step_before_host_calls(input)?;
        if matches!(outcome, None | Some(Outcome::Value(_))) {
            self.start_host_calls();
        }
        Ok(outcome)
    }

    /// Starts what the last step has asked for.
    pub fn start_host_calls(&mut self) {
        self.guest.requests_mut().calls.start_asked();
    }

    /// As `step`, for a caller that commits the step's writes before it starts the host calls.
    pub fn step_before_host_calls(&mut self, input: &Input) -> Result<Option<Outcome>, Halt> {
        let began = self.cpu.per_step.map(|limit| (thread_cpu_time(), limit));
        let state = self.guest.requests_mut();
        state.store.reset_bytes_read();
        state.undo.begin(input, &state.tree);
        let output =
            self.guest.call("step", input.to_json().into_bytes()).map_err(|stop| self.explain(stop))?;
        if let Some((began, limit)) = began
            && thread_cpu_time() - began > limit
        {
            return Err(self.crash(&format!(
                "One step computed for more than {} s. A screen event is stopped at {} s, and needs the rest as a \
                 margin for slower phones. The step did end, so this is no endless loop. {LESS_AT_ONCE}",
                limit.as_secs_f64(),
                SCREEN_EVENT.time.as_secs()
            )));
        }
        let unusable = |cause: String| self.crash(&format!("Its result cannot be used. {cause}"));
        let finished: Finished<'_> =
            serde_json::from_slice(&output).map_err(|error| unusable(error.to_string()))?;
        let outcome = match finished.outcome {
            Some(RawOutcome::Value(json)) => {
                check_json_nesting(json.get()).map_err(unusable)?;
                Some(Outcome::Value(
                    serde_json::from_str(json.get()).map_err(|error| unusable(error.to_string()))?,
                ))
            }
            Some(RawOutcome::ToolError(message)) => {
                Some(Outcome::ToolError(plain_text(&message, CRASH_REPORT)))
            }
            Some(RawOutcome::HostFailure(message)) => {
                Some(Outcome::HostFailure(plain_text(&message, CRASH_REPORT)))
            }
            None => None,
        };
        self.next_timer = finished.next_timer.map(|due| due.ceil() as i64);
        self.guest.requests_mut().offer_undo();
        Ok(outcome)
    }

    /// A fresh sandbox on the same data, writes that were never taken included.
    pub fn reopen(self) -> Result<Self, Halt> {
        let old = self.guest.into_requests();
        let state = GuestState {
            tree: Tree::new(old.locale.clone()),
            calls: HostCalls::new(old.calls.host),
            undo: Undo::default(),
            round: old.round + 1,
            halt: None,
            ..old
        };
        Self::start(state, self.cpu, self.cancel)
    }

    /// Gives the input for a gesture of the person's, unless its control has gone or takes no such gesture.
    pub fn begin_gesture(&mut self, gesture: &Gesture) -> Option<Input> {
        // Rows come into view by themselves too.
        let is_the_persons = !matches!(gesture, Gesture::RowShown { .. });
        if is_the_persons {
            self.set_gesture(true);
            self.tree().dismiss_toasts();
        } else {
            self.tree().event_for(gesture)?;
            self.set_gesture(false);
        }
        let tree = self.tree();
        tree.note(gesture);
        tree.event_for(gesture).map(Input::from)
    }

    /// Says whether the step that comes next handles a gesture of the person's.
    pub fn set_gesture(&mut self, is_gesture: bool) {
        self.guest.requests_mut().set_gesture(is_gesture);
    }

    /// The number of the deletion that is kept for undoing, and whether the last step was a part of it.
    pub fn deletion(&self) -> Option<(u32, bool)> {
        let undo = &self.guest.requests().undo;
        undo.kept().map(|number| (number, undo.running().is_some()))
    }

    /// The number of the last deletion that was undone, or 0.
    pub fn undone(&self) -> u32 {
        self.guest.requests().undo.undone
    }

    /// A failure of the host, such as being offline, that the code left uncaught.
    pub fn take_host_failure(&mut self) -> Option<String> {
        self.guest.requests_mut().host_failure.take()
    }

    /// The files of the screens that a test has shown.
    pub fn screen_files(&self) -> &BTreeSet<String> {
        &self.guest.requests().screen_files
    }

    /// What it has done, if it is under test.
    pub(crate) fn program(&self) -> &Arc<Program> {
        &self.guest.requests().program
    }

    pub fn journal(&self) -> &Journal {
        &self.guest.requests().journal
    }

    pub(crate) fn journal_mut(&mut self) -> &mut Journal {
        &mut self.guest.requests_mut().journal
    }

    pub(crate) fn note_event(&mut self, event: &Event) {
        let state = self.guest.requests_mut();
        state.journal.note_event(event, &state.tree);
    }

    /// The keys and prefixes that the last step has read.
    pub fn keys_read(&self) -> impl Iterator<Item = &String> {
        self.guest.requests().store.keys_read()
    }

    /// The writes that have not been taken.
    pub fn writes(&self) -> &Writes {
        self.guest.requests().store.writes()
    }

    /// Lays writes over the data, as if an earlier use had made them.
    pub fn preload(&mut self, writes: Writes) {
        let state = self.guest.requests_mut();
        state.round += PRELOADED_ROUND;
        state.store.preload(writes);
    }

    /// Has the next screen that opens covered by the screen `Receive`, with these props.
    pub fn receive(&mut self, props: Value) {
        self.guest.requests_mut().received = Some(props);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Gives the code its whole CPU time again, for a limit that holds per event.
    pub fn refill_cpu(&mut self) {
        self.guest.refill_cpu();
    }

    /// Takes the writes, to commit them. Those never taken stay visible to this sandbox alone, as a throwaway copy.
    pub fn take_writes(&mut self) -> Writes {
        self.guest.requests_mut().store.take_writes()
    }

    pub fn tree(&mut self) -> &mut Tree {
        &mut self.guest.requests_mut().tree
    }

    pub fn take_console(&mut self) -> Vec<String> {
        self.guest.requests_mut().console.drain(..).collect()
    }

    fn crash(&self, message: &str) -> Halt {
        Halt::Crashed(Crash::new(message, self.guest.requests().entry.clone()))
    }

    fn explain(&mut self, stop: Stop) -> Halt {
        let (report, cause) = match stop {
            Stop::Cancelled => return Halt::Cancelled,
            Stop::Unavailable(cause) => return Halt::HostFailed(cause),
            Stop::Refused => return self.guest.requests_mut().halt.take().unwrap_or(Halt::Cancelled),
            Stop::Failed { report } => (report, None),
            Stop::Overrun { overrun: overrun @ Overrun::Cpu(_), report } => {
                let advice = match self.guest.requests().store.bytes_read() {
                    ..MUCH_DATA_BYTES => "Look for an endless loop.".into(),
                    read => format!("It had read {} KiB of stored data. {LESS_AT_ONCE}", read >> 10),
                };
                (report, Some(format!("{overrun} {advice}")))
            }
            Stop::Overrun { overrun, report } => (report, Some(overrun.to_string())),
            Stop::Trapped(trap) => (String::new(), Some(format!("The engine had to stop it ({trap})."))),
        };
        let state = self.guest.requests();
        Halt::Crashed(Crash::from_report(&report, cause, &state.program, state.entry.clone()))
    }
}
