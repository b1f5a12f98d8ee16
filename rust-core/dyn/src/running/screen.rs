//! An open app: one sandbox on a thread of its own, which takes gestures and sends patches.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use graft_sandbox::limits::SCREEN_EVENT;
use graft_sandbox::widgets::{Aim, Change, Gesture};
use graft_sandbox::{Cancel, Input, Sandbox, Setup, guest_thread};

use super::{AppData, Enrolled, Runner};
use crate::Dyn;
use crate::app::first_screen;
use crate::error::{Error, Result};
use crate::log::LogEntry;
use crate::registry::Loaded;

#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum ScreenUpdate {
    /// The app has started, or started again: drop every node. A patch with the whole tree follows.
    Reset,
    Patch {
        changes: Vec<Change>,
    },
    /// It stays so until it is reloaded, or a switch of generation changes it.
    Crashed {
        entry: LogEntry,
    },
    /// It cannot run, through no crash: it was removed, say.
    Unavailable {
        message: String,
    },
}

pub(super) enum Command {
    Gesture(Gesture),
    Aim(Aim, Sender<Result<String>>),
    Outline(Sender<Result<String>>),
    Input(Input),
    Reload,
    FollowRegistry,
    Settle(Sender<Option<i64>>),
    Close,
}

/// Dropping it closes the app.
pub struct OpenApp {
    commands: Sender<Command>,
}

impl Dyn {
    /// Opens an app at a screen, or at its first. `send` is called on the app's own thread, and must not block.
    pub fn open_app(
        &self,
        app: &str,
        screen: Option<&str>,
        send: impl Fn(ScreenUpdate) + Send + 'static,
    ) -> Result<OpenApp> {
        find_screen(&*self.loaded()?, app, screen)?;
        let (commands, received) = channel();
        let runner = Runner { app: app.into(), cancel: Cancel::default(), screen: Some(commands.clone()) };
        let mut session = Session {
            enrolled: Enrolled::new(self, runner),
            screen: screen.map(str::to_owned),
            send: Box::new(send),
            loaded: None,
            sandbox: Err(Error::Closed),
        };
        guest_thread::spawn(move || session.serve(&received))?;
        Ok(OpenApp { commands })
    }
}

impl OpenApp {
    /// Returns at once. What comes of it arrives as an update.
    pub fn perform(&self, gesture: Gesture) {
        self.send(Command::Gesture(gesture));
    }

    pub fn reload(&self) {
        self.send(Command::Reload);
    }

    /// Operates a control by its label, lets the screen settle, and gives its outline. A crashed app is reloaded first.
    pub fn aim(&self, aim: Aim) -> Result<String> {
        self.ask(|reply| Command::Aim(aim, reply))
    }

    /// Waits for all that was sent before.
    pub fn outline(&self) -> Result<String> {
        self.ask(Command::Outline)
    }

    fn ask(&self, command: impl FnOnce(Sender<Result<String>>) -> Command) -> Result<String> {
        let (reply, answer) = channel();
        self.send(command(reply));
        answer.recv().unwrap_or(Err(Error::Closed))
    }

    fn send(&self, command: Command) {
        let _closed_already = self.commands.send(command);
    }
}

impl Drop for OpenApp {
    /// Gestures that were sent before still count: a last tap must not be lost by leaving.
    fn drop(&mut self) {
        self.send(Command::Close);
    }
}

/// A screen's name and its path.
fn find_screen(loaded: &Loaded, app: &str, screen: Option<&str>) -> Result<(String, String)> {
    let screens = &loaded.app(app)?.screens;
    let name = screen.or_else(|| first_screen(screens)).unwrap_or("Main");
    let path = screens
        .get(name)
        .ok_or_else(|| Error::NotFound(format!("screen \"{name}\" in the app \"{app}\"")))?;
    Ok((name.into(), path.clone()))
}

struct Session {
    enrolled: Enrolled,
    screen: Option<String>,
    send: Box<dyn Fn(ScreenUpdate) + Send>,
    /// The latest generation in which the app is as it runs here.
    loaded: Option<Arc<Loaded>>,
    /// Or why there is none.
    sandbox: Result<Sandbox>,
}

impl Session {
    fn serve(&mut self, received: &Receiver<Command>) {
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
                Ok(Command::Input(input)) => self.step(&input),
                Ok(Command::Reload) => self.start(),
                Ok(Command::FollowRegistry) => self.follow_registry(),
                Ok(Command::Settle(reply)) => {
                    self.fire_due_timers();
                    // A timer's crash may have led to a revert, and the new code has timers of its own.
                    self.follow_registry();
                    _ = reply.send(self.next_timer());
                }
                Err(RecvTimeoutError::Timeout) => self.step(&Input::Timer),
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
        let Enrolled { dyn_, id, app } = &self.enrolled;
        let cancel = Cancel::default();
        dyn_.0.running.runners.lock().entry(*id).and_modify(|runner| runner.cancel = cancel.clone());
        self.loaded = None;
        let loaded = self.loaded.insert(dyn_.loaded()?);
        let (screen, entry) = find_screen(loaded, app, self.screen.as_deref())?;
        let data = Box::new(AppData::new(&dyn_.0.database, app));
        let setup = Setup {
            program: dyn_.program(loaded, app)?,
            entry,
            data,
            clock: dyn_.0.clock.clone(),
            cpu: SCREEN_EVENT,
            cancel,
        };
        Ok((Sandbox::new(setup).map_err(|halt| self.enrolled.report(loaded, halt))?, screen))
    }

    /// An app that did not change keeps its sandbox, and with it its state.
    fn follow_registry(&mut self) {
        let now = self.enrolled.dyn_.loaded().ok();
        let digest = |loaded: &Option<Arc<Loaded>>| {
            Some(loaded.as_ref()?.app(&self.enrolled.app).ok()?.digest.clone())
        };
        let was_cancelled = match &self.sandbox {
            Ok(sandbox) => sandbox.is_cancelled(),
            Err(error) => matches!(error, Error::Cancelled),
        };
        if digest(&now) != digest(&self.loaded) || was_cancelled {
            self.start();
        } else {
            self.loaded = now;
        }
    }

    fn perform(&mut self, gesture: &Gesture) {
        let Ok(sandbox) = &mut self.sandbox else { return };
        let tree = sandbox.tree();
        tree.dismiss_toasts();
        if let Gesture::Type { node, edit, .. } = gesture {
            tree.answer_edit(*node, *edit);
        }
        if let Some(input) = tree.input_for(gesture) {
            self.step(&input);
        }
    }

    fn aim(&mut self, aim: &Aim) -> Result<String> {
        if matches!(self.sandbox, Err(Error::Crashed(_))) {
            self.start();
        }
        self.fire_due_timers();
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
        self.fire_due_timers();
        self.sandbox.as_mut().map(|sandbox| sandbox.tree().outline()).map_err(|error| error.clone())
    }

    fn step(&mut self, input: &Input) {
        let (Ok(sandbox), Some(loaded)) = (&mut self.sandbox, &self.loaded) else { return };
        sandbox.refill_cpu();
        match self.enrolled.step(sandbox, input) {
            Ok(_) => {
                let changes = sandbox.tree().take_patch();
                if !changes.is_empty() {
                    (self.send)(ScreenUpdate::Patch { changes });
                }
            }
            Err(halt) => self.stop(self.enrolled.report(loaded, halt)),
        }
    }

    fn stop(&mut self, error: Error) {
        (self.send)(match &error {
            Error::Crashed(entry) => ScreenUpdate::Crashed { entry: (**entry).clone() },
            other => ScreenUpdate::Unavailable { message: other.to_string() },
        });
        self.sandbox = Err(error);
    }

    /// Only those that are due now, since on the system's clock more may fall due for ever.
    fn fire_due_timers(&mut self) {
        let now = self.enrolled.dyn_.0.clock.steady_ms();
        while self.next_timer().is_some_and(|due| due <= now) {
            self.step(&Input::Timer);
        }
    }

    fn next_timer(&self) -> Option<i64> {
        self.sandbox.as_ref().ok()?.next_timer()
    }

    fn until_next_timer(&self) -> Duration {
        self.next_timer().and_then(|due| self.enrolled.dyn_.0.clock.sleep_until(due)).unwrap_or(Duration::MAX)
    }
}

/// A slow app that has fallen behind the typing needs only the latest text.
fn is_overwritten(gesture: &Gesture, next: Option<&Command>) -> bool {
    matches!(
        (gesture, next),
        (Gesture::Type { node, .. }, Some(Command::Gesture(Gesture::Type { node: next_node, .. }))) if node == next_node
    )
}
