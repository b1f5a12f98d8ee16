//! One use of a screen: carries out lines of a script in its sandbox, and keeps their record.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use graft_widgets::{Event, Gesture, ScriptLine, Tree};
use jiff::civil::Date;

use super::Start;
use super::shrink::Trail;
use super::sightings::{self, Sighting};
use crate::clock::Clock;
use crate::crash::Crash;
use crate::journal::{Effects, Handler};
use crate::leaves::{self, Leaf};
use crate::program::Program;
use crate::sandbox::{Halt, Input, Sandbox};
use crate::store::Writes;
use crate::wasm::thread_cpu_time;

pub const SECOND: i64 = 1_000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
const ONE_SECOND: Duration = Duration::from_secs(1);
/// Larger data is not taken apart after each action.
const MAX_WATCHED_BYTES: usize = 64 << 10;

/// A deadline in this thread's CPU time, so that a busy phone exercises no less than an idle one.
#[derive(Clone, Copy)]
pub struct Budget {
    until: Duration,
}

impl Budget {
    pub fn of(time: Duration) -> Self {
        Self { until: thread_cpu_time() + time }
    }

    pub fn is_spent(self) -> bool {
        thread_cpu_time() > self.until
    }
}

pub struct Run<'a> {
    start: Start<'a>,
    /// The open screen's sandbox; none only after a failure to reopen.
    sandbox: Option<Sandbox>,
    clock: Clock,
    pub budget: Budget,
    /// Whether all of its data is of its own making, and small enough to follow.
    pub is_watched: bool,
    pub trail: Trail,
    /// The most that it had written when it began anew.
    earlier_writes: Writes,
    pub sightings: Vec<Sighting>,
    pub screens_reached: BTreeSet<String>,
    pub host_failure: Option<String>,
}

impl<'a> Run<'a> {
    pub fn new(start: Start<'a>, budget: Budget) -> Result<Self, Halt> {
        let (sandbox, clock) = (start.new_sandbox)()?;
        Ok(Self {
            is_watched: start.is_natural,
            sandbox: Some(sandbox),
            clock,
            start,
            budget,
            trail: Trail::default(),
            earlier_writes: Writes::new(),
            sightings: Vec::new(),
            screens_reached: BTreeSet::new(),
            host_failure: None,
        })
    }

    /// Opens the screen, unless a test has left one open.
    pub fn open(&mut self) -> Result<(), Halt> {
        if self.is_watched {
            self.send(&Input::Watch, false)?;
        }
        if self.tree()?.pages().is_empty() {
            self.send(&Input::Open { screen: self.start.screen.into() }, false)?;
        }
        self.pause()
    }

    /// Goes back to the start, with its data, and keeps what it has found.
    pub fn begin_anew(&mut self) -> Result<(), Halt> {
        let (sandbox, clock) = (self.start.new_sandbox)()?;
        self.earlier_writes = self.take_writes()?;
        (self.sandbox, self.clock, self.trail) = (Some(sandbox), clock, Trail::default());
        self.open()
    }

    /// Opens the screen and carries out a script. Gives the crash that ends it, if any.
    pub fn replay(&mut self, script: &[ScriptLine]) -> Result<Option<Crash>, Halt> {
        match self.open().and_then(|()| script.iter().try_for_each(|line| self.take(line))) {
            Err(Halt::Crashed(crash)) => Ok(Some(crash)),
            ended => ended.map(|()| None),
        }
    }

    /// Carries out a line. One that a person could not do now is left out, and so is any once the budget is spent.
    pub fn take(&mut self, line: &ScriptLine) -> Result<(), Halt> {
        if self.budget.is_spent() {
            return Ok(());
        }
        let taken = self.trail.taken.len();
        let tree = self.tree()?;
        let is_home = tree.pages().len() == 1 && tree.open_dialog().is_none() && !tree.is_asking();
        if is_home && self.trail.homecomings.last() != Some(&taken) {
            self.trail.homecomings.push(taken);
        }
        let tree = self.tree()?;
        let event = match line {
            ScriptLine::Action(action) => tree.find(action).ok().and_then(|gesture| tree.event_for(&gesture)),
            ScriptLine::Back if !tree.is_asking() && tree.open_dialog().is_some() => {
                tree.event_for(&Gesture::Back)
            }
            ScriptLine::Back => can_go_back(tree).then_some(Event::Back),
            ScriptLine::Wait(duration) => return self.wait(duration.as_secs()),
            ScriptLine::Sleep(duration) => {
                self.record(line);
                self.pass(duration.as_millis() as i64)?;
                return self.send(&Input::Resumed, false);
            }
            ScriptLine::Reopen => {
                self.record(line);
                self.sandbox = self.sandbox.take().map(Sandbox::reopen).transpose()?;
                return self.open();
            }
        };
        let Some(event) = event else { return Ok(()) };
        self.record(line);
        let sandbox = self.sandbox()?;
        sandbox.note_event(&event);
        let timer = sandbox.next_timer();
        self.send(&Input::from(event), true)?;
        // Starting or stopping a timer shows only later.
        let sandbox = self.sandbox()?;
        sandbox.journal_mut().effects.drew |= sandbox.next_timer() != timer;
        self.pause()
    }

    pub fn tree(&mut self) -> Result<&Tree, Halt> {
        Ok(&*self.sandbox()?.tree())
    }

    /// The outline's lines, less the toasts, which nothing dismisses here.
    pub fn picture(&mut self) -> Result<Vec<String>, Halt> {
        let outline = self.tree()?.outline();
        Ok(outline.lines().filter(|line| !line.starts_with("Toast: ")).map(str::to_owned).collect())
    }

    pub fn has_timer_within(&self, ms: i64) -> bool {
        self.sandbox
            .as_ref()
            .and_then(Sandbox::next_timer)
            .is_some_and(|due| due <= self.clock.steady_ms() + ms)
    }

    pub fn program(&mut self) -> Result<Arc<Program>, Halt> {
        Ok(self.sandbox()?.program().clone())
    }

    pub fn today(&self) -> Date {
        self.clock.today()
    }

    pub fn writes(&mut self) -> Result<&Writes, Halt> {
        Ok(self.sandbox()?.writes())
    }

    /// The values that it has stored.
    pub fn leaves(&mut self) -> Result<Arc<[Leaf]>, Halt> {
        let writes = self.writes()?;
        let is_small = size(writes) <= MAX_WATCHED_BYTES;
        self.is_watched &= is_small;
        Ok(if is_small { leaves::of(self.writes()?).into() } else { Arc::default() })
    }

    pub fn take_effects(&mut self) -> Result<Effects, Halt> {
        Ok(std::mem::take(&mut self.sandbox()?.journal_mut().effects))
    }

    pub fn take_handlers(&mut self) -> Result<BTreeSet<Handler>, Halt> {
        Ok(std::mem::take(&mut self.sandbox()?.journal_mut().handlers_run))
    }

    /// What it has written, or the most that it had before it began anew.
    pub fn take_writes(&mut self) -> Result<Writes, Halt> {
        let (earlier, latest) = (std::mem::take(&mut self.earlier_writes), self.sandbox()?.take_writes());
        Ok(std::cmp::max_by_key(earlier, latest, size))
    }

    fn sandbox(&mut self) -> Result<&mut Sandbox, Halt> {
        self.sandbox.as_mut().ok_or_else(|| Halt::HostFailed("The screen could not be opened again.".into()))
    }

    fn record(&mut self, line: &ScriptLine) {
        line.clone().append_to(&mut self.trail.taken);
        line.clone().append_to(&mut self.trail.told);
    }

    fn wait(&mut self, seconds: u64) -> Result<(), Halt> {
        for _ in 0..seconds {
            if self.budget.is_spent() {
                break;
            }
            self.record(&ScriptLine::Wait(ONE_SECOND));
            self.pass(SECOND)?;
        }
        Ok(())
    }

    /// Lets a second pass, since nobody taps twice in one millisecond, and apps make ids of `Date.now()`.
    fn pause(&mut self) -> Result<(), Halt> {
        if self.has_timer_within(MINUTE) {
            ScriptLine::Wait(ONE_SECOND).append_to(&mut self.trail.told);
        }
        self.pass(SECOND)?;
        if let Some(sandbox) = self.sandbox.as_mut().filter(|sandbox| sandbox.journal().may_show_junk) {
            sightings::look_for(sandbox.tree(), &self.trail, &mut self.sightings);
        }
        Ok(())
    }

    fn pass(&mut self, ms: i64) -> Result<(), Halt> {
        self.clock.advance_to(self.clock.steady_ms() + ms);
        self.settle()
    }

    fn send(&mut self, input: &Input, is_gesture: bool) -> Result<(), Halt> {
        let sandbox = self.sandbox()?;
        sandbox.refill_cpu();
        sandbox.set_gesture(is_gesture);
        sandbox.step(input)?;
        self.settle()
    }

    fn settle(&mut self) -> Result<(), Halt> {
        let sandbox = self.sandbox()?;
        sandbox.refill_cpu();
        sandbox.set_gesture(false);
        sandbox.settle()?;
        let failure = sandbox.take_host_failure();
        let shown = sandbox.tree().pages().last().map(|page| page.screen.clone());
        self.host_failure = self.host_failure.take().or(failure);
        self.screens_reached.extend(shown);
        Ok(())
    }
}

fn size(writes: &Writes) -> usize {
    writes.values().flatten().map(String::len).sum()
}

pub fn can_go_back(tree: &Tree) -> bool {
    tree.pages().len() > 1 && !tree.is_asking() && tree.open_dialog().is_none()
}
