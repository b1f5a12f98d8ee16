//! The present state in one value, and the events that tell subscribers how it changes.

use std::sync::mpsc::{Receiver, channel};

use graft_database::document_names::NOTICE;
use graft_database::documents;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::generations::{self, GenerationStatus};
use crate::log::LogEntry;
use crate::snapshots::Snapshot;
use crate::{Dyn, State};

#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Status {
    pub generation: u32,
    pub status: GenerationStatus,
    pub parent: Option<u32>,
    /// The candidate that waits for approval.
    pub pending: Option<u32>,
    /// What the probation still needs, if the generation is on one.
    pub probation: Option<String>,
    /// Why Graft is in safe mode and what to do, if it is.
    pub safe_mode: Option<String>,
    pub rebuilding: bool,
    /// A launch is open, and the shell has yet to report its first frame.
    pub awaiting_frame: bool,
    pub notice: Option<Notice>,
}

/// A banner. It is stored until it is dismissed, since a revert may happen while nobody is looking.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct Notice {
    pub kind: NoticeKind,
    pub message: String,
    /// The generation that failed.
    pub generation: u32,
    /// Where "Revert" leads, for a notice that offers it.
    pub revert_to: Option<u32>,
    /// The data of its apps from before that generation, which the person may want back.
    pub snapshots: Vec<Snapshot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Reverted,
    /// A generation that is never reverted unasked keeps crashing.
    Crashing,
    /// The database is damaged, was set aside, or cannot be written. No app is at fault.
    Storage,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// Comes first of all, and again after every change.
    Status(Status),
    Candidate(u32),
    Activated(u32),
    Proven(u32),
    /// The open launch has become stable. It comes once a launch.
    Stable,
    Logged(LogEntry),
    /// A temporary plugin has started, stopped or gone.
    Plugins,
}

impl Dyn {
    pub fn status(&self) -> Result<Status> {
        self.status_of(&self.0.state.lock())
    }

    /// Dropping the receiver ends the subscription.
    pub fn subscribe(&self) -> Result<Receiver<Event>> {
        let (sender, receiver) = channel();
        let mut state = self.0.state.lock();
        let _queued = sender.send(Event::Status(self.status_of(&state)?));
        state.subscribers.push(sender);
        Ok(receiver)
    }

    pub fn dismiss_notice(&self) -> Result<()> {
        self.transact(|step| set_notice(step.db, None))
    }

    /// Sends `events`, and then the status that they led to.
    pub(crate) fn publish(&self, state: &mut State, mut events: Vec<Event>) {
        if state.subscribers.is_empty() {
            return;
        }
        events.extend(self.status_of(state).map(Event::Status));
        state
            .subscribers
            .retain(|subscriber| events.iter().all(|event| subscriber.send(event.clone()).is_ok()));
    }

    fn status_of(&self, state: &State) -> Result<Status> {
        // These cannot be stored, and last only as long as their cause.
        let trouble = self.0.database.damage().or(state.backlog.as_ref().map(|backlog| &backlog.cause));
        let trouble = trouble.map(|cause| Notice::of_storage(cause.to_string(), state.keeper.current));
        self.0.database.read(|db| {
            let current = generations::get(db, state.keeper.current)?;
            Ok(Status {
                generation: current.number,
                status: current.status,
                parent: current.parent,
                pending: generations::pending(db)?,
                probation: state.keeper.probation.as_ref().map(|probation| probation.needs()),
                safe_mode: state
                    .keeper
                    .safe_mode
                    .as_ref()
                    .map(|safe_mode| safe_mode.cause.explanation().into()),
                rebuilding: state.rebuilding,
                awaiting_frame: state.keeper.is_awaiting_frame(),
                notice: trouble.or_else(|| notice(db)),
            })
        })
    }
}

pub(crate) fn notice(db: &Connection) -> Option<Notice> {
    documents::get(db, NOTICE).ok().flatten().flatten()
}

pub(crate) fn set_notice(db: &Connection, notice: Option<Notice>) -> Result<()> {
    Ok(documents::put(db, NOTICE, &notice)?)
}
