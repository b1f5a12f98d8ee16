//! The thread of an open app: it owns the sandbox, takes commands one at a time, and sends patches.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use graft_sandbox::limits::MOST_ANSWERS;
use graft_sandbox::limits::SCREEN_EVENT;
use graft_sandbox::widgets::{Aim, Gesture};
use graft_sandbox::{Cancel, Halt, Input, Sandbox, Setup, World};

use super::screen::{Command, ScreenUpdate};
use super::{AppData, Enrolled};
use crate::app::first_screen;
use crate::error::{Error, Result};
use crate::registry::Loaded;
use crate::world::{Live, Rehearsal};

/// A screen's name and its path.
pub(super) fn find_screen(loaded: &Loaded, app: &str, screen: Option<&str>) -> Result<(String, String)> {
    let screens = &loaded.app(app)?.screens;
    let name = screen.or_else(|| first_screen(screens)).unwrap_or("Main");
    let path = screens
        .get(name)
        .ok_or_else(|| Error::NotFound(format!("screen \"{name}\" in the app \"{app}\"")))?;
    Ok((name.into(), path.clone()))
}

pub(super) struct Session {
    pub enrolled: Enrolled,
    pub screen: Option<String>,
    /// The candidate, if this is a preview. Then no write is committed and no crash is logged.
    pub preview: Option<Arc<Loaded>>,
    pub send: Arc<dyn Fn(ScreenUpdate) + Send + Sync>,
    pub commands: Sender<Command>,
    pub cancel: Cancel,
    /// The latest generation in which the app is as it runs here.
    pub loaded: Option<Arc<Loaded>>,
    /// Or why there is none.
    pub sandbox: Result<Sandbox>,
}

impl Session {
    pub fn serve(&mut self, received: &Receiver<Command>) {
        self.start();
        let mut queue = VecDeque::new();
        loop {
            queue.extend(received.try_iter());
            let command =
                queue.pop_front().map_or_else(|| received.recv_timeout(self.until_next_timer()), Ok);
            match command {
                Ok(Command::Gesture(gesture)) if is_overwritten(&gesture, queue.front()) => {}
                Ok(Command::Gesture(gesture)) => self.perform(&gesture),
                Ok(Command::Aim(aim, reply)) => _ = reply.send(self.aim(&aim)),
                Ok(Command::Outline(reply)) => _ = reply.send(self.outline()),
                Ok(Command::Input(input)) => {
                    self.sandbox.iter_mut().for_each(|sandbox| sandbox.set_gesture(false));
                    self.step(&input);
                }
                Ok(Command::Reload) => self.start(),
                Ok(Command::FollowRegistry) => self.follow_registry(),
                Ok(Command::Settle(reply)) => {
                    self.settle();
                    // A timer's crash may have led to a revert, and the new code has timers of its own.
                    self.follow_registry();
                    _ = reply.send(self.next_timer());
                }
                Ok(Command::Wake) | Err(RecvTimeoutError::Timeout) => _ = self.take_due_step(),
                Ok(Command::Close) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn start(&mut self) {
        self.sandbox = Err(Error::Closed);
        match self.new_sandbox() {
            Ok((sandbox, screen)) => {
                self.sandbox = Ok(sandbox);
                (self.send)(ScreenUpdate::Reset);
                self.step(&Input::Open { screen });
            }
            Err(error) => self.stop(error),
        }
    }

    fn new_sandbox(&mut self) -> Result<(Sandbox, String)> {
        self.cancel = Cancel::default();
        self.loaded = None;
        let Enrolled { dyn_, id, app } = &self.enrolled;
        dyn_.0.running.runners.lock().entry(*id).and_modify(|runner| runner.cancel = self.cancel.clone());
        let loaded = self.generation()?;
        self.loaded = Some(loaded.clone());
        let (screen, entry) = find_screen(&loaded, app, self.screen.as_deref())?;
        let setup = Setup {
            program: dyn_.program(&loaded, app)?,
            entry,
            data: Box::new(AppData::new(&dyn_.0.database, app)),
            world: self.world(&loaded)?,
            clock: dyn_.0.clock.clone(),
            locale: dyn_.locale(),
            cpu: SCREEN_EVENT,
            cancel: self.cancel.clone(),
        };
        let sandbox = Sandbox::new(setup).map_err(|halt| self.report(&loaded, halt))?;
        let (commands, cancel) = (self.commands.clone(), self.cancel.clone());
        sandbox.on_answer(move || {
            cancel.wake();
            let _closed_meanwhile = commands.send(Command::Wake);
        });
        Ok((sandbox, screen))
    }

    fn generation(&self) -> Result<Arc<Loaded>> {
        let Enrolled { dyn_, app, .. } = &self.enrolled;
        match &self.preview {
            Some(candidate) => dyn_.loaded().map(|_| candidate.clone()),
            None => dyn_.loaded_for(app),
        }
    }

    fn world(&self, loaded: &Loaded) -> Result<Box<dyn World>> {
        let Enrolled { dyn_, app, .. } = &self.enrolled;
        let permissions = loaded.app(app)?.manifest.permissions.clone();
        if self.preview.is_some() {
            return Ok(Box::new(Rehearsal { permissions, is_preview: true }));
        }
        let send = self.send.clone();
        let shell = Arc::new(move |effect| send(ScreenUpdate::Effect { effect }));
        Ok(Box::new(Live { dyn_: dyn_.downgrade(), app: app.clone(), permissions, shell: Some(shell) }))
    }

    /// An app that did not change keeps its sandbox, and with it its state.
    fn follow_registry(&mut self) {
        let now = self.generation().ok();
        let digest = |loaded: &Option<Arc<Loaded>>| {
            Some(loaded.as_ref()?.app(&self.enrolled.app).ok()?.digest.clone())
        };
        if digest(&now) != digest(&self.loaded) || self.cancel.is_cancelled() {
            self.start();
        } else {
            self.loaded = now;
        }
    }

    fn perform(&mut self, gesture: &Gesture) {
        if let Some(input) = self.sandbox.as_mut().ok().and_then(|sandbox| sandbox.begin_gesture(gesture)) {
            self.step(&input);
        }
        self.send_patch();
    }

    fn aim(&mut self, aim: &Aim) -> Result<String> {
        if matches!(self.sandbox, Err(Error::Crashed(_) | Error::Host(_) | Error::Storage(_))) {
            self.start();
        }
        self.settle();
        let gesture = self
            .sandbox
            .as_mut()
            .map_err(|error| error.clone())?
            .tree()
            .find(aim)
            .map_err(Error::NoSuchControl)?;
        self.perform(&gesture);
        self.outline()
    }

    fn outline(&mut self) -> Result<String> {
        self.settle();
        self.sandbox.as_mut().map(|sandbox| sandbox.tree().outline()).map_err(|error| error.clone())
    }

    fn step(&mut self, input: &Input) {
        let (Ok(sandbox), Some(loaded)) = (&mut self.sandbox, &self.loaded) else { return };
        sandbox.refill_cpu();
        match if self.preview.is_some() { sandbox.step(input) } else { self.enrolled.step(sandbox, input) } {
            Ok(_) => self.send_patch(),
            Err(halt) => self.stop(self.report(loaded, halt)),
        }
    }

    fn send_patch(&mut self) {
        let changes = self.sandbox.as_mut().map(|sandbox| sandbox.tree().take_patch()).unwrap_or_default();
        if !changes.is_empty() {
            (self.send)(ScreenUpdate::Patch { changes });
        }
    }

    fn report(&self, loaded: &Loaded, halt: Halt) -> Error {
        let Enrolled { dyn_, app, .. } = &self.enrolled;
        match halt {
            Halt::Crashed(crash) if self.preview.is_some() => (dyn_.0.database)
                .read(|db| Ok(crate::log::LogEntry::of_crash(db, loaded, app, &crash)))
                .map_or_else(|error| error, |entry| Error::Crashed(Box::new(entry))),
            halt => self.enrolled.report(loaded, halt),
        }
    }

    fn stop(&mut self, error: Error) {
        (self.send)(match &error {
            Error::Crashed(entry) => ScreenUpdate::Crashed { entry: (**entry).clone() },
            other => ScreenUpdate::Unavailable { message: other.to_string() },
        });
        self.sandbox = Err(error);
    }

    /// Takes one step for an answer or a timer, and gives its input.
    fn take_due_step(&mut self) -> Option<Input> {
        let input = self.sandbox.as_mut().ok()?.due_input()?;
        self.step(&input);
        Some(input)
    }

    /// Waits for the errands under way, and fires the timers that are due now. Later ones are left, since on the
    /// system's clock more may fall due for ever.
    fn settle(&mut self) {
        let now = self.enrolled.dyn_.0.clock.steady_ms();
        let mut answers = 0;
        while !self.cancel.is_cancelled() {
            let is_waiting = answers < MOST_ANSWERS && self.sandbox.as_ref().is_ok_and(Sandbox::is_waiting);
            if !is_waiting && self.next_timer().is_none_or(|due| due > now) {
                break;
            }
            match self.take_due_step() {
                Some(input) => answers += usize::from(input != Input::Timer),
                None => self.cancel.sleep(self.until_next_timer()),
            }
        }
    }

    fn next_timer(&self) -> Option<i64> {
        self.sandbox.as_ref().ok()?.next_timer()
    }

    fn until_next_timer(&self) -> Duration {
        self.next_timer().and_then(|due| self.enrolled.dyn_.0.clock.sleep_until(due)).unwrap_or(Duration::MAX)
    }
}

/// A slow app that has fallen behind typing or dragging needs only the latest value.
fn is_overwritten(gesture: &Gesture, next: Option<&Command>) -> bool {
    let Some(Command::Gesture(next)) = next else { return false };
    matches!(
        (gesture, next),
        (Gesture::Type { node, .. }, Gesture::Type { node: same, .. }) | (Gesture::Adjust { node, .. }, Gesture::Adjust { node: same, .. }) if node == same
    )
}
