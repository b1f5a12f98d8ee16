//! The small error that shells see. The rich ones inside are converted here, and only here.

use graft_agent::AgentError;
use graft_database::OpenError;
use graft_dyn::{LogEntry, Rejection};

pub type Result<T, E = GraftError> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, thiserror::Error, uniffi::Error)]
pub enum GraftError {
    /// `code` is stable, and for programs; `text` is for the person.
    #[error("{text}")]
    Failed { code: String, text: String },
    #[error("{rejection}")]
    Rejected { rejection: Rejection },
    #[error("{}", entry.message)]
    Crashed { entry: LogEntry },
}

impl GraftError {
    pub fn new(code: &str, text: impl Into<String>) -> Self {
        Self::Failed { code: code.into(), text: text.into() }
    }

    pub fn code(&self) -> &str {
        match self {
            Self::Failed { code, .. } => code,
            Self::Rejected { .. } => "rejected",
            Self::Crashed { .. } => "crash",
        }
    }
}

impl From<graft_dyn::Error> for GraftError {
    fn from(error: graft_dyn::Error) -> Self {
        match error {
            graft_dyn::Error::Rejected(rejection) => Self::Rejected { rejection: *rejection },
            graft_dyn::Error::Crashed(entry) => Self::Crashed { entry: *entry },
            other => Self::new(other.code(), other.to_string()),
        }
    }
}

impl From<AgentError> for GraftError {
    fn from(error: AgentError) -> Self {
        Self::new(error.code(), error.to_string())
    }
}

impl From<OpenError> for GraftError {
    fn from(error: OpenError) -> Self {
        Self::new(if matches!(error, OpenError::Busy(_)) { "busy" } else { "storage" }, error.to_string())
    }
}

impl From<rusqlite::Error> for GraftError {
    fn from(error: rusqlite::Error) -> Self {
        graft_dyn::Error::from(error).into()
    }
}

/// What a shell's callback throws. Anything else that it throws becomes one too, rather than a panic.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum ShellError {
    #[error("{text}")]
    Failed { text: String },
}

impl From<uniffi::UnexpectedUniFFICallbackError> for ShellError {
    fn from(error: uniffi::UnexpectedUniFFICallbackError) -> Self {
        Self::Failed { text: error.reason }
    }
}
