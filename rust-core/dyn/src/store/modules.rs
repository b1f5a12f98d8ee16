//! Stored bytecode, by path and content. A row that is damaged, or from another Core, is as good as absent.

use std::sync::Arc;

use graft_protocol::{Import, Mapping, Name};
use graft_sandbox::Module;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use crate::model::files::hash;
use crate::model::{Error, Result};

/// What must be known of a file to check its imports again without parsing it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Outline {
    pub imports: Vec<Import>,
    pub exports: Vec<String>,
    pub type_exports: Vec<String>,
    /// Each permission that it needs, with the name that needs it.
    pub needs: Vec<(String, Name)>,
    /// Each prop such as `onPress` that it gives a widget, with the widget's line.
    pub handlers: Vec<(u32, String)>,
    pub junk_spellings: Vec<String>,
}

pub struct Entry {
    pub path: String,
    pub source: String,
    pub fingerprint: String,
    pub outline: Outline,
    pub module: Arc<Module>,
}

impl Entry {
    pub fn save(&self, db: &Connection) -> Result<()> {
        let Self { path, source, fingerprint, outline, module } = self;
        let outline = serde_json::to_string(&(outline, &module.mappings, &module.javascript))
            .map_err(|error| Error::Host(error.to_string()))?;
        let checksum = hash([outline.as_bytes(), &module.bytecode]);
        db.prepare_cached(
            "INSERT OR REPLACE INTO modules (path, source, fingerprint, outline, checksum, bytecode)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        )?
        .execute((path, source, fingerprint, outline, checksum, &module.bytecode))?;
        Ok(())
    }
}

pub fn get(
    db: &Connection,
    path: &str,
    source: &str,
    fingerprint: &str,
) -> Result<Option<(Outline, Module)>> {
    let row: Option<(Vec<u8>, Vec<u8>, Vec<u8>)> = db
        .prepare_cached(
            "SELECT CAST(outline AS BLOB), CAST(checksum AS BLOB), bytecode FROM modules
             WHERE path = ?1 AND source = ?2 AND fingerprint = ?3",
        )?
        .query_row((path, source, fingerprint), |row| row.try_into())
        .optional()?;
    let intact = row.filter(|(outline, checksum, bytecode)| hash([outline, bytecode]).as_bytes() == checksum);
    Ok(intact.and_then(|(outline, _, bytecode)| {
        let (outline, mappings, javascript): (Outline, Vec<Mapping>, String) =
            serde_json::from_slice(&outline).ok()?;
        Some((outline, Module { bytecode, mappings, javascript }))
    }))
}

pub fn retain(db: &Connection, keep: impl Fn(&str, &str) -> bool) -> Result<()> {
    let mut all = db.prepare_cached("SELECT path, source FROM modules")?;
    let rows: Vec<(String, String)> =
        all.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    for (path, source) in rows.iter().filter(|(path, source)| !keep(path, source)) {
        db.prepare_cached("DELETE FROM modules WHERE path = ?1 AND source = ?2")?.execute((path, source))?;
    }
    Ok(())
}
