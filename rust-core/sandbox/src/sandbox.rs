//! One running piece of Dyn code: an open app, a tool call or a selftest.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::clock::Clock;
use crate::crash::{Crash, Place, plain_text};
use crate::limits::{CRASH_REPORT, CpuLimit, check_json_nesting};
use crate::program::Program;
use crate::requests::Host;
use crate::sdk::Sdk;
use crate::store::{Committed, Store, Writes};
use crate::wasm::{Cancel, Guest, Instance, Stop};
use crate::widgets::Tree;

/// What starts a step.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Load {
        paths: Vec<String>,
    },
    DescribeTool {
        path: String,
    },
    CallTool {
        path: String,
        args: Value,
    },
    SelftestTool {
        path: String,
    },
    ListTests {
        path: String,
    },
    RunTest {
        path: String,
        index: usize,
    },
    DescribeScreen {
        path: String,
    },
    Open {
        screen: String,
    },
    Event {
        node: u32,
        prop: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Value>,
    },
    Confirm {
        accepted: bool,
    },
    Back,
    /// Fires the earliest timer, if it is due.
    Timer,
    DataChanged,
    Resumed,
}

impl Input {
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// How a task ended, when it did not crash.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Value(Value),
    ToolError(String),
}

/// Why a sandbox ended early. It must then be dropped, and the writes of its last step go with it.
#[derive(Debug, Clone, PartialEq)]
pub enum Halt {
    Crashed(Crash),
    Cancelled,
    /// No fault of the code's.
    HostFailed(String),
}

pub struct Setup {
    pub program: Arc<Program>,
    /// The file that this sandbox is for.
    pub entry: String,
    pub data: Box<dyn Committed>,
    pub clock: Clock,
    pub cpu: CpuLimit,
    pub cancel: Cancel,
}

/// Use it on a guest thread.
pub struct Sandbox {
    guest: Instance<Host>,
    clock: Clock,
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
}

impl Sandbox {
    pub fn new(setup: Setup) -> Result<Self, Halt> {
        let host = Host {
            sdk: Sdk::get().map_err(|error| Halt::HostFailed(error.to_string()))?,
            program: setup.program,
            entry: Place { path: setup.entry, line: 1 },
            store: Store::new(setup.data),
            tree: Tree::default(),
            console: VecDeque::new(),
            halt: None,
        };
        let guest = Instance::new(Guest::Engine, host, setup.clock.clone(), setup.cpu, setup.cancel.clone())
            .map_err(|stop| Halt::HostFailed(format!("The engine could not start: {stop:?}")))?;
        Ok(Self { guest, clock: setup.clock, cancel: setup.cancel, next_timer: None })
    }

    /// Runs until the code waits. Gives the outcome of the task that an input began, once there is one.
    pub fn step(&mut self, input: &Input) -> Result<Option<Outcome>, Halt> {
        let output =
            self.guest.call("step", input.to_json().into_bytes()).map_err(|stop| self.explain(stop))?;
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
            None => None,
        };
        self.next_timer = finished.next_timer.map(|due| due.ceil() as i64);
        Ok(outcome)
    }

    /// Runs a task to its end, waiting for its timers, or skipping to them on a simulated clock.
    /// `step` takes each step, so that the caller can make it a transaction.
    pub fn run(
        &mut self,
        mut input: Input,
        timeout: Duration,
        mut step: impl FnMut(&mut Self, &Input) -> Result<Option<Outcome>, Halt>,
    ) -> Result<Outcome, Halt> {
        let deadline =
            self.clock.steady_ms().saturating_add(timeout.as_millis().try_into().unwrap_or(i64::MAX));
        loop {
            if let Some(outcome) = step(self, &input)? {
                return Ok(outcome);
            }
            let due = self
                .next_timer
                .ok_or_else(|| self.crash("It waits for a promise that nothing can ever settle."))?;
            self.clock.advance_to(due.min(deadline));
            self.cancel.sleep(self.clock.sleep_until(due.min(deadline)).unwrap_or_default());
            if self.cancel.is_cancelled() {
                return Err(Halt::Cancelled);
            }
            if due > deadline {
                return Err(self.crash(&format!(
                    "It did not finish within {} s, its time limit.",
                    timeout.as_secs_f64()
                )));
            }
            input = Input::Timer;
        }
    }

    /// When the earliest timer falls due, on the steady clock.
    pub fn next_timer(&self) -> Option<i64> {
        self.next_timer
    }

    pub fn has_due_timer(&self) -> bool {
        self.next_timer.is_some_and(|due| due <= self.clock.steady_ms())
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Gives the code its whole CPU time again, for a limit that holds per event.
    pub fn refill_cpu(&mut self) {
        self.guest.refill_cpu();
    }

    /// Writes that are never taken stay visible to this sandbox alone, which makes its data a throwaway copy.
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
            Stop::Overrun { overrun, report } => (report, Some(overrun.to_string())),
            Stop::Trapped(trap) => (String::new(), Some(format!("The engine had to stop it ({trap})."))),
        };
        let host = self.guest.requests();
        Halt::Crashed(Crash::from_report(&report, cause, &host.program, host.entry.clone()))
    }
}
