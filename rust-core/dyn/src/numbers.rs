//! Gives out the numbers of generations.
//!
//! A number is durable only with its generation. Nobody has seen it before that, so a proposal needs no commit to
//! take one.

use graft_database::documents;
use graft_database::names::LAST_GENERATION;
use parking_lot::Mutex;
use rusqlite::Connection;

use crate::Dyn;
use crate::error::Result;

#[derive(Default)]
pub(crate) struct Numbers {
    last_taken: Mutex<u32>,
}

impl Numbers {
    pub fn take(&self, db: &Connection) -> Result<u32> {
        let mut last_taken = self.last_taken.lock();
        *last_taken = last_recorded(db)?.max(*last_taken) + 1;
        Ok(*last_taken)
    }
}

impl Dyn {
    /// Its generation may still be in its selftests. 0 if this process has taken none.
    pub fn last_number_taken(&self) -> u32 {
        *self.0.numbers.last_taken.lock()
    }
}

pub(crate) fn note_recorded(db: &Connection) -> Result<()> {
    Ok(documents::put(db, LAST_GENERATION, &last_recorded(db)?)?)
}

/// A rescue may have lost either the document or the generation.
fn last_recorded(db: &Connection) -> Result<u32> {
    let highest: u32 =
        db.prepare_cached("SELECT max(number) FROM generations")?.query_row([], |row| row.get(0))?;
    Ok(documents::get(db, LAST_GENERATION)?.unwrap_or(0).max(highest))
}
