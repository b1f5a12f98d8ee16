//! A stored copy of the apps that work in the background, so that a boot for a job need not parse all the others.

use graft_database::document_names::EXCERPT;
use graft_database::documents;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use crate::model::{Contents, Loaded, Result};

/// It vouches that the Core of that fingerprint has parsed the record of that checksum, and built its apps.
#[derive(Serialize, Deserialize)]
struct Excerpt {
    fingerprint: String,
    checksum: u32,
    background: Contents,
}

/// A generation's files and apps, as their stored JSON.
struct Record {
    files: String,
    apps: String,
}

impl Record {
    fn read(db: &Connection, number: u32) -> Result<Option<Self>> {
        let mut one = db.prepare_cached("SELECT files, apps FROM generation_contents WHERE number = ?1")?;
        let texts = one.query_row([number], |row| Ok(row.get(0).ok().zip(row.get(1).ok()))).optional()?;
        Ok(texts.flatten().map(|(files, apps)| Self { files, apps }))
    }

    fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.files.as_bytes());
        hasher.update(self.apps.as_bytes());
        hasher.finalize()
    }

    fn parse(&self) -> serde_json::Result<Contents> {
        Ok(Contents { files: serde_json::from_str(&self.files)?, apps: serde_json::from_str(&self.apps)? })
    }
}

/// The generation, with its record parsed only when it is needed. None unless the stored excerpt vouches for it.
pub(crate) fn load(db: &Connection, number: u32, fingerprint: &str) -> Result<Option<Loaded>> {
    let excerpt: Option<Excerpt> = documents::get(db, EXCERPT).ok().flatten();
    let Some(excerpt) = excerpt.filter(|excerpt| excerpt.fingerprint == fingerprint) else { return Ok(None) };
    let record = Record::read(db, number)?.filter(|record| record.checksum() == excerpt.checksum);
    Ok(record.map(|record| {
        Loaded::deferred(number, excerpt.background, move || {
            record.parse().expect("this Core has parsed the same text before")
        })
    }))
}

/// Call it only for a generation that was just loaded, and whose apps have all been built.
pub(crate) fn save(db: &Connection, loaded: &Loaded, fingerprint: &str) -> Result<()> {
    let Some(record) = Record::read(db, loaded.number)? else { return Ok(()) };
    let (fingerprint, background) = (fingerprint.into(), loaded.background.clone());
    Ok(documents::put(db, EXCERPT, &Excerpt { fingerprint, checksum: record.checksum(), background })?)
}
