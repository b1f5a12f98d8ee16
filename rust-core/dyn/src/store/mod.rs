//! What Dyn keeps in the database, as functions over a connection. The caller owns the transaction.

pub mod builds;
pub mod data;
pub mod excerpt;
pub mod file_references;
pub mod generations;
pub mod history;
pub mod homes;
mod indexes;
pub mod jobs;
pub mod lineage;
pub mod log;
pub mod looks;
pub mod modules;
pub mod notices;
pub mod numbering;
pub mod reminders;
pub mod reverted;
pub mod snapshots;
pub mod sources;
pub mod staged;
