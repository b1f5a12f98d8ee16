//! What the person can do to one app, leaving the others as they are: pause it, remove it, take it back.

use std::collections::BTreeSet;
use std::sync::Arc;

use graft_database::document_names::{PAUSED, REPLACED_APP};
use graft_database::documents;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::generations::{self, Generation};
use crate::propose::Proposal;
use crate::sources::Files;
use crate::switch::Step;
use crate::{Dyn, paths, reminders, staging};

/// The latest proposal that removes or takes back an app.
#[derive(Serialize, Deserialize)]
struct Replaced {
    generation: u32,
    app: String,
}

pub(crate) type Paused = Arc<BTreeSet<String>>;

pub(crate) fn paused(db: &Connection) -> Result<Paused> {
    Ok(documents::get(db, PAUSED)?.unwrap_or_default())
}

impl Step<'_> {
    pub fn set_paused(&mut self, app: &str, paused: bool) -> Result<()> {
        let apps = Arc::make_mut(&mut self.paused);
        _ = if paused { apps.insert(app.into()) } else { apps.remove(app) };
        Ok(documents::put(self.db, PAUSED, &self.paused)?)
    }
}

impl Dyn {
    /// A paused app runs no screen, tool or reminder. It needs no approval.
    pub fn set_paused(&self, app: &str, paused: bool) -> Result<()> {
        self.transact(|step| {
            step.current.app(app)?;
            if !paused && step.paused.contains(app) {
                reminders::pass_until(step.db, step.now.wall_ms, &self.0.clock.zone(), |other| other == app)?;
            }
            step.set_paused(app, paused)
        })
    }

    /// The generations that brought a version of the app other than the one that it has now, newest first.
    pub fn earlier_versions(&self, app: &str) -> Result<Vec<Generation>> {
        let current = self.0.state.lock().current.clone();
        let mut seen: BTreeSet<String> =
            current.contents.apps.get(app).map(|app| app.digest.clone()).into_iter().collect();
        self.0.database.read(|db| {
            let mut digests = db.prepare_cached(
                "SELECT number, value ->> 'digest' FROM generations JOIN generation_contents USING (number), json_each(apps)
                 WHERE status IN ('probation', 'proven', 'reverted') AND key = ?1 ORDER BY number",
            )?;
            let digests: Vec<(u32, String)> = digests.query_map([app], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
            let firsts: Vec<u32> = digests.into_iter().filter_map(|(number, digest)| seen.insert(digest).then_some(number)).collect();
            firsts.into_iter().rev().map(|number| generations::get(db, number)).collect()
        })
    }

    /// Its data stays behind.
    pub fn propose_removal(&self, app: &str) -> Result<Proposal> {
        let title = self.0.state.lock().current.app(app)?.manifest.title.clone();
        self.propose_in_place_of(app, Files::new(), &format!("Remove {title}"))
    }

    pub fn propose_take_back(&self, app: &str, generation: u32) -> Result<Proposal> {
        let mut then = self.0.database.read(|db| generations::contents(db, generation))?;
        then.files.retain(|path, _| {
            paths::folder(path) == app || then.apps.get(app).is_some_and(|app| app.lib.contains(path))
        });
        if then.files.is_empty() {
            return Err(Error::NotFound(format!("app \"{app}\" in generation {generation}")));
        }
        let title = then.apps.get(app).map_or(app, |app| &app.manifest.title);
        self.propose_in_place_of(app, then.files, &format!("Take {title} back to generation {generation}"))
    }

    /// Starts from the current generation, so that no staged edit of another app rides along. A file of `lib/` stays
    /// as it is if another app imports it.
    fn propose_in_place_of(&self, app: &str, mut replacement: Files, rationale: &str) -> Result<Proposal> {
        let apps = self.0.state.lock().current.contents.apps.clone();
        replacement
            .retain(|path, _| !apps.iter().any(|(name, other)| name != app && other.lib.contains(path)));
        let proposal = self.propose_files(rationale, |_, current| {
            let mut files = current.clone();
            files.retain(|path, _| paths::folder(path) != app);
            files.extend(replacement);
            Ok(files)
        })?;
        let replaced = Replaced { generation: proposal.generation.number, app: app.into() };
        self.0.database.write(|db| documents::put(db, REPLACED_APP, &replaced))?;
        Ok(proposal)
    }
}

/// Once an app's removal or taking back is approved, a staged edit of it would undo that with the next proposal.
pub(crate) fn drop_edits_of_replaced_app(db: &Connection, activated: u32) -> Result<()> {
    match documents::get(db, REPLACED_APP)? {
        Some(Replaced { generation, app }) if generation == activated => staging::drop_edits(db, &app),
        _ => Ok(()),
    }
}
