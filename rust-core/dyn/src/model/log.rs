//! An entry of the crash log.

use graft_sandbox::limits::CRASH_REPORT;
use graft_sandbox::{Place, plain_text};
use serde::{Deserialize, Serialize};

use super::CodeLine;

pub const SCRUBBED: &str = "The details were deleted with the app's data.";

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogKind {
    Crash,
    Reverted,
    SafeMode,
    LoadFailed,
    /// A damaged database was set aside.
    Storage,
    /// An app's data has grown near a limit.
    NearLimit,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub kind: LogKind,
    pub message: String,
    /// The one that crashed, was left, or failed to load.
    pub generation: u32,
    pub app: Option<String>,
    pub place: Option<Place>,
    /// The source around `place`.
    pub code: Vec<CodeLine>,
    /// Whether a crash counted towards a revert.
    pub counted: bool,
    /// Where a revert led.
    pub target: Option<u32>,
}

impl LogEntry {
    pub(crate) fn new(kind: LogKind, generation: u32, message: &str) -> Self {
        let message = plain_text(message, CRASH_REPORT - '…'.len_utf8());
        Self {
            id: 0,
            at: 0,
            kind,
            message,
            generation,
            app: None,
            place: None,
            code: Vec::new(),
            counted: false,
            target: None,
        }
    }
}
