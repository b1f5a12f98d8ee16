//! What can go wrong outside a call to the model, in words for the person.

use crate::Provider;

#[derive(Debug, thiserror::Error)]
pub enum AgentError {
    #[error("{} needs an API key. Sign in with one, or set {}.", .0.title(), .0.key_variable())]
    NoKey(Provider),
    #[error("That API key is empty, or holds characters that no key has. Copy it again.")]
    BadKey,
    #[error("There is no key store here to keep the key in. Set {} instead.", .0.key_variable())]
    NoKeyStore(Provider),
    #[error("The key store cannot be used ({0}). Unlock it and try again.")]
    KeyStore(String),
    #[error("There is no provider called \"{0}\". Choose anthropic or compatible.")]
    UnknownProvider(String),
    #[error("The model has no name. Give the name that its provider uses for it.")]
    NoModelName,
    /// Never repeats the address, which may hold a password.
    #[error("The server's base URL {0}. Give one such as http://localhost:11434/v1.")]
    BadBaseUrl(&'static str),
    #[error("Network access cannot be set up: {0}")]
    HttpClient(String),
    #[error("There is no conversation {0}. Start a new one.")]
    NotFound(i64),
    #[error("The conversation cannot be read or saved ({0}). Check that there is free space.")]
    Storage(#[from] rusqlite::Error),
}

impl AgentError {
    /// A stable name for scripts to match on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoKey(_) => "no_key",
            Self::BadKey => "bad_key",
            Self::NoKeyStore(_) | Self::KeyStore(_) => "key_store",
            Self::UnknownProvider(_) | Self::NoModelName => "bad_model",
            Self::BadBaseUrl(_) => "bad_base_url",
            Self::HttpClient(_) => "network",
            Self::NotFound(_) => "not_found",
            Self::Storage(_) => "storage",
        }
    }
}
