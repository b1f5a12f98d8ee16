//! Imports a backup, in two parts. Preparing reads all of it and passes its apps through the pipeline, changing
//! nothing. Once the person has approved, one transaction brings in everything.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use graft_sandbox::plain_text;
use rusqlite::Connection;

use super::format::{self, Record, refuse};
use super::survey::Survey;
use crate::app::App;
use crate::error::{Error, Result};
use crate::generations::{self, Contents, Generation, GenerationStatus};
use crate::numbering::Numbers;
use crate::propose::{Examined, RATIONALE_BYTES, Rejection, Report};
use crate::snapshots::{self, Occasion};
use crate::sources::{self, Files};
use crate::switch::Step;
use crate::{Dyn, paths, reminders};

/// What the person is shown before approving.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct ImportPreview {
    /// Whole sentences: what it holds, and what it does to what is here.
    pub summary: Vec<String>,
    /// Its apps' tests, and the permissions that they gain.
    pub report: Report,
}

pub(crate) struct Prepared {
    path: PathBuf,
    pub sha256: String,
    pub detail: String,
    /// None if its apps are here already.
    examined: Option<Examined>,
}

impl Dyn {
    /// Follow it with an approval of `Subject::Import`.
    pub fn prepare_import(&self, path: &Path) -> Result<ImportPreview> {
        *self.0.import.lock() = None;
        let mut survey = Survey::default();
        let sha256 = format::read(path, |record| survey.take(record))?;
        let theirs = survey.current.ok_or_else(|| refuse("it is damaged: it names no current generation"))?;

        // The pipeline reads sources from the database. Unused, they change nothing that anyone can see.
        let wanted: HashSet<&String> = theirs.values().collect();
        self.0.database.write(|db| {
            format::read(path, |record| match record {
                Record::Source(text) if wanted.contains(&sources::hash([sources::normalise(&text)])) => {
                    sources::put_text(db, "A file", &text).map(drop)
                }
                _ => Ok(()),
            })
        })?;
        self.await_rebuild();
        let parent = self.0.state.lock().current.clone();
        let their_apps: BTreeSet<&str> =
            theirs.keys().map(|path| paths::folder(path)).filter(|app| *app != paths::LIB).collect();
        let mut files = parent.contents.files.clone();
        files.retain(|path, _| !their_apps.contains(paths::folder(path)));
        files.extend(theirs.clone());
        self.0.database.read(|db| sources::check_size(db, &files))?;
        let examined = (files != parent.contents.files)
            .then(|| self.examine(&parent, files, "Import a backup"))
            .transpose()?;
        if let Some(rejection) = examined.as_ref().and_then(Examined::rejection) {
            return Err(Error::Rejected(Box::new(rejection.clone())));
        }

        let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let detail =
            format!("{} and {}", count(their_apps.len(), "app"), count(survey.conversations, "conversation"));
        let mut summary = vec![format!("The backup holds {detail}.")];
        summary.extend(self.effects_of_import(
            &parent.contents,
            examined.as_ref(),
            &survey.apps_with_data,
        )?);
        summary
            .push("Other apps and conversations stay as they are. Keys and secrets are in no backup.".into());
        let report = examined.as_ref().map(|examined| examined.report().clone()).unwrap_or_default();
        *self.0.import.lock() = Some(Prepared { path: path.into(), sha256, detail, examined });
        Ok(ImportPreview { summary, report })
    }

    /// Names each app here whose code would change, through `lib/` too, and each whose data would, removed ones too.
    fn effects_of_import(
        &self,
        here: &Contents,
        examined: Option<&Examined>,
        their_data: &BTreeSet<String>,
    ) -> Result<Vec<String>> {
        let title = |name: &str| here.apps.get(name).map_or(name.into(), |app| app.manifest.title.clone());
        let after = examined.map_or(&here.apps, Examined::apps);
        let changes = |(name, app): &(&String, &Arc<App>)| {
            after.get(*name).is_none_or(|after| after.digest != app.digest)
        };
        let code: Vec<String> = here.apps.iter().filter(changes).map(|(name, _)| title(name)).collect();
        let stored = self.stored_data()?.into_iter().filter(|stored| their_data.contains(&stored.app));
        let data: Vec<String> = stored.map(|stored| title(&stored.app)).collect();
        let sentences = [
            (!code.is_empty()).then(|| format!("It changes the code of {}.", code.join(", "))),
            (!data.is_empty())
                .then(|| format!("It replaces the data of {}, which is snapshotted first.", data.join(", "))),
        ];
        Ok(sentences.into_iter().flatten().collect())
    }
}

/// Where the next value or message goes.
enum Destination {
    Nowhere,
    Data(String),
    Snapshot(i64),
    Conversation(i64),
}

impl Prepared {
    pub fn carry_out(mut self, step: &mut Step<'_>, numbers: &Numbers) -> Result<()> {
        let (db, now) = (step.db, step.now.wall_ms);
        step.builds.forget_failures();
        let mut destination = Destination::Nowhere;
        let mut parent = 0;
        // What was here before is not brought in a second time.
        let last_id = |table| {
            db.query_row(&format!("SELECT coalesce(max(id), 0) FROM {table}"), [], |row| row.get::<_, i64>(0))
        };
        let (last_snapshot, last_conversation) = (last_id("snapshots")?, last_id("conversations")?);
        let sha256 = format::read(&self.path, |record| {
            match (record, &destination) {
                (Record::Source(text), _) => _ = sources::put_text(db, "A file", &text)?,
                (Record::Generation { rationale, created_at, files }, _) => {
                    parent = add_to_history(db, numbers, parent, &rationale, created_at, files)?
                }
                // After the history, so as to be the newest generation; before the data, so that the switch
                // snapshots the person's own.
                (Record::Current(_), _) => {
                    if let Some(examined) = self.examined.take() {
                        let recorded = examined.renumbered(numbers.take(db)?).record(step)?;
                        // An error undoes the record, so its number must not be shown.
                        let number = recorded.map_err(|rejection| {
                            Error::Rejected(Box::new(Rejection { generation: None, ..*rejection }))
                        })?;
                        step.activate(number, false)?;
                    }
                }
                (Record::Data { app }, _) => {
                    snapshots::make_way(db, &app, Occasion::Import, now)?;
                    destination = Destination::Data(app);
                }
                (Record::Snapshot { app, taken_at, reason }, _) => {
                    let add = "INSERT INTO snapshots (app, taken_at, reason, bytes) SELECT ?1, ?2, ?3, 0
                               WHERE NOT EXISTS (SELECT 1 FROM snapshots WHERE app = ?1 AND taken_at = ?2 AND reason = ?3 AND id <= ?4)";
                    let added = db.execute(add, (app, taken_at, plain_text(&reason, 100), last_snapshot))?;
                    destination = if added > 0 {
                        Destination::Snapshot(db.last_insert_rowid())
                    } else {
                        Destination::Nowhere
                    };
                }
                (Record::Value(key, json), Destination::Data(app)) => {
                    db.prepare_cached(
                        "INSERT OR IGNORE INTO app_data (app, key, value) VALUES (?1, ?2, ?3)",
                    )?
                    .execute((app, key, json))?;
                }
                (Record::Value(key, json), Destination::Snapshot(id)) => {
                    db.prepare_cached("UPDATE snapshots SET bytes = bytes + ?2 WHERE id = ?1")?
                        .execute((id, key.len() + json.len()))?;
                    db.prepare_cached(
                        "INSERT OR IGNORE INTO snapshot_data (snapshot, key, value) VALUES (?1, ?2, ?3)",
                    )?
                    .execute((id, key, json))?;
                }
                (Record::Paused { app }, _) => step.set_paused(&app, true)?,
                (Record::Reminder { app, schedule }, _) => reminders::save(db, &app, &schedule)?,
                (Record::Conversation { title, updated_at }, _) => {
                    let add = "INSERT INTO conversations (title, updated_at) VALUES (?1, ?2)";
                    db.execute(add, (title, updated_at))?;
                    destination = Destination::Conversation(db.last_insert_rowid());
                }
                (Record::Message { created_at, body }, Destination::Conversation(id)) => {
                    db.prepare_cached(
                        "INSERT INTO messages (conversation, created_at, body) VALUES (?1, ?2, ?3)",
                    )?
                    .execute((id, created_at, body))?;
                }
                (Record::Value(..) | Record::Message { .. } | Record::End { .. }, _) => {}
            }
            Ok(())
        })?;
        if sha256 != self.sha256 {
            return Err(refuse("it has changed since it was checked"));
        }
        drop_doubled_conversations(db, last_conversation)
    }
}

/// Those after `last_here` came with the backup. One stays if its twin here has lost messages to damage.
fn drop_doubled_conversations(db: &Connection, last_here: i64) -> Result<()> {
    let doubled = "DELETE FROM conversations AS theirs WHERE id > ?1 AND EXISTS (
        SELECT 1 FROM conversations AS ours
        WHERE ours.id <= ?1 AND ours.title = theirs.title AND ours.updated_at = theirs.updated_at
        AND (SELECT count(*) FROM messages WHERE conversation = ours.id)
            >= (SELECT count(*) FROM messages WHERE conversation = theirs.id))";
    Ok(db.execute(doubled, [last_here]).map(drop)?)
}

/// It can be read, and an app can be taken back to it through the pipeline. It cannot be reverted to, since it
/// was never checked on this phone.
fn add_to_history(
    db: &Connection,
    numbers: &Numbers,
    parent: u32,
    rationale: &str,
    created_at: i64,
    files: Files,
) -> Result<u32> {
    let rationale = plain_text(rationale, RATIONALE_BYTES);
    let mut known =
        db.prepare_cached("SELECT max(number) FROM generations WHERE rationale = ?1 AND created_at = ?2")?;
    let known: Option<u32> = known.query_row((&rationale, created_at), |row| row.get(0))?;
    if let Some(known) =
        known.filter(|known| generations::files(db, *known).is_ok_and(|known| known == files))
    {
        return Ok(known);
    }
    let number = numbers.take(db)?;
    let generation = Generation {
        number,
        parent: Some(parent),
        status: GenerationStatus::Superseded,
        rationale,
        created_at,
    };
    generations::insert(db, &generation, &Contents { files, ..Contents::default() }, &Report::default())
        .map(|()| number)
}
