//! What a shell does for the Core.

use crate::approval::{LockOutcome, LockPrompt};
use crate::error::{Result, ShellError};
use crate::tools::Question;

/// What only the operating system has.
#[uniffi::export(with_foreign)]
#[async_trait::async_trait]
pub trait Shell: Send + Sync {
    /// Shows the fingerprint, face or PIN prompt, and waits until it ends.
    async fn prompt_lock(&self, prompt: LockPrompt) -> Result<LockOutcome, ShellError>;

    /// Puts a question of the agent's to the person, and tells whether they allow it. It is dropped if the run stops.
    async fn ask(&self, question: Question) -> Result<bool, ShellError>;

    /// Tells whether notifications can be shown, asking the person the first time.
    async fn allow_notifications(&self) -> Result<bool, ShellError>;

    /// Finds the phone, asking the person the first time. The error's text is a whole sentence, for the app to show.
    async fn locate(&self) -> Result<Location, ShellError>;
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, uniffi::Record)]
pub struct Location {
    pub latitude: f64,
    pub longitude: f64,
    /// In metres.
    pub accuracy: f64,
}
