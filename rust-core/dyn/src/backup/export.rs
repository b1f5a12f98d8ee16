//! Writes a backup.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use rusqlite::{Connection, Params, Row};

use super::format::{self, Record, Writer};
use crate::error::{Error, Result};
use crate::running::SOUND_VALUE;
use crate::sources::Files;
use crate::{Dyn, State, generations, reminders, sources};

impl Dyn {
    /// The file appears whole or not at all, and replaces nothing but an earlier backup or an empty file.
    pub fn export(&self, path: &Path) -> Result<()> {
        let failed = |error: io::Error| {
            let cause = match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the storage is full".into(),
                _ => error.to_string(),
            };
            Error::Host(format!("The backup cannot be written to {}: {cause}.", path.display()))
        };
        // Replacing a link would leave the backup that it leads to as it was.
        let path = &if path.is_symlink() { path.canonicalize().map_err(failed)? } else { path.to_owned() };
        let there = fs::metadata(path).ok();
        if there
            .as_ref()
            .is_some_and(|there| !there.is_file() || (there.len() > 0 && !format::is_backup(path)))
        {
            return Err(Error::Exists(format!("{}, which is no backup,", path.display())));
        }
        // Always the same name, so that the next export takes away what a kill left.
        let unfinished = path.with_added_extension("graft-partial");
        let state = self.0.state.lock();
        let file = File::create(&unfinished).map_err(failed)?;
        let _some_disks_have_none = there.map(|there| file.set_permissions(there.permissions()));
        let written = Writer::new(&file).map_err(failed).and_then(|mut writer| {
            self.0.database.read(|db| {
                Export { db, write: &mut |record| writer.record(&record).map_err(failed) }.all(&state)
            })?;
            writer.finish().and_then(|()| fs::rename(&unfinished, path)).map_err(failed)
        });
        let _nothing_more_to_do = match written {
            // This makes the new name durable, where the folder's file system allows it.
            Ok(()) => File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all()),
            Err(_) => fs::remove_file(&unfinished),
        };
        written
    }
}

struct Export<'a> {
    db: &'a Connection,
    write: &'a mut dyn FnMut(Record) -> Result<()>,
}

impl Export<'_> {
    fn all(&mut self, state: &State) -> Result<()> {
        let mut written = HashSet::new();
        // A superseded generation with no record of its apps is one that an import brought.
        let history = "SELECT number, rationale, created_at FROM generations JOIN generation_contents USING (number)
                       WHERE (status IN ('probation', 'proven', 'reverted') OR (status = 'superseded' AND apps = '{}'))
                       AND number > 0 ORDER BY number";
        self.each(history, (), |export, row| {
            // A damaged piece of history must not cost the person the backup of all else.
            match generations::files(export.db, row.get(0)?)
                .and_then(|files| export.sources(&files, &mut written).map(|()| files))
            {
                Err(Error::LoadFailed(_)) => Ok(()),
                files => (export.write)(Record::Generation {
                    rationale: row.get(1)?,
                    created_at: row.get(2)?,
                    files: files?,
                }),
            }
        })?;
        self.sources(&state.current.contents.files, &mut written)?;
        (self.write)(Record::Current(state.current.contents.files.clone()))?;

        self.each("SELECT id, app, taken_at, reason FROM snapshots ORDER BY id", (), |export, row| {
            (export.write)(Record::Snapshot {
                app: row.get(1)?,
                taken_at: row.get(2)?,
                reason: row.get(3)?,
            })?;
            export.values("snapshot_data WHERE snapshot = ?1", [row.get::<_, i64>(0)?])
        })?;
        self.each("SELECT app FROM app_data_sizes", (), |export, row| {
            (export.write)(Record::Data { app: row.get(0)? })?;
            export.values("app_data WHERE app = ?1", [row.get::<_, String>(0)?])
        })?;
        state.paused.iter().try_for_each(|app| (self.write)(Record::Paused { app: app.clone() }))?;
        reminders::schedules(self.db)?
            .into_iter()
            .try_for_each(|(app, schedule)| (self.write)(Record::Reminder { app, schedule }))?;
        self.each("SELECT id, title, updated_at FROM conversations ORDER BY id", (), |export, row| {
            (export.write)(Record::Conversation { title: row.get(1)?, updated_at: row.get(2)? })?;
            let messages = "SELECT created_at, body FROM messages WHERE conversation = ?1 ORDER BY id";
            export.each(messages, [row.get::<_, i64>(0)?], |export, row| {
                (export.write)(Record::Message { created_at: row.get(0)?, body: row.get(1)? })
            })
        })
    }

    fn sources(&mut self, files: &Files, written: &mut HashSet<String>) -> Result<()> {
        for (path, source) in files {
            if !written.contains(source) {
                (self.write)(Record::Source(sources::get(self.db, path, source)?))?;
                written.insert(source.clone());
            }
        }
        Ok(())
    }

    fn values(&mut self, rows: &str, parameters: impl Params) -> Result<()> {
        let query = format!("SELECT key, {SOUND_VALUE} FROM {rows}");
        self.each(&query, parameters, |export, row| (export.write)(Record::Value(row.get(0)?, row.get(1)?)))
    }

    fn each(
        &mut self,
        query: &str,
        parameters: impl Params,
        mut visit: impl FnMut(&mut Self, &Row<'_>) -> Result<()>,
    ) -> Result<()> {
        let db = self.db;
        let mut query = db.prepare(query)?;
        let mut rows = query.query(parameters)?;
        while let Some(row) = rows.next()? {
            visit(self, row)?;
        }
        Ok(())
    }
}
