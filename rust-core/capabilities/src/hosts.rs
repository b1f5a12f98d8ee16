//! The two ways to answer a sandbox's host calls: for real, and with samples.

use std::collections::HashMap;
use std::sync::Arc;

use graft_sandbox::{GestureState, Host, Responder, Start};
use parking_lot::Mutex;
use tokio::task::JoinHandle;

use crate::capability::{Capability, Checked, Occasion, Permitted};
use crate::kinds::CAPABILITIES;
use crate::{Context, Fetch, Permissions, names};

fn check(name: &str, request: &str, permissions: &Permissions, gesture: &mut GestureState) -> Checked {
    let entry = CAPABILITIES.iter().find(|entry| entry.name == name);
    (entry.ok_or_else(|| format!("There is no capability \"{name}\"."))?.check)(request, permissions, gesture)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DryRunMode {
    /// A person drives it, and so random numbers are real.
    Preview,
    Test,
    /// The model and the location answer plausibly, but fail at every third call.
    Exercise,
    /// The model also answers a prompt that has no schema.
    ExerciseWithGuesses,
}

/// For a selftest, a trial or a preview: offline, and with no effect on anything.
pub struct DryRunHost {
    permissions: Permissions,
    mode: DryRunMode,
    /// How often each capability has been called.
    turns: Arc<Mutex<HashMap<String, usize>>>,
}

impl DryRunHost {
    pub fn new(permissions: Permissions, mode: DryRunMode) -> Self {
        Self { permissions, mode, turns: Arc::default() }
    }
}

impl Host for DryRunHost {
    fn prepare(
        &self,
        name: &str,
        request: &str,
        gesture: &mut GestureState,
    ) -> Result<Result<Start, String>, String> {
        let (mode, turns, key) = (self.mode, self.turns.clone(), name.to_owned());
        let start = |call: Box<dyn Permitted>| {
            Box::new(move |responder: Responder| {
                let turn = *turns.lock().entry(key).and_modify(|turn| *turn += 1).or_default();
                let may_guess = mode == DryRunMode::ExerciseWithGuesses;
                let is_due = (may_guess || mode == DryRunMode::Exercise) && turn % 3 != 1;
                let made_up = is_due.then(|| call.make_up(Occasion { turn, may_guess })).flatten();
                responder.send(made_up.map_or_else(|| call.sample(), Ok));
            }) as _
        };
        Ok(check(name, request, &self.permissions, gesture)?.map(start))
    }

    fn is_test(&self) -> bool {
        self.mode != DryRunMode::Preview
    }

    /// All but `fetch`, which `mockFetch` answers by its address.
    fn mockable(&self) -> Vec<&'static str> {
        names().filter(|name| self.is_test() && *name != Fetch::NAME).collect()
    }
}

/// For an approved app, or a plugin.
#[derive(Clone)]
pub struct LiveHost {
    context: Arc<Context>,
    /// The latest call that outlives its caller, which the next such call waits for.
    latest: Arc<Mutex<Option<JoinHandle<()>>>>,
}

impl LiveHost {
    pub fn new(context: Context) -> Self {
        Self { context: Arc::new(context), latest: Arc::default() }
    }

    fn start(&self, call: Box<dyn Permitted>, responder: Responder) {
        let (tasks, outlives_caller) = (&self.context.backend.tasks, call.outlives_caller());
        let work = call.run((*self.context).clone());
        if !outlives_caller {
            tasks.spawn(async move {
                if let Some(answer) = responder.abandoned().run_until_cancelled(work).await {
                    responder.send(answer);
                }
            });
            return;
        }
        let mut latest = self.latest.lock();
        let earlier = latest.take();
        *latest = Some(tasks.spawn(async move {
            if let Some(earlier) = earlier {
                let _however_it_ends = earlier.await;
            }
            responder.send(work.await);
        }));
    }
}

impl Host for LiveHost {
    fn prepare(
        &self,
        name: &str,
        request: &str,
        gesture: &mut GestureState,
    ) -> Result<Result<Start, String>, String> {
        let host = self.clone();
        let start = |call| Box::new(move |responder| host.start(call, responder)) as _;
        Ok(check(name, request, &self.context.permissions, gesture)?.map(start))
    }

    fn is_test(&self) -> bool {
        false
    }
}
