//! The start of a process: the one place where a dead launch is judged.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::thread;

use graft_database::{Database, SetAside};
use graft_files::{FileStore, Owner};
use graft_sandbox::Clock;
use parking_lot::{Condvar, Mutex};

use super::files::AppFiles;
use super::{Lifecycle, Shared, State, pauses, rebuild, recovery, supervision};
use crate::check::Checker;
use crate::check::types::Types;
use crate::keeper::{Event, Process, ProcessExit};
use crate::model::{Environment, Error, Loaded, Result, files};
use crate::store::builds::Builds;
use crate::store::numbering::Numbers;
use crate::store::{excerpt, generations, snapshots};

pub struct Options {
    pub clock: Clock,
    pub process: Process,
    /// Newest first.
    pub recent_exits: Vec<ProcessExit>,
    /// A Core that was installed, and has been taken back.
    pub core_rolled_back: Option<String>,
    /// The names that no Dyn tool may take.
    pub core_tools: Vec<String>,
    /// The text of `graft.d.ts`; none if types are not to be checked.
    pub declarations: Option<String>,
    /// The owner of the files that are no app's.
    pub chat: Owner,
}

/// Returns at once, and runs no Dyn code.
pub(crate) fn start(database: Database, options: Options) -> Result<Lifecycle> {
    let Options { clock, process, recent_exits, core_rolled_back, core_tools, declarations, chat } = options;
    let fingerprint = files::hash([graft_sandbox::sdk::FINGERPRINT, &process.core]);
    if let Err(error) = snapshots::convert_copies(&database) {
        tracing::warn!(%error, "the snapshots of 0.1 wait for the next start");
    }
    let set_aside = database.read(SetAside::untold)?;
    let keeper =
        database.read(|db| recovery::stored_keeper(db, set_aside.is_some() || database.is_newer()))?;
    let to_resume = if keeper.is_none() { database.read(generations::last_active)? } else { None };
    let keeper = keeper.unwrap_or_default();
    let stored = keeper.current;
    let vouched = database.read(|db| excerpt::load(db, stored, &fingerprint))?;
    let is_built = vouched.is_some();
    let parse = || database.read(|db| generations::load(db, stored, &Loaded::empty(0)));
    let (current, damage) = match vouched.map_or_else(parse, Ok) {
        Ok(loaded) => (loaded, None),
        Err(Error::LoadFailed(damage)) => (Loaded::empty(keeper.current), Some(damage)),
        Err(error) => return Err(error),
    };
    let state = State {
        keeper,
        backlog: None,
        current: Arc::new(current),
        builds: database.read(|db| Ok::<_, Error>(Builds::read(db, &fingerprint)))?,
        paused: database.read(pauses::stored)?,
        rebuilding: false,
        proposals_this_launch: 0,
        subscribers: Vec::new(),
        observers: Vec::new(),
    };
    let (alarm, changed) = channel();
    let checker = Checker {
        database: database.reader(),
        files: FileStore::open(database.clone()),
        environment: Environment::new(clock),
        fingerprint,
        core_tools,
        types: declarations.map(Types::new),
    };
    let (state, numbers, rebuilt) = (Mutex::new(state), Numbers::default(), Condvar::new());
    let lifecycle = Lifecycle(Arc::new(Shared { database, checker, state, numbers, rebuilt, alarm }));

    if to_resume.is_some() || set_aside.is_some() {
        // Until a rescue has been told of, no file is deleted.
        let recovered = set_aside
            .iter()
            .try_for_each(|it| AppFiles(lifecycle.clone()).recover(chat.clone(), Path::new(&it.folder)));
        let set_aside = set_aside.as_ref().filter(|_| recovered.is_ok());
        let told = lifecycle.transact(|tx| {
            to_resume.map_or(Ok(()), |generation| recovery::resume(tx, generation))?;
            set_aside.map_or(Ok(()), |set_aside| recovery::tell_of(tx, set_aside))
        });
        match told {
            // The rescue may have filled the disk. The next boot tells of it.
            Err(Error::Storage(cause)) if to_resume.is_none() => {
                tracing::warn!(%cause, "a rescue was not told of")
            }
            told => told?,
        }
    }
    // The storage may be why the last launch seems to have failed, so no generation is blamed for it.
    let was_unsaved = lifecycle.launch_unsaved().is_raised();
    if was_unsaved || set_aside.is_some() {
        lifecycle.tell_keeper(Event::Left)?;
    }
    lifecycle.tell_keeper(Event::Booted { process, recent_exits, core_rolled_back })?;
    if was_unsaved {
        lifecycle.launch_unsaved().set(lifecycle.lock().backlog.is_some());
    }
    if let Some(damage) = &damage {
        match lifecycle.transact(|tx| recovery::fail_to_load(tx, stored, damage)) {
            // The next boot finds it again.
            Err(Error::Storage(cause)) => tracing::warn!(%cause, "a failure to load was not stored"),
            logged => logged?,
        }
    }
    if !is_built {
        let mut state = lifecycle.lock();
        rebuild::start_if_needed(&lifecycle, &mut state);
        if damage.is_none() && state.keeper.safe_mode.is_none() && !state.rebuilding {
            let fingerprint = &lifecycle.checker().fingerprint;
            let saved = lifecycle.database().write(|db| excerpt::save(db, &state.current, fingerprint));
            saved.unwrap_or_else(|error| tracing::warn!(%error, "the next boot parses every app again"));
        }
    }
    if !lifecycle.clock().is_simulated() {
        let shared = Arc::downgrade(&lifecycle.0);
        thread::Builder::new()
            .name("graft-keeper".into())
            .spawn(move || supervision::keep_deadlines(&shared, &changed))?;
    }
    Ok(lifecycle)
}
