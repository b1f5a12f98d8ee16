//! What a boot does about damage: it finds the generation to run, and tells the person of a rescue.

use graft_database::document_names::KEEPER;
use graft_database::{Failure, SetAside, documents};
use rusqlite::Connection;
use serde_json::value::RawValue;

use super::transaction::Transaction;
use crate::keeper::Keeper;
use crate::model::{Error, LogEntry, LogKind, Notice, NoticeKind, Result};
use crate::store::snapshots::Occasion;
use crate::store::{generations, notices};

/// None before the first boot. `may_be_lost`: one that makes no sense is none too, rather than damage.
pub(crate) fn stored_keeper(db: &Connection, may_be_lost: bool) -> Result<Option<Keeper>> {
    let senseless = || Error::Storage(Failure::Unreadable("it says which generation runs".into()));
    let read = || {
        let Some(json) = documents::get::<Box<RawValue>>(db, KEEPER)? else { return Ok(None) };
        let keeper: Keeper = serde_json::from_str(json.get()).map_err(|_| senseless())?;
        match generations::get(db, keeper.current) {
            Err(Error::NotFound(_)) => Err(senseless()),
            current => current.map(|_| Some(keeper)),
        }
    };
    match read() {
        Err(Error::Storage(Failure::Unreadable(_))) if may_be_lost => Ok(None),
        keeper => keeper,
    }
}

/// Makes a generation current after the Keeper's state was lost. A probation begins again,
/// since the count of boots that it refers to is lost.
pub fn resume(tx: &mut Transaction<'_>, generation: u32) -> Result<()> {
    generations::keep_probation(tx.db, generation, None)?;
    tx.switch_to(generation, false, Occasion::Revert(generation)).map(drop)
}

pub fn fail_to_load(tx: &mut Transaction<'_>, generation: u32, damage: &str) -> Result<()> {
    if tx.keeper.current != generation {
        return Ok(());
    }
    tx.log(LogEntry::new(LogKind::LoadFailed, generation, damage))?;
    if tx.keeper.probation.is_some() { tx.leave_corrupt(damage) } else { Ok(()) }
}

pub fn tell_of(tx: &mut Transaction<'_>, set_aside: &SetAside) -> Result<()> {
    let (message, generation) = (set_aside.tell(tx.db)?, tx.keeper.current);
    tx.log(LogEntry::new(LogKind::Storage, generation, &message))?;
    notices::post(tx.db, Notice::new(NoticeKind::Storage, message, generation))
}
