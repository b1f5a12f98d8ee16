//! The starter apps that ship with the Core, and their merge with what the person has made of them.

use std::collections::{BTreeMap, BTreeSet};

use graft_database::document_names::SEED;
use graft_database::documents;
use serde::{Deserialize, Serialize};

use crate::check::{Author, Rules};
use crate::lifecycle::Lifecycle;
use crate::lifecycle::transaction::Transaction;
use crate::model::{Error, Files, LogEntry, LogKind, MadeBy, Rejection, Result, Sources, files, paths};
use crate::store::{generations, sources};

#[derive(Debug, Clone, PartialEq)]
pub enum SeedOutcome {
    /// It is current now, as this generation.
    Applied(u32),
    /// It was applied or rejected before, or it changes nothing.
    Unchanged,
    /// It waits for a later launch: `safe_mode` or `proposal_pending`.
    Waiting(&'static str),
    Rejected(Box<Rejection>),
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// The hash of the last seed that was applied or rejected.
    last_tried: String,
    /// Every version of each file that a seed has brought. A file that is none of them was changed by somebody.
    shipped: BTreeMap<String, BTreeSet<String>>,
}

/// Installs and updates the starter apps.
#[derive(Clone)]
pub struct Seeder(pub(crate) Lifecycle);

impl Seeder {
    /// Passes the seed through the pipeline, and makes it current without approval.
    pub fn apply(&self, seed: &Sources) -> Result<SeedOutcome> {
        let hashes: Files =
            seed.iter().map(|(path, text)| (path.clone(), files::hash([files::normalise(text)]))).collect();
        let hash = files::hash_files(&hashes);
        let mut record: Record = self.0.database().read(|db| documents::get(db, SEED))?.unwrap_or_default();
        if record.last_tried == hash {
            return Ok(SeedOutcome::Unchanged);
        }
        self.0.await_rebuild();
        if let Some(reason) = self.0.transact(|tx| reason_to_wait(tx))? {
            return Ok(SeedOutcome::Waiting(reason));
        }

        let seed = self.0.database().write(|db| sources::put_all(db, seed))?;
        let parent = self.0.current();
        let before = record.shipped.clone();
        let files = merge(&parent.contents.files, &seed, &mut record.shipped);
        record.last_tried = hash;
        if files == parent.contents.files {
            self.0.database().write(|db| documents::put(db, SEED, &record))?;
            return Ok(SeedOutcome::Unchanged);
        }

        let rationale = if before.is_empty() { "Starter apps" } else { "Newer starter apps" };
        let examined = match self.0.examine(&parent, files, rationale, &Rules::Strict(Author::Seed)) {
            Err(Error::Rejected(rejection)) => Err(rejection),
            examined => Ok(examined?),
        };
        self.0.transact(|tx| {
            let overtaken = (tx.current.number != parent.number).then_some("proposal_pending");
            if let Some(reason) = reason_to_wait(tx)?.or(overtaken) {
                return Ok(SeedOutcome::Waiting(reason));
            }
            let outcome = match examined.map(|examined| tx.record(examined)) {
                Ok(recorded) => recorded?,
                Err(rejection) => Err(rejection),
            };
            let outcome = match outcome {
                Ok(number) => {
                    generations::set_made_by(tx.db, number, MadeBy::Seed)?;
                    tx.activate(number, tx.keeper.probation.is_none())?;
                    SeedOutcome::Applied(number)
                }
                Err(rejection) => {
                    record.shipped = before;
                    let message = format!("The starter apps were not installed. {rejection}");
                    tx.log(LogEntry::new(LogKind::LoadFailed, parent.number, &message))?;
                    SeedOutcome::Rejected(rejection)
                }
            };
            documents::put(tx.db, SEED, &record)?;
            Ok(outcome)
        })
    }
}

fn reason_to_wait(tx: &Transaction<'_>) -> Result<Option<&'static str>> {
    let pending = generations::pending(tx.db)?.map(|_| "proposal_pending");
    Ok(tx.keeper.safe_mode.as_ref().map(|_| "safe_mode").or(pending))
}

/// Replaces or removes only the files that nobody changed, and adds only those that nobody deleted.
fn merge(current: &Files, seed: &Files, shipped: &mut BTreeMap<String, BTreeSet<String>>) -> Files {
    let is_untouched =
        |path: &str, source: &String| shipped.get(path).is_some_and(|versions| versions.contains(source));
    let has_folder = |paths: &mut dyn Iterator<Item = &String>, folder: &str| {
        paths.map(|path| paths::folder(path)).any(|other| other == folder)
    };
    // An app of the person's may have a name that the seed uses only now. The seed leaves that folder alone.
    let is_theirs = |folder: &str| {
        folder != paths::LIB
            && has_folder(&mut current.keys(), folder)
            && !has_folder(&mut shipped.keys(), folder)
    };
    let mut seed = seed.clone();
    seed.retain(|path, _| !is_theirs(paths::folder(path)));
    let seed = &seed;
    let mut merged = Files::new();
    let mut retired = Vec::new();
    for (path, source) in current {
        match (is_untouched(path, source), seed.get(path)) {
            (true, None) => retired.push(path),
            (true, Some(newer)) => _ = merged.insert(path.clone(), newer.clone()),
            (false, _) => _ = merged.insert(path.clone(), source.clone()),
        }
    }
    for (path, source) in seed.iter().filter(|(path, _)| !shipped.contains_key(*path)) {
        // A new file of an app that the person deleted would bring back a piece of it.
        let folder = paths::folder(path);
        let app_was_deleted = folder != paths::LIB
            && has_folder(&mut shipped.keys(), folder)
            && !has_folder(&mut current.keys(), folder);
        if !app_was_deleted {
            merged.entry(path.clone()).or_insert_with(|| source.clone());
        }
    }

    // What a seed took away, a later one may bring again.
    shipped.retain(|path, _| !retired.contains(&path));
    for (path, source) in seed {
        shipped.entry(path.clone()).or_default().insert(source.clone());
    }
    merged
}
