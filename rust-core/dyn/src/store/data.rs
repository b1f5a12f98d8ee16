//! What apps store, kept under their folder's name. No switch of generation touches it.

use std::cell::Cell;
use std::ops::Bound;

use graft_database::{Database, Failure, Reader};
use graft_sandbox::collections::{Index, Indexer};
use graft_sandbox::limits::{STORED_KEY, STORED_VALUE, check_json_nesting};
use graft_sandbox::{Clock, Committed, KeyRange, Writes};
use rusqlite::{Connection, OptionalExtension, params_from_iter};
use serde::de::IgnoredAny;

use super::indexes::{self, Keeping, StoredIndex};
use super::snapshots;
use crate::model::{Result, RunId};

/// A damaged value reads as null, which is the database's failure. Handed to the app, it would be the app's crash.
const SOUND_VALUE: &str = "CASE WHEN json_valid(value) THEN value END";

/// For one sandbox. Making an index costs the app no CPU time, so it must not be able to ask without end.
const MAX_INDEXES_MADE: u32 = 16;

/// One app's committed data, as a sandbox reads it.
pub(crate) struct AppData {
    database: Reader,
    app: String,
    indexes_made: Cell<u32>,
}

impl AppData {
    pub fn new(database: &Reader, app: &str) -> Self {
        Self { database: database.clone(), app: app.into(), indexes_made: Cell::new(0) }
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, String> {
        self.database.read(work).map_err(|error| Failure::from(error).to_string())
    }
}

impl Committed for AppData {
    fn get(&self, key: &str) -> Result<Option<String>, String> {
        self.read(|db| {
            let mut value = db
                .prepare_cached(&format!("SELECT {SOUND_VALUE} FROM app_data WHERE app = ?1 AND key = ?2"))?;
            value.query_row((&self.app, key), |row| row.get(0)).optional()
        })
    }

    fn scan(&self, range: &KeyRange, visit: &mut dyn FnMut(String, String) -> bool) -> Result<(), String> {
        let mut query = format!("SELECT key, {SOUND_VALUE} FROM app_data WHERE app = ?");
        let mut parameters = vec![&self.app];
        for (bound, comparison) in [(&range.from, ">"), (&range.to, "<")] {
            if let Bound::Included(key) | Bound::Excluded(key) = bound {
                let or_equal = if matches!(bound, Bound::Included(_)) { "=" } else { "" };
                query += &format!(" AND key {comparison}{or_equal} ?");
                parameters.push(key);
            }
        }
        query += if range.reverse { " ORDER BY key DESC" } else { " ORDER BY key" };
        self.read(|db| {
            let mut query = db.prepare_cached(&query)?;
            let mut rows = query.query(params_from_iter(parameters))?;
            while let Some(row) = rows.next()?
                && visit(row.get(0)?, row.get(1)?)
            {}
            Ok(())
        })
    }

    fn bytes(&self) -> Result<u64, String> {
        self.read(|db| stored_bytes(db, &self.app))
    }

    fn index(&self, indexer: &Indexer) -> Result<Option<Box<dyn Index>>, String> {
        let Self { database, app, indexes_made } = self;
        let mut id = self.read(|db| indexes::find(db, app, &indexer.shape))?;
        if id.is_none()
            && indexes_made.get() < MAX_INDEXES_MADE
            && self.read(|db| indexes::is_worthwhile(db, app, &indexer.shape))?
        {
            indexes_made.set(indexes_made.get() + 1);
            // The work is Graft's, and a sandbox is charged for its own thread. On a full disk the rows are scanned.
            let make = || database.write_derived(|db| indexes::make(db, app, indexer)).ok();
            id = std::thread::scope(|scope| {
                std::thread::Builder::new().spawn_scoped(scope, make).ok()?.join().ok()?
            });
        }
        Ok(id.map(|id| Box::new(StoredIndex { database: database.clone(), id }) as _))
    }
}

pub(crate) fn stored_bytes(db: &Connection, app: &str) -> rusqlite::Result<u64> {
    let mut size = db.prepare_cached("SELECT bytes FROM app_data_sizes WHERE app = ?1")?;
    Ok(size.query_row([app], |row| row.get(0)).optional()?.unwrap_or(0))
}

/// Holds a key and its JSON from outside the store, as from a backup, to what the store would have taken.
pub(crate) fn check_value(key: &str, json: &str) -> Result<(), String> {
    if key.len() > STORED_KEY || json.len() > STORED_VALUE {
        return Err("its data is past the limits of 4 KiB for a key and 4 MiB for a value".into());
    }
    check_json_nesting(json)?;
    serde_json::from_str::<IgnoredAny>(json)
        .map(drop)
        .map_err(|_| "it is damaged: a value is not JSON".into())
}

fn bytes_after(db: &Connection, app: &str, writes: &Writes) -> Result<u64> {
    let mut size =
        db.prepare_cached("SELECT octet_length(value) FROM app_data WHERE app = ?1 AND key = ?2")?;
    let mut bytes = stored_bytes(db, app)?;
    for (key, json) in writes {
        let old: Option<usize> = size.query_row((app, key), |row| row.get(0)).optional()?;
        let [old, new] =
            [old, json.as_ref().map(String::len)].map(|value| value.map_or(0, |value| key.len() + value));
        bytes = (bytes + new as u64).saturating_sub(old as u64);
    }
    Ok(bytes)
}

pub(crate) fn commit(
    database: &Database,
    app: &str,
    writes: &Writes,
    clock: &Clock,
    run: Option<RunId>,
) -> Result<()> {
    database.write(|db| {
        snapshots::before_write(db, app, clock, run)?;
        snapshots::before_resize(db, app, bytes_after(db, app, writes)?, clock.wall_ms())?;
        // An upsert, since `OR REPLACE` would skip the trigger that keeps the app's size.
        let mut set = db.prepare_cached(
            "INSERT INTO app_data (app, key, value) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3",
        )?;
        let mut delete = db.prepare_cached("DELETE FROM app_data WHERE app = ?1 AND key = ?2")?;
        let mut indexes = Keeping::begin(db, app)?;
        for (key, json) in writes {
            indexes.follow(db, app, key, json.as_deref())?;
            match json {
                Some(json) => set.execute((app, key, json))?,
                None => delete.execute((app, key))?,
            };
        }
        Ok(indexes.finish(db)?)
    })
}

/// The size of each app's data that has any.
pub(crate) fn sizes(db: &Connection) -> Result<Vec<(String, u64)>> {
    let mut sizes = db.prepare_cached("SELECT app, bytes FROM app_data_sizes WHERE bytes > 0")?;
    Ok(sizes.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}
