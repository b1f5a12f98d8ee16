//! The life of a change: staging, propose, approval, the Keeper, and running what is current.
//!
//! [`Dyn`] is the handle to all of it, and each module adds its own methods. They block, and are safe to call from
//! any thread. Locks are taken in one order: an app's lane, then the state, then the database.

mod app;
mod approval;
mod boot;
mod build;
mod diff;
mod error;
mod generations;
pub mod keeper;
mod log;
mod manifest;
mod paths;
mod propose;
mod rebuild;
mod registry;
mod running;
mod seed;
mod sources;
mod staging;
mod status;
mod supervision;
mod switch;

use std::sync::Arc;
use std::sync::mpsc::Sender;

use graft_database::Database;
use graft_sandbox::Clock;
use parking_lot::{Condvar, Mutex};

pub use app::{App, Tool};
pub use approval::{Approver, Question, Subject, Token};
pub use boot::Options;
pub use build::Violation;
pub use diff::{DiffLine, FileChange, FileDiff, LineKind, unified};
pub use error::{Error, Result};
pub use generations::{Generation, GenerationStatus};
pub use log::{CodeLine, LogEntry, LogKind};
pub use manifest::{Manifest, Permissions};
pub use paths::is_source;
pub use propose::{Proposal, Rejection, Report, Selftest, Stage};
pub use registry::{InstalledApp, Named};
pub use running::{OpenApp, ScreenUpdate};
pub use seed::SeedOutcome;
pub use sources::Sources;
pub use staging::StagedFile;
pub use status::{Event, Notice, NoticeKind, Status};

/// A cheap handle.
#[derive(Clone)]
pub struct Dyn(Arc<Shared>);

struct Shared {
    database: Database,
    clock: Clock,
    /// Stands for this Core's engine, SDK and compiler.
    fingerprint: String,
    core_tools: Vec<String>,
    state: Mutex<State>,
    rebuilt: Condvar,
    /// Wakes the thread that keeps the Keeper's deadlines.
    alarm: Sender<()>,
    tokens: Mutex<approval::Tokens>,
    running: running::Running,
}

/// What a switch of generation changes in one step.
struct State {
    keeper: keeper::Keeper,
    current: Arc<registry::Loaded>,
    builds: rebuild::Builds,
    rebuilding: bool,
    proposals_this_launch: u32,
    subscribers: Vec<Sender<Event>>,
}

uniffi::setup_scaffolding!();
