//! The stored indexes of large collections: made when a query first needs one, and kept at each commit.

use std::collections::HashMap;

use graft_database::documents::Json;
use graft_database::{Failure, Reader};
use graft_sandbox::collections::{Index, IndexEntry, Indexer, Shape, Span};
use rusqlite::{Connection, OptionalExtension, Result};

const MAKER: &str = env!("CARGO_PKG_VERSION");
/// Fewer rows are read faster than their index is kept.
const MIN_ROWS: usize = 100;
/// For one app. Each makes every write a little slower, and the oldest gives way.
const MAX_INDEXES: usize = 16;

/// The rows under the prefix `?2`. No UTF-8 has the byte FF.
const ROWS: &str = "FROM app_data WHERE app = ?1 AND key >= ?2 AND key < ?2 || CAST(x'ff' AS TEXT)";

pub(super) struct StoredIndex {
    pub database: Reader,
    pub id: i64,
}

impl StoredIndex {
    /// An index that has just gone would read as empty, which is worse than failing.
    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T, String> {
        let read = self.database.read(|db| {
            let mut kept = db.prepare_cached("SELECT 1 FROM indexes WHERE id = ?1 AND NOT is_stale")?;
            kept.exists([self.id])?.then(|| work(db)).transpose()
        });
        read.map_err(|error| Failure::from(error).to_string())?
            .ok_or_else(|| "The data has just been replaced.".into())
    }
}

impl Index for StoredIndex {
    fn is_kept(&self) -> bool {
        self.read(|_| Ok(())).is_ok()
    }

    fn count(&self, group: &[u8]) -> Result<usize, String> {
        let count = self.read(|db| {
            let mut count =
                db.prepare_cached("SELECT entries FROM index_groups WHERE index_id = ?1 AND key = ?2")?;
            count.query_row((self.id, group), |row| row.get(0)).optional()
        });
        Ok(count?.unwrap_or(0))
    }

    fn scan(&self, span: &Span, visit: &mut dyn FnMut(&IndexEntry) -> bool) -> Result<(), String> {
        let scan = |db: &Connection| {
            let mut entries = db.prepare_cached(&format!(
                "SELECT key, id, carried, text FROM index_entries WHERE index_id = ?1 AND key >= ?2 AND key < ?3
                 ORDER BY key {}",
                if span.reverse { "DESC" } else { "" }
            ))?;
            let mut rows = entries.query((self.id, &span.from, &span.to))?;
            // A search reads every entry, so they share one allocation.
            let mut entry = IndexEntry::default();
            while let Some(row) = rows.next()? {
                row.get_ref(0)?.as_blob()?.clone_into(&mut entry.key);
                for (column, text) in (1..).zip([&mut entry.id, &mut entry.carried, &mut entry.text]) {
                    row.get_ref(column)?.as_str()?.clone_into(text);
                }
                if !visit(&entry) {
                    break;
                }
            }
            Ok(())
        };
        self.read(scan)
    }
}

/// The id of the index of that shape, if it is up to date.
pub(super) fn find(db: &Connection, app: &str, shape: &Shape) -> Result<Option<i64>> {
    db.prepare_cached("SELECT id FROM indexes WHERE app = ?1 AND shape = ?2 AND maker = ?3 AND NOT is_stale")?
        .query_row((app, Json(shape), MAKER), |row| row.get(0))
        .optional()
}

pub(super) fn is_worthwhile(db: &Connection, app: &str, shape: &Shape) -> Result<bool> {
    db.prepare_cached(&format!("SELECT 1 {ROWS} LIMIT 1 OFFSET {MIN_ROWS}"))?.exists((app, &shape.prefix))
}

/// Gives its id.
pub(super) fn make(db: &Connection, app: &str, indexer: &Indexer) -> Result<i64> {
    let shape = &indexer.shape;
    if let Some(made_meanwhile) = find(db, app, shape)? {
        return Ok(made_meanwhile);
    }
    db.execute(
        "DELETE FROM indexes WHERE app = ?1 AND id NOT IN
         (SELECT id FROM indexes WHERE app = ?1 AND maker = ?2 AND NOT is_stale ORDER BY id DESC LIMIT ?3)",
        (app, MAKER, MAX_INDEXES - 1),
    )?;
    db.execute("INSERT INTO indexes (app, shape, maker) VALUES (?1, ?2, ?3)", (app, Json(shape), MAKER))?;
    let mut upkeep = Upkeep::new(db.last_insert_rowid());
    let mut rows = db.prepare_cached(&format!("SELECT key, value {ROWS}"))?;
    let mut rows = rows.query((app, &shape.prefix))?;
    while let Some(row) = rows.next()? {
        upkeep.replace(db, None, indexer.entry(&row.get::<_, String>(0)?, &row.get::<_, String>(1)?))?;
    }
    upkeep.finish(db)
}

/// Keeps an app's indexes through one transaction's writes.
pub(super) struct Keeping(Vec<(Indexer, Upkeep)>);

impl Keeping {
    /// Call it before the first write. Stale indexes go, since they may hold what has been deleted.
    pub fn begin(db: &Connection, app: &str) -> Result<Self> {
        db.prepare_cached("DELETE FROM indexes WHERE app = ?1 AND (is_stale OR maker != ?2)")?
            .execute((app, MAKER))?;
        let mut all = db.prepare_cached("SELECT id, shape FROM indexes WHERE app = ?1")?;
        let all: Vec<(i64, String)> = all.query_map([app], |row| row.try_into())?.collect::<Result<_>>()?;
        let open = |(id, shape): (i64, String)| {
            Some((Indexer::new(serde_json::from_str(&shape).ok()?).ok()?, Upkeep::new(id)))
        };
        Ok(Self(all.into_iter().filter_map(open).collect()))
    }

    /// Call it before the key is written.
    pub fn follow(&mut self, db: &Connection, app: &str, key: &str, after: Option<&str>) -> Result<()> {
        if !self.0.iter().any(|(indexer, _)| key.starts_with(&indexer.shape.prefix)) {
            return Ok(());
        }
        let mut before = db.prepare_cached("SELECT value FROM app_data WHERE app = ?1 AND key = ?2")?;
        let before: Option<String> = before.query_row((app, key), |row| row.get(0)).optional()?;
        for (indexer, upkeep) in &mut self.0 {
            let [before, after] = [before.as_deref(), after].map(|json| indexer.entry(key, json?));
            upkeep.replace(db, before, after)?;
        }
        Ok(())
    }

    /// Call it after the last write.
    pub fn finish(self, db: &Connection) -> Result<()> {
        self.0.into_iter().try_for_each(|(_, upkeep)| upkeep.finish(db).map(drop))
    }
}

/// The changes to one index.
struct Upkeep {
    id: i64,
    growth: HashMap<Vec<u8>, i64>,
    /// An entry was not where it should be, so the index must be made anew.
    is_amiss: bool,
}

impl Upkeep {
    fn new(id: i64) -> Self {
        Self { id, growth: HashMap::new(), is_amiss: false }
    }

    fn replace(
        &mut self,
        db: &Connection,
        before: Option<IndexEntry>,
        after: Option<IndexEntry>,
    ) -> Result<()> {
        if before == after {
            return Ok(());
        }
        if let Some(entry) = before {
            let mut delete =
                db.prepare_cached("DELETE FROM index_entries WHERE index_id = ?1 AND key = ?2")?;
            self.is_amiss |= delete.execute((self.id, &entry.key))? == 0;
            *self.growth.entry(entry.group().into()).or_default() -= 1;
        }
        if let Some(entry) = after {
            let mut insert = db.prepare_cached(
                "INSERT OR IGNORE INTO index_entries (index_id, key, id, carried, text)
                 VALUES (?1, ?2, ?3, ?4, ?5)",
            )?;
            self.is_amiss |=
                insert.execute((self.id, &entry.key, &entry.id, &entry.carried, &entry.text))? == 0;
            *self.growth.entry(entry.group().into()).or_default() += 1;
        }
        Ok(())
    }

    fn finish(self, db: &Connection) -> Result<i64> {
        let mut grow = db.prepare_cached(
            "INSERT INTO index_groups (index_id, key, entries) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET entries = entries + ?3",
        )?;
        let mut drop_if_empty =
            db.prepare_cached("DELETE FROM index_groups WHERE index_id = ?1 AND key = ?2 AND entries <= 0")?;
        for (group, growth) in self.growth.iter().filter(|(_, growth)| **growth != 0) {
            grow.execute((self.id, group, growth))?;
            drop_if_empty.execute((self.id, group))?;
        }
        db.prepare_cached("UPDATE indexes SET is_stale = ?2 WHERE id = ?1")?
            .execute((self.id, self.is_amiss))?;
        Ok(self.id)
    }
}
