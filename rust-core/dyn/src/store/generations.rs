//! The stored generations: what each holds, its status, and its line of ancestors.

use std::collections::BTreeMap;

use graft_database::documents::{IfKnown, Json};
use parking_lot::Mutex;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, ToSql};
use serde::Deserialize;

use super::numbering;
use crate::keeper::Probation;
use crate::model::{
    Apps, Contents, Error, Files, Generation, GenerationStatus, Loaded, MadeBy, Report, Result,
};

impl ToSql for GenerationStatus {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.name().into())
    }
}

impl FromSql for GenerationStatus {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(|_| FromSqlError::InvalidType)
    }
}

const SELECT: &str = "SELECT number, parent, status, rationale, created_at FROM generations";

fn from_row(row: &Row<'_>) -> rusqlite::Result<Generation> {
    let (number, parent, status, rationale, created_at) = row.try_into()?;
    Ok(Generation { number, parent, status, rationale, created_at })
}

fn not_found(number: u32) -> Error {
    Error::NotFound(format!("generation {number}"))
}

pub(crate) fn get(db: &Connection, number: u32) -> Result<Generation> {
    let mut one = db.prepare_cached(&format!("{SELECT} WHERE number = ?1"))?;
    one.query_row([number], from_row).optional()?.ok_or_else(|| not_found(number))
}

fn column<T: serde::de::DeserializeOwned>(db: &Connection, number: u32, name: &'static str) -> Result<T> {
    let mut one = db.prepare_cached(&format!("SELECT {name} FROM generation_contents WHERE number = ?1"))?;
    match one.query_row([number], |row| row.get(0)).optional() {
        Ok(found) => found.map(|Json(value)| value).ok_or_else(|| not_found(number)),
        Err(rusqlite::Error::FromSqlConversionFailure(..)) => {
            Err(Error::LoadFailed(format!("The record of generation {number} is damaged.")))
        }
        Err(error) => Err(error.into()),
    }
}

pub(crate) fn files(db: &Connection, number: u32) -> Result<Files> {
    column(db, number, "files")
}

pub(crate) fn apps(db: &Connection, number: u32) -> Result<Apps> {
    column(db, number, "apps")
}

pub(crate) fn report(db: &Connection, number: u32) -> Result<Report> {
    column(db, number, "report")
}

/// Each app's digest.
pub(crate) fn digests(db: &Connection, number: u32) -> Result<BTreeMap<String, String>> {
    #[derive(Deserialize)]
    struct Version {
        digest: String,
    }
    let apps: BTreeMap<String, Version> = column(db, number, "apps")?;
    Ok(apps.into_iter().map(|(name, version)| (name, version.digest)).collect())
}

pub(crate) fn made_by(db: &Connection, number: u32) -> Result<Option<MadeBy>> {
    let mut name = db.prepare_cached("SELECT made_by FROM generations WHERE number = ?1")?;
    let name: Option<String> = name.query_row([number], |row| row.get(0))?;
    Ok(name.and_then(|name| name.parse().ok()))
}

pub(crate) fn set_made_by(db: &Connection, number: u32, maker: MadeBy) -> Result<()> {
    db.execute("UPDATE generations SET made_by = ?2 WHERE number = ?1", (number, <&str>::from(maker)))?;
    Ok(())
}

pub(crate) fn contents(db: &Connection, number: u32) -> Result<Contents> {
    Ok(Contents { files: files(db, number)?, apps: apps(db, number)? })
}

pub(crate) fn insert(
    db: &Connection,
    generation: &Generation,
    contents: &Contents,
    report: &Report,
) -> Result<()> {
    let Generation { number, parent, status, rationale, created_at } = generation;
    db.prepare_cached(
        "INSERT INTO generations (number, parent, status, rationale, created_at) VALUES (?1, ?2, ?3, ?4, ?5)",
    )?
    .execute((number, parent, status, rationale, created_at))?;
    db.prepare_cached(
        "INSERT INTO generation_contents (number, files, apps, report) VALUES (?1, ?2, ?3, ?4)",
    )?
    .execute((number, Json(&contents.files), Json(&contents.apps), Json(report)))?;
    numbering::note_recorded(db)
}

/// Takes out of every report what may quote the app's data.
pub(crate) fn scrub_reports(db: &Connection, app: &str) -> Result<()> {
    let mut quoting = db.prepare("SELECT number FROM generation_contents WHERE instr(report, ?1)")?;
    let quoting: Vec<u32> =
        quoting.query_map([format!("\"{app}/")], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    for number in quoting {
        let report = report(db, number).unwrap_or_default().without_data_of(app);
        db.execute("UPDATE generation_contents SET report = ?2 WHERE number = ?1", (number, Json(report)))?;
    }
    Ok(())
}

pub(crate) fn highest(db: &Connection) -> Result<u32> {
    Ok(db.prepare_cached("SELECT max(number) FROM generations")?.query_row([], |row| row.get(0))?)
}

pub(crate) fn set_status(db: &Connection, number: u32, status: GenerationStatus) -> Result<()> {
    db.prepare_cached("UPDATE generations SET status = ?2 WHERE number = ?1")?.execute((number, status))?;
    Ok(())
}

pub(crate) fn pending(db: &Connection) -> Result<Option<u32>> {
    let mut candidate = db.prepare_cached("SELECT number FROM generations WHERE status = 'candidate'")?;
    Ok(candidate.query_row([], |row| row.get(0)).optional()?)
}

pub(crate) fn supersede_pending(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("UPDATE generations SET status = 'superseded' WHERE status = 'candidate'")?)
}

/// Whether a proposal that began after this one has passed already.
pub(crate) fn is_overtaken(db: &Connection, number: u32) -> Result<bool> {
    Ok(db
        .prepare_cached("SELECT 1 FROM generations WHERE number > ?1 AND status != 'rejected'")?
        .exists([number])?)
}

/// How far a generation's probation had come when another replaced it.
pub(crate) fn kept_probation(db: &Connection, number: u32) -> Result<Option<Probation>> {
    let mut kept = db.prepare_cached("SELECT probation FROM generations WHERE number = ?1")?;
    Ok(kept
        .query_row([number], |row| row.get::<_, Option<IfKnown<Probation>>>(0))?
        .and_then(|IfKnown(probation)| probation))
}

pub(crate) fn keep_probation(db: &Connection, number: u32, probation: Option<&Probation>) -> Result<()> {
    db.prepare_cached("UPDATE generations SET probation = ?2 WHERE number = ?1")?
        .execute((number, probation.map(Json)))?;
    Ok(())
}

/// The nearest ancestor that `accept` takes, or else generation 0.
pub(crate) fn nearest_ancestor(
    db: &Connection,
    of: u32,
    mut accept: impl FnMut(&Generation) -> bool,
) -> Result<u32> {
    let mut generation = get(db, of)?;
    while let Some(parent) = generation.parent {
        generation = get(db, parent)?;
        if accept(&generation) {
            break;
        }
    }
    Ok(generation.number)
}

pub(crate) fn last_proven_ancestor(db: &Connection, of: u32) -> Result<u32> {
    nearest_ancestor(db, of, |ancestor| ancestor.status == GenerationStatus::Proven)
}

/// Newest first, and 0 last.
pub(crate) fn all(db: &Connection) -> Result<Vec<Generation>> {
    let mut all = db.prepare_cached(&format!("{SELECT} ORDER BY number DESC"))?;
    Ok(all.query_map([], from_row)?.collect::<rusqlite::Result<_>>()?)
}

/// Takes over from `before` the bytecode of apps that did not change.
pub(crate) fn load(db: &Connection, number: u32, before: &Loaded) -> Result<Loaded> {
    let contents = contents(db, number)?;
    let mut programs = before.programs.lock().clone();
    programs.retain(|digest, _| contents.apps.values().any(|app| app.digest == *digest));
    Ok(Loaded { programs: Mutex::new(programs), ..Loaded::new(number, contents) })
}

/// The generations that brought a version of the app other than the one of that digest, newest first.
pub(crate) fn other_versions(db: &Connection, app: &str, digest: Option<&str>) -> Result<Vec<Generation>> {
    let mut versions = db.prepare_cached(
        "SELECT min(number) FROM generations JOIN generation_contents USING (number), json_each(apps)
         WHERE status IN ('probation', 'proven', 'reverted') AND key = ?1 AND value ->> 'digest' IS NOT ?2
         GROUP BY value ->> 'digest' ORDER BY 1 DESC",
    )?;
    versions.query_map((app, digest), |row| row.get(0))?.map(|number| get(db, number?)).collect()
}

/// The newest generation that has the app and was approved. One that was reverted counts only if no other does.
pub(crate) fn last_with(db: &Connection, app: &str) -> Result<Option<u32>> {
    let mut last = db.prepare_cached(
        "SELECT number FROM generations JOIN generation_contents USING (number), json_each(apps)
         WHERE status IN ('probation', 'proven', 'reverted') AND key = ?1 ORDER BY status = 'reverted', number DESC LIMIT 1",
    )?;
    Ok(last.query_row([app], |row| row.get(0)).optional()?)
}

/// Every app that was ever approved.
pub(crate) fn app_names(db: &Connection) -> Result<Vec<String>> {
    let mut names = db.prepare_cached(
        "SELECT DISTINCT key FROM generations JOIN generation_contents USING (number), json_each(apps)
         WHERE status IN ('probation', 'proven', 'reverted') ORDER BY key",
    )?;
    Ok(names.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// The best guess at what ran, without the Keeper's state: the newest that was approved, not reverted, and loads.
pub(crate) fn last_active(db: &Connection) -> Result<Option<u32>> {
    let mut active = db.prepare(
        "SELECT number FROM generations WHERE status IN ('probation', 'proven') AND number > 0 ORDER BY number DESC",
    )?;
    let active: Vec<u32> = active.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    Ok(active.into_iter().find(|number| contents(db, *number).is_ok()))
}

/// The pending candidate. It is an error if there is none, or it is not the one `named`.
pub(crate) fn require_pending(db: &Connection, named: Option<u32>) -> Result<u32> {
    match (pending(db)?, named) {
        (Some(pending), named) if named.is_none_or(|named| named == pending) => Ok(pending),
        (_, Some(named)) => {
            let status = get(db, named).map_or("unknown", |generation| generation.status.name());
            Err(Error::NotPending(format!(
                "Generation {named} is not waiting for approval: its status is {status}."
            )))
        }
        (_, None) => Err(Error::NotPending("No proposal is waiting for approval.".into())),
    }
}
