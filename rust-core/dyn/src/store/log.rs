//! The crash log: crashes, reverts, safe mode and load failures, each with its reason in plain words.

use graft_database::documents::Json;
use graft_sandbox::Crash;
use rusqlite::Connection;

use super::sources;
use crate::model::{CodeLine, Loaded, LogEntry, LogKind, Result, SCRUBBED};

pub(crate) fn append(db: &Connection, entry: LogEntry, at: i64) -> Result<LogEntry> {
    let id =
        db.prepare_cached("SELECT coalesce(max(id), 0) + 1 FROM log")?.query_row([], |row| row.get(0))?;
    let entry = LogEntry { id, at, ..entry };
    db.prepare_cached("INSERT INTO log (id, entry) VALUES (?1, ?2)")?.execute((id, Json(&entry)))?;
    Ok(entry)
}

/// Takes the app's own words out of its crashes, since they may quote its data. Their time and place stay.
pub(crate) fn scrub(db: &Connection, app: &str) -> Result<()> {
    db.execute(
        "UPDATE log SET entry = json_set(entry, '$.message', ?2)
         WHERE json_valid(entry) AND entry ->> 'kind' = 'crash' AND entry ->> 'app' = ?1",
        (app, SCRUBBED),
    )?;
    Ok(())
}

/// The entry for a crash, with the source around it.
pub(crate) fn of_crash(db: &Connection, loaded: &Loaded, app: &str, crash: &Crash) -> LogEntry {
    let path = &crash.place.path;
    let source = loaded.contents.files.get(path).and_then(|source| sources::get(db, path, source).ok());
    LogEntry {
        app: Some(app.into()),
        place: Some(crash.place.clone()),
        code: CodeLine::around(&source.unwrap_or_default(), crash.place.line),
        ..LogEntry::new(LogKind::Crash, loaded.number, &crash.to_string())
    }
}

/// Whether the app has been found near a limit since then.
pub(crate) fn was_near_limit(db: &Connection, app: &str, since: i64) -> Result<bool> {
    let mut found = db.prepare_cached(
        "SELECT 1 FROM log WHERE json_valid(entry)
         AND entry ->> 'kind' = 'near_limit' AND entry ->> 'app' = ?1 AND entry ->> 'at' > ?2",
    )?;
    Ok(found.exists((app, since))?)
}

/// The latest entries, newest first.
pub(crate) fn latest(db: &Connection, limit: u32) -> Result<Vec<LogEntry>> {
    read(db, "ORDER BY id DESC LIMIT ?1", limit.into())
}

/// The entries after that one, oldest first.
pub(crate) fn after(db: &Connection, id: i64) -> Result<Vec<LogEntry>> {
    read(db, "WHERE id > ?1 ORDER BY id", id)
}

fn read(db: &Connection, clauses: &str, parameter: i64) -> Result<Vec<LogEntry>> {
    let mut found = db.prepare_cached(&format!("SELECT entry FROM log {clauses}"))?;
    let entries: Vec<String> =
        found.query_map([parameter], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    // A newer Core, since rolled back, may have written a kind that this one does not know.
    Ok(entries.iter().filter_map(|entry| serde_json::from_str(entry).ok()).collect())
}
