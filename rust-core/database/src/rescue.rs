//! Copies the rows that can still be read out of a damaged database, which it does not change.

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, Row, Statement, params_from_iter};
use serde::{Deserialize, Serialize};

use crate::document_names::{
    BUILDS, EARLIER_NOTICES, EXCERPT, GRANTS, NOTICE, REPLACED_APP, REVERTED_APPS, SEED, SET_ASIDE,
    TOLD_TO_AGENT,
};
use crate::folder::{DATABASE, Folder};
use crate::opening::{PAGE_BYTES, leave_as_found};
use crate::{Failure, documents};

/// Each with what holds for a sound row. The other tables are made again from these.
const TABLES: [(&str, &str); 19] = [
    ("documents", "json_valid(json)"),
    ("sources", "true"),
    ("staged", "true"),
    (
        "generations",
        "status IN ('rejected', 'candidate', 'superseded', 'discarded', 'probation', 'proven', 'reverted')
         AND number BETWEEN 0 AND 2147483647",
    ),
    ("generation_contents", "json_valid(files) AND json_valid(apps) AND json_valid(report)"),
    ("log", "json_valid(entry)"),
    ("app_data", "json_valid(value)"),
    ("snapshots", "true"),
    ("snapshot_data", "json_valid(value)"),
    ("chunks", "true"),
    ("app_snapshots", "json_valid(chunks) AND json_valid(coalesce(reminders, 'null'))"),
    ("files", "bytes >= 0"),
    ("reminders", "json_valid(schedule)"),
    ("jobs", "json_valid(progress)"),
    ("conversations", "true"),
    ("messages", "json_valid(body)"),
    ("queued_messages", "true"),
    ("tool_outputs", "true"),
    ("spending", "tokens >= 0"),
];

/// Past damage, so many rowids are tried one by one. Then the stride doubles.
const SINGLE_STEPS: u32 = 2_000;

/// What became of a damaged database. The rescued one holds this until the person has been told.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub folder: String,
    pub rescued_rows: u64,
}

impl SetAside {
    pub fn untold(db: &Connection) -> rusqlite::Result<Option<Self>> {
        documents::get(db, SET_ASIDE)
    }

    /// Gives the words for the person. Store them in the same transaction.
    pub fn tell(&self, db: &Connection) -> rusqlite::Result<String> {
        documents::delete(db, SET_ASIDE)?;
        let rescue = match self.rescued_rows {
            0 => "Nothing in it could be read, so Graft has started afresh.",
            _ => {
                "All that could still be read was kept, but some apps, data or conversations may be missing."
            }
        };
        Ok(format!(
            "Graft's database was damaged. It was not deleted, but set aside in {}. {rescue} \
             If you have a backup, you can import it.",
            self.folder
        ))
    }
}

pub fn copy(folder: &Folder, fresh: &mut Connection) -> Result<(), Failure> {
    fresh.execute_batch("PRAGMA foreign_keys = OFF")?;
    let fresh = fresh.transaction()?;
    let before = count_rows(&fresh)?;
    // SQLite would take a shorter file for a new database, and delete its WAL.
    if folder.size(DATABASE)?.is_some_and(|size| size >= PAGE_BYTES as u64)
        && let Some(damaged) = unless_damaged(open_to_read(folder))?
    {
        for (table, sound) in TABLES {
            copy_table(&damaged, &fresh, table, sound)?;
        }
    }
    fresh.execute_batch(include_str!("rescue.sql"))?;
    forget_stale_documents(&fresh)?;
    let set_aside = SetAside {
        folder: folder.next_aside()?.display().to_string(),
        rescued_rows: count_rows(&fresh)?.saturating_sub(before),
    };
    documents::put(&fresh, SET_ASIDE, &set_aside)?;
    Ok(fresh.commit()?)
}

/// These speak of rows that may be lost, and whose numbers may be given again.
fn forget_stale_documents(db: &Connection) -> rusqlite::Result<()> {
    for name in [BUILDS, EXCERPT, NOTICE, EARLIER_NOTICES, REPLACED_APP, REVERTED_APPS, TOLD_TO_AGENT] {
        documents::delete(db, name)?;
    }
    db.execute("DELETE FROM documents WHERE name LIKE ?1 || '%'", [GRANTS])?;
    let has_generations = db.prepare("SELECT 1 FROM generations WHERE number > 0")?.exists([])?;
    if has_generations { Ok(()) } else { documents::delete(db, SEED) }
}

fn open_to_read(folder: &Folder) -> rusqlite::Result<Connection> {
    let damaged = Connection::open(folder.file(DATABASE))?;
    leave_as_found(&damaged, true)?;
    // `writable_schema` makes SQLite put up with a file that is shorter than its header says.
    damaged.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA query_only = ON; PRAGMA writable_schema = ON;
         PRAGMA cell_size_check = ON;",
    )?;
    Ok(damaged)
}

fn copy_table(damaged: &Connection, fresh: &Connection, table: &str, sound: &str) -> Result<(), Failure> {
    // The damaged file may be of an older schema, or of a newer one.
    let theirs = unless_damaged(column_names(damaged, table))?.unwrap_or_default();
    let mut shared = column_names(fresh, table)?;
    shared.retain(|name| theirs.contains(name));
    if shared.is_empty() {
        return Ok(());
    }
    let (columns, marks) = (shared.join(","), vec!["?"; shared.len()].join(","));
    let mut insert = fresh.prepare(&format!("INSERT INTO {table} ({columns}) VALUES ({marks})"))?;
    let select = format!("SELECT {columns}, rowid FROM {table} WHERE rowid >= ?1 AND {sound} ORDER BY rowid");
    let Some(mut select) = unless_damaged(damaged.prepare(&select))? else { return Ok(()) };

    let (mut from, mut failures) = (Some(0_i64), 0_u32);
    while let Some(first) = from {
        let mut rows = select.query([first])?;
        while let Some(next) = unless_damaged(rows.next())? {
            let Some(row) = next else { return Ok(()) };
            let rowid: i64 = row.get(insert.parameter_count())?;
            if rowid >= first {
                copy_row(row, &mut insert)?;
                (from, failures) = (Some(rowid), 0);
            }
        }
        failures += 1;
        let stride = 2_i64.checked_pow(failures.saturating_sub(SINGLE_STEPS));
        from = from.zip(stride).and_then(|(from, stride)| from.checked_add(stride));
    }
    Ok(())
}

fn column_names(db: &Connection, table: &str) -> rusqlite::Result<Vec<String>> {
    db.prepare("SELECT name FROM pragma_table_info(?1)")?.query_map([table], |row| row.get(0))?.collect()
}

/// A row that the schema refuses is left out.
fn copy_row(row: &Row<'_>, insert: &mut Statement<'_>) -> Result<(), Failure> {
    let values = (0..insert.parameter_count()).map(|column| row.get_ref(column));
    let values = values.collect::<rusqlite::Result<Vec<_>>>()?;
    if values.iter().any(|value| matches!(value, ValueRef::Text(text) if str::from_utf8(text).is_err())) {
        return Ok(());
    }
    unless_damaged(insert.execute(params_from_iter(values.into_iter().map(ToSqlOutput::Borrowed)))).map(drop)
}

fn count_rows(db: &Connection) -> rusqlite::Result<u64> {
    let count =
        |table| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u64>(0));
    TABLES.into_iter().map(|(table, _)| count(table)).sum()
}

/// A failure of the device ends the rescue, since a later one may save more.
fn unless_damaged<T>(result: rusqlite::Result<T>) -> Result<Option<T>, Failure> {
    match result.map_err(Failure::from) {
        Err(failure @ (Failure::Full | Failure::Device(_))) => Err(failure),
        result => Ok(result.ok()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Database;

    #[test]
    fn every_table_is_either_rescued_or_made_again() {
        let folder = tempfile::tempdir().unwrap();
        let tables =
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name";
        let mut tables: Vec<String> = (Database::open(folder.path()).unwrap())
            .read(|db| db.prepare(tables)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>())
            .unwrap();
        tables.retain(|table| TABLES.iter().all(|(rescued, _)| rescued != table));
        assert_eq!(
            tables,
            [
                "app_data_sizes",
                "app_data_states",
                "drawn_homes",
                "index_entries",
                "index_groups",
                "indexes",
                "modules"
            ]
        );
    }
}
