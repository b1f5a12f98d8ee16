//! Makes bytecode again from sources: for a new Core, for an old generation, and where it was damaged.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use graft_database::document_names::BUILDS;
use graft_database::documents;
use graft_sandbox::{Program, guest_thread};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::build::{Builder, cache};
use crate::error::{Error, Result};
use crate::log::{LogEntry, LogKind};
use crate::registry::Loaded;
use crate::switch::Step;
use crate::{Dyn, State, generations};

/// Which apps this Core has built. Clones share their entries until one is changed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Builds {
    fingerprint: String,
    /// By an app's digest: why it failed to build, or none if it built.
    apps: Arc<BTreeMap<String, Option<String>>>,
}

impl Builds {
    pub fn read(db: &Connection, fingerprint: &str) -> Self {
        let stored: Option<Self> = documents::get(db, BUILDS).ok().flatten();
        (stored.filter(|stored| stored.fingerprint == fingerprint))
            .unwrap_or_else(|| Self { fingerprint: fingerprint.into(), apps: Arc::default() })
    }

    pub fn save(&self, db: &Connection, before: &Self) -> Result<()> {
        if !Arc::ptr_eq(&self.apps, &before.apps) {
            documents::put(db, BUILDS, self)?;
        }
        Ok(())
    }

    pub fn record(&mut self, app: &App, failure: Option<String>) {
        Arc::make_mut(&mut self.apps).insert(app.digest.clone(), failure);
    }

    /// For when sources that were damaged may have been mended.
    pub fn forget_failures(&mut self) {
        Arc::make_mut(&mut self.apps).retain(|_, failure| failure.is_none());
    }

    pub fn failure(&self, app: &App) -> Option<&str> {
        self.apps.get(&app.digest)?.as_deref()
    }

    fn knows(&self, app: &App) -> bool {
        self.apps.contains_key(&app.digest)
    }
}

impl Dyn {
    /// Waits until no rebuild is running.
    pub fn await_rebuild(&self) {
        self.0.rebuilt.wait_while(&mut self.0.state.lock(), |state| state.rebuilding);
    }

    pub(crate) fn rebuild_if_needed(&self, state: &mut State) {
        if !state.rebuilding && next_unbuilt(state).is_some() {
            let dyn_ = self.clone();
            // Without a thread, each app is still built when it is first used.
            state.rebuilding = guest_thread::spawn(move || dyn_.rebuild()).is_ok();
        }
    }

    fn rebuild(&self) {
        let mut state = self.0.state.lock();
        while let Some(name) = next_unbuilt(&state) {
            let loaded = state.current.clone();
            drop(state);
            let built = self.build_app(&loaded, &name);
            state = self.0.state.lock();
            // Unless that is recorded, the same app would come up again.
            if Arc::ptr_eq(&loaded, &state.current) && next_unbuilt(&state).as_ref() == Some(&name) {
                tracing::error!(error = built.err().map(|error| error.to_string()), "the rebuild stopped");
                break;
            }
        }
        state.rebuilding = false;
        self.publish(&mut state, Vec::new());
        self.0.rebuilt.notify_all();
    }

    /// An app's bytecode, from memory, the database or its sources. Call it on a guest thread.
    pub(crate) fn program(&self, loaded: &Loaded, name: &str) -> Result<Arc<Program>> {
        let app = loaded.app(name)?;
        if let Some(program) = loaded.programs.lock().get(&app.digest) {
            return Ok(program.clone());
        }
        let program = self.build_app(loaded, name)?;
        loaded.programs.lock().insert(app.digest.clone(), program.clone());
        Ok(program)
    }

    fn build_app(&self, loaded: &Loaded, name: &str) -> Result<Arc<Program>> {
        let app = loaded.app(name)?;
        let known = self.0.state.lock().builds.clone();
        if let Some(failure) = known.failure(app) {
            return Err(Error::LoadFailed(failure.into()));
        }
        let mut builder = Builder::new(self, &loaded.contents.files);
        let built = match builder.build(name) {
            Err(Error::LoadFailed(damage)) => Err(damage),
            built => built?.map_err(|violation| violation.to_string()),
        };
        let built = built.map_err(|cause| format!("{} no longer builds. {cause}", app.manifest.title));
        if built.is_err() || builder.has_new_bytecode() || !known.knows(app) {
            let recorded = self.transact(|step| {
                builder.save(step.db)?;
                if let (Err(failure), None) = (&built, step.builds.failure(app)) {
                    step.log(LogEntry {
                        app: Some(name.into()),
                        ..LogEntry::new(LogKind::LoadFailed, loaded.number, failure)
                    })?;
                }
                step.builds.record(app, built.as_ref().err().cloned());
                Ok(())
            });
            // Bytecode is a cache, so a full disk need not keep the app from opening.
            recorded.unwrap_or_else(|error| tracing::warn!(%error, "a build was not stored"));
        }
        built.map_err(Error::LoadFailed)
    }
}

/// Safe mode loads nothing, so it builds nothing.
fn next_unbuilt(state: &State) -> Option<String> {
    let mut apps = state.current.contents.apps.iter().filter(|_| state.keeper.safe_mode.is_none());
    apps.find(|(_, app)| !state.builds.knows(app)).map(|(name, _)| name.clone())
}

/// Drops the bytecode that neither the current generation needs, nor one that a revert is likely to reach.
pub(crate) fn prune(step: &mut Step<'_>) -> Result<()> {
    let number = step.current.number;
    let mut fallbacks = vec![generations::last_proven_ancestor(step.db, number)?];
    fallbacks.extend(generations::get(step.db, number)?.parent);
    fallbacks.dedup();
    let fallbacks: Vec<_> =
        fallbacks.into_iter().filter_map(|number| generations::contents(step.db, number).ok()).collect();
    let kept = || fallbacks.iter().chain([&step.current.contents]);

    cache::retain(step.db, |path, source| {
        kept().any(|kept| kept.files.get(path).is_some_and(|kept| kept == source))
    })?;
    let digests: HashSet<&String> =
        kept().flat_map(|kept| kept.apps.values()).map(|app| &app.digest).collect();
    Arc::make_mut(&mut step.builds.apps).retain(|digest, _| digests.contains(digest));
    Ok(())
}
