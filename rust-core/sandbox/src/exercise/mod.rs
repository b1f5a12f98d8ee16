//! Uses a screen as a person would, to find the crashes and the mistakes that its first render does not show.
//!
//! `moves` lists what could be done on the screen as it stands, `memory` picks what is still untried, in the
//! order that `rounds` gives, and `explorer` does it. `purposes` learns from each `step` what a control is for, and
//! `watch` whether it does its job. Only what a person could do is done, so a crash is real.

mod answers;
mod choice;
mod examples;
mod explorer;
mod finishing;
mod forms;
mod memory;
mod moves;
mod purposes;
mod rounds;
mod run;
mod shrink;
mod sightings;
mod step;
mod timers;
pub mod tour;
mod walk;
mod watch;

use std::collections::BTreeSet;
use std::time::Duration;

use graft_widgets::ScriptLine;

use self::examples::Examples;
use self::explorer::Explorer;
pub use self::finishing::Aim;
use self::purposes::Purposes;
pub use self::rounds::Course;
pub use self::run::Budget;
use self::run::Run;
use self::shrink::{Trail, shrink};
pub use self::sightings::Sighting;
use self::watch::Watch;
pub use self::watch::{Flaw, FlawKind};
use crate::clock::Clock;
use crate::crash::Crash;
use crate::journal::{Handler, Journal};
use crate::sandbox::{Halt, Sandbox};
use crate::store::Writes;

/// The CPU time for one exercise. A slow app is exercised less, and is not failed for it.
const CPU_TIME: Duration = Duration::from_secs(3);

/// Where an exercise begins.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    /// Each call must give the same sandbox, with its own simulated clock.
    pub new_sandbox: &'a dyn Fn() -> Result<(Sandbox, Clock), Halt>,
    /// The screen to open, unless the sandbox shows one already, and to reopen on.
    pub screen: &'a str,
    /// Whether a person could get there from an app with no data. Only then is it watched for flaws.
    pub is_natural: bool,
}

#[derive(Debug, Default)]
pub struct Exercised {
    /// The crash, with the shortest script to it that was found. That is empty if opening crashes.
    pub crash: Option<(Crash, Vec<String>)>,
    pub sightings: Vec<Sighting>,
    pub screens_reached: BTreeSet<String>,
    /// All that it did and wrote; nothing after a crash.
    pub script: Vec<ScriptLine>,
    pub writes: Writes,
    /// The first failure of the host, such as being offline, that the app did not handle.
    pub host_failure: Option<String>,
}

/// Exercises one app, and keeps what it learns from one exercise for the next.
#[derive(Default)]
pub struct Exerciser {
    examples: Examples,
    purposes: Purposes,
    watch: Watch,
    handlers_run: BTreeSet<Handler>,
    /// The places of the controls that delete.
    lists: Vec<String>,
}

impl Exerciser {
    /// Takes up what a test that passed has typed and pressed.
    pub fn learn_from_test(&mut self, journal: &Journal) {
        self.examples.learn(&journal.actions);
        self.handlers_run.extend(journal.handlers_run.iter().cloned());
        self.watch.learn_from_test(&journal.handlers_run);
    }

    /// One that knows as much of the controls, and whose findings this one does not hear of.
    pub fn fork(&self) -> Self {
        Self { examples: self.examples.clone(), purposes: self.purposes.clone(), ..Self::default() }
    }

    /// One to go on with on another thread, and then to `join`.
    pub fn split(&self) -> Self {
        Self { handlers_run: self.handlers_run.clone(), lists: self.lists.clone(), ..self.fork() }
    }

    pub fn join(&mut self, other: Self) {
        self.handlers_run.extend(other.handlers_run);
        self.watch.join(other.watch);
    }

    /// A crash on the way to the start is an error. Any later one is not.
    pub fn exercise(&mut self, start: Start<'_>, course: Course) -> Result<Exercised, Halt> {
        let mut run = Run::new(start, Budget::of(CPU_TIME))?;
        let ended = Explorer::new(self, &mut run, course).explore().and_then(|()| run.take_writes());
        let mut exercised = Exercised {
            sightings: std::mem::take(&mut run.sightings),
            screens_reached: std::mem::take(&mut run.screens_reached),
            host_failure: run.host_failure.take(),
            ..Exercised::default()
        };
        match ended {
            Ok(writes) => (exercised.writes, exercised.script) = (writes, run.trail.taken),
            Err(Halt::Crashed(crash)) => {
                // The message may hold an id or a time, which differs with the way there.
                let place = crash.place.clone();
                let (crash, trail) = shrink(start, (crash, run.trail), |run, ended| {
                    Some((ended.filter(|crash| crash.place == place)?, run.trail))
                })?;
                exercised.crash = Some((crash, trail.steps()));
            }
            Err(halt) => return Err(halt),
        }
        Ok(exercised)
    }

    /// How many kinds of entry it has seen that can be deleted.
    pub fn list_count(&self) -> usize {
        self.lists.len()
    }

    /// In the tests and in all exercises so far.
    pub fn handlers_run(&self) -> &BTreeSet<Handler> {
        &self.handlers_run
    }

    /// What all exercises so far have shown.
    pub fn flaws(&self) -> Vec<Flaw> {
        self.watch.flaws()
    }
}

impl Sighting {
    /// The same sighting by the shortest script that is found.
    pub fn shortened(self, start: Start<'_>) -> Result<Self, Halt> {
        let trail: Trail = self.trail.clone();
        let (shortest, _) = shrink(start, (self.clone(), trail), |run, _| {
            let again = run.sightings.into_iter().find(|other| other.is_like(&self))?;
            Some((again.clone(), again.trail))
        })?;
        Ok(shortest)
    }

    /// Whether its script makes another version of the app show the same word.
    pub fn recurs(&self, start: Start<'_>) -> Result<bool, Halt> {
        let mut run = Run::new(start, Budget::of(CPU_TIME))?;
        run.replay(&self.trail.taken)?;
        Ok(run.sightings.iter().any(|other| other.junk == self.junk))
    }
}
