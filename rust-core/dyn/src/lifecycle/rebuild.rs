//! Makes bytecode again from sources: for a new Core, for an old generation, and where it was damaged.

use std::collections::HashSet;
use std::sync::Arc;

use graft_sandbox::{Program, guest_thread};

use super::transaction::Transaction;
use super::{Lifecycle, State};
use crate::check::build::Builder;
use crate::model::{Error, Loaded, LogEntry, LogKind, Result};
use crate::store::{generations, modules};

pub(super) fn start_if_needed(lifecycle: &Lifecycle, state: &mut State) {
    if !state.rebuilding && next_unbuilt(state).is_some() {
        let lifecycle = lifecycle.clone();
        // Without a thread, each app is still built when it is first used.
        state.rebuilding = guest_thread::spawn(move || rebuild(&lifecycle)).is_ok();
    }
}

fn rebuild(lifecycle: &Lifecycle) {
    let mut state = lifecycle.lock();
    while let Some(name) = next_unbuilt(&state) {
        let loaded = state.current.clone();
        drop(state);
        let built = build_app(lifecycle, &loaded, &name);
        state = lifecycle.lock();
        // Unless that is recorded, the same app would come up again.
        if Arc::ptr_eq(&loaded, &state.current) && next_unbuilt(&state).as_ref() == Some(&name) {
            tracing::error!(error = built.err().map(|error| error.to_string()), "the rebuild stopped");
            break;
        }
    }
    state.rebuilding = false;
    lifecycle.publish(&mut state, Vec::new());
    lifecycle.0.rebuilt.notify_all();
}

pub(super) fn build_app(lifecycle: &Lifecycle, loaded: &Loaded, name: &str) -> Result<Arc<Program>> {
    let app = loaded.app(name)?;
    let known = lifecycle.lock().builds.clone();
    if let Some(failure) = known.failure(app) {
        return Err(Error::LoadFailed(failure.into()));
    }
    let mut builder = Builder::new(lifecycle.checker(), loaded.files_for(name));
    let built = match builder.build(name) {
        Err(Error::LoadFailed(damage)) => Err(damage),
        built => built?.map_err(|violation| violation.to_string()),
    };
    let built = built.map_err(|cause| format!("{} no longer builds. {cause}", app.manifest.title));
    let bytecode = builder.new_bytecode();
    if built.is_err() || !bytecode.is_empty() || !known.knows(app) {
        let recorded = lifecycle.transact(|tx| {
            bytecode.iter().try_for_each(|entry| entry.save(tx.db))?;
            if let (Err(failure), None) = (&built, tx.builds.failure(app)) {
                tx.log(LogEntry {
                    app: Some(name.into()),
                    ..LogEntry::new(LogKind::LoadFailed, loaded.number, failure)
                })?;
            }
            tx.builds.record(app, built.as_ref().err().cloned());
            Ok(())
        });
        // Bytecode is a cache, so a full disk need not keep the app from opening.
        recorded.unwrap_or_else(|error| tracing::warn!(%error, "a build was not stored"));
    }
    built.map_err(Error::LoadFailed)
}

/// Safe mode loads nothing, so it builds nothing.
fn next_unbuilt(state: &State) -> Option<String> {
    let mut apps = state.current.contents.apps.iter().filter(|_| state.keeper.safe_mode.is_none());
    apps.find(|(_, app)| !state.builds.knows(app)).map(|(name, _)| name.clone())
}

/// Drops the bytecode that neither the current generation needs, nor one that a revert is likely to reach.
pub(crate) fn prune(tx: &mut Transaction<'_>) -> Result<()> {
    let number = tx.current.number;
    let mut fallbacks = vec![generations::last_proven_ancestor(tx.db, number)?];
    fallbacks.extend(generations::get(tx.db, number)?.parent);
    fallbacks.dedup();
    let fallbacks: Vec<_> =
        fallbacks.into_iter().filter_map(|number| generations::contents(tx.db, number).ok()).collect();
    let kept = || fallbacks.iter().chain([&*tx.current.contents]);

    modules::retain(tx.db, |path, source| {
        kept().any(|kept| kept.files.get(path).is_some_and(|kept| kept == source))
    })?;
    let digests: HashSet<&String> =
        kept().flat_map(|kept| kept.apps.values()).map(|app| &app.digest).collect();
    tx.builds.retain(|digest| digests.contains(digest));
    Ok(())
}
