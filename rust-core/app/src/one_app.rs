//! What the person can do to one app and its data, and with a backup of them all.

use std::path::Path;

use graft_dyn::{AppReminder, Generation, ImportPreview, Proposal, Snapshot, StoredData};

use crate::Graft;
use crate::error::Result;

#[uniffi::export]
impl Graft {
    /// A paused app runs no screen, tool or reminder. It needs no approval.
    pub async fn set_paused(&self, app: String, paused: bool) -> Result<()> {
        self.core.blocking(move |core| core.dyn_.set_paused(&app, paused)).await
    }

    /// The generations that an app can be taken back to, newest first.
    pub async fn earlier_versions(&self, app: String) -> Result<Vec<Generation>> {
        self.core.blocking(move |core| core.dyn_.earlier_versions(&app)).await
    }

    /// Leaves the other apps as they are. It is approved like any proposal.
    pub async fn propose_take_back(&self, app: String, generation: u32) -> Result<Proposal> {
        self.core.blocking(move |core| core.dyn_.propose_take_back(&app, generation)).await
    }

    /// The app's data stays behind. It is approved like any proposal.
    pub async fn propose_removal(&self, app: String) -> Result<Proposal> {
        self.core.blocking(move |core| core.dyn_.propose_removal(&app)).await
    }

    /// Every app that has data, removed ones too. `Subject::DeleteData` deletes it.
    pub async fn stored_data(&self) -> Result<Vec<StoredData>> {
        self.core.blocking(|core| core.dyn_.stored_data()).await
    }

    /// Newest first. `Subject::Restore` restores one.
    pub async fn snapshots(&self, app: String) -> Result<Vec<Snapshot>> {
        self.core.blocking(move |core| core.dyn_.snapshots(&app)).await
    }

    pub async fn export_backup(&self, path: String) -> Result<()> {
        self.core.blocking(move |core| core.dyn_.export(Path::new(&path))).await
    }

    /// Checks a backup and tests its apps, changing nothing. `Subject::Import` then imports it, so keep the file until then.
    pub async fn prepare_import(&self, path: String) -> Result<ImportPreview> {
        self.core.blocking(move |core| core.dyn_.prepare_import(Path::new(&path))).await
    }

    /// Those that are still to come, soonest first.
    pub async fn reminders(&self) -> Result<Vec<AppReminder>> {
        self.core.blocking(|core| core.dyn_.reminders()).await
    }

    /// Gives the reminders to show now, each once. Call it at the overview's `next_reminder`. It runs no Dyn code.
    pub async fn take_due_reminders(&self) -> Result<Vec<AppReminder>> {
        self.core.blocking(|core| core.dyn_.take_due_reminders()).await
    }
}
