//! Runs the current generation's tools and screens. An app's steps run one at a time, each as a transaction.

mod data;
mod screen;
mod session;
mod tool;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, channel};

use graft_sandbox::{Cancel, Halt, Input, Outcome, Sandbox};
use parking_lot::Mutex;

pub(crate) use self::data::{AppData, SOUND_VALUE, stored_bytes};
use self::screen::Command;
pub use self::screen::{OpenApp, ScreenUpdate};
pub(crate) use self::tool::value_of;
use crate::Dyn;
use crate::error::Error;
use crate::registry::Loaded;

/// All that runs, or may at any moment.
#[derive(Default)]
pub(crate) struct Running {
    /// Ordered, so that several are always locked in the same order.
    lanes: Mutex<BTreeMap<String, Arc<Mutex<()>>>>,
    runners: Mutex<HashMap<u64, Runner>>,
    last_id: AtomicU64,
}

struct Runner {
    app: String,
    cancel: Cancel,
    /// None for a tool call.
    screen: Option<Sender<Command>>,
}

/// Keeps a tool call or an open app on the list for as long as it lives.
struct Enrolled {
    dyn_: Dyn,
    id: u64,
    app: String,
}

impl Running {
    /// Stops all that runs of the apps that `of` picks.
    pub fn cancel(&self, of: impl Fn(&str) -> bool) {
        self.runners
            .lock()
            .values()
            .filter(|runner| of(&runner.app))
            .for_each(|runner| runner.cancel.cancel());
    }

    /// Has `work` replace the data of one app, or of any, with no step under way. What ran is then stopped and its
    /// screens start afresh, since code that holds the old data in memory could write it back.
    pub fn replace_data(
        &self,
        app: Option<&str>,
        work: impl FnOnce() -> crate::Result<()>,
    ) -> crate::Result<()> {
        let is_meant = |name: &str| app.is_none_or(|app| app == name);
        let lanes: Vec<_> = self
            .lanes
            .lock()
            .iter()
            .filter(|(name, _)| is_meant(name))
            .map(|(_, lane)| lane.clone())
            .collect();
        let _turns: Vec<_> = lanes.iter().map(|lane| lane.lock()).collect();
        work()?;
        self.cancel(is_meant);
        self.follow_registry();
        Ok(())
    }

    pub fn follow_registry(&self) {
        self.tell_screens(|_, _| true, || Command::FollowRegistry);
    }

    pub fn resume_screens(&self) {
        self.tell_screens(|_, _| true, || Command::Input(Input::Resumed));
    }

    /// Waits until every open screen has done what is due, and gives the earliest of their next timers.
    pub fn settle(&self) -> Option<i64> {
        let (reply, timers) = channel();
        self.tell_screens(|_, _| true, || Command::Settle(reply.clone()));
        drop(reply);
        timers.into_iter().flatten().min()
    }

    fn tell_screens(&self, to: impl Fn(u64, &Runner) -> bool, command: impl Fn() -> Command) {
        let runners = self.runners.lock();
        for screen in runners
            .iter()
            .filter(|(id, runner)| to(**id, runner))
            .filter_map(|(_, runner)| runner.screen.as_ref())
        {
            let _closed_meanwhile = screen.send(command());
        }
    }
}

impl Enrolled {
    fn new(dyn_: &Dyn, runner: Runner) -> Self {
        let running = &dyn_.0.running;
        let (id, app) = (running.last_id.fetch_add(1, Ordering::Relaxed), runner.app.clone());
        running.runners.lock().insert(id, runner);
        Self { dyn_: dyn_.clone(), id, app }
    }

    /// Takes one step in the app's lane, and commits its writes unless it failed.
    fn step(&self, sandbox: &mut Sandbox, input: &Input) -> Result<Option<Outcome>, Halt> {
        let shared = &self.dyn_.0;
        let lane = shared.running.lanes.lock().entry(self.app.clone()).or_default().clone();
        let _our_turn = lane.lock();
        let outcome = sandbox.step(input);
        for line in sandbox.take_console() {
            tracing::debug!(app = self.app, "{line}");
        }
        let writes = sandbox.take_writes();
        if !writes.is_empty() && matches!(outcome, Ok(None | Some(Outcome::Value(_)))) {
            data::commit(&shared.database, &self.app, &writes, &shared.clock)
                .map_err(|error| Halt::HostFailed(error.to_string()))?;
            let same_app = |id, runner: &Runner| id != self.id && runner.app == self.app;
            shared.running.tell_screens(same_app, || Command::Input(Input::DataChanged));
        }
        outcome
    }

    /// Tells the Keeper of a crash, and turns a halt into what the caller sees.
    fn report(&self, loaded: &Loaded, halt: Halt) -> Error {
        match halt {
            Halt::Crashed(crash) => self
                .dyn_
                .record_crash(loaded, &self.app, &crash)
                .map_or_else(|error| error, |entry| Error::Crashed(entry.into())),
            Halt::Cancelled => Error::Cancelled,
            Halt::HostFailed(cause) => Error::Host(cause),
        }
    }
}

impl Drop for Enrolled {
    fn drop(&mut self) {
        self.dyn_.0.running.runners.lock().remove(&self.id);
    }
}
