//! The names of the documents. They are as much a part of the schema as the names of the tables.

pub const APP_LOOKS: &str = "app_looks";
pub const BACKUPS: &str = "backups";
pub const BUILDS: &str = "builds";
pub const DAILY_CAP: &str = "daily_cap";
pub const EARLIER_NOTICES: &str = "earlier_notices";
pub const EXCERPT: &str = "excerpt";
pub const KEEPER: &str = "keeper";
pub const KEY_STORE_RESETS: &str = "key_store_resets";
pub const LAST_GENERATION: &str = "last_generation";
pub const MODEL: &str = "model";
pub const NOTICE: &str = "notice";
pub const PAUSED: &str = "paused";
pub const PAUSED_FOR_CRASHES: &str = "paused_for_crashes";
pub const REPLACED_APP: &str = "replaced_app";
pub const REVERTED_APPS: &str = "reverted_apps";
pub const SEED: &str = "seed";
pub(crate) const SET_ASIDE: &str = "set_aside";
pub const TOLD_TO_AGENT: &str = "told_to_agent";
pub const WELCOMED: &str = "welcomed";

pub(crate) const GRANTS: &str = "grants ";

/// What the person has allowed in one conversation.
pub fn grants_of(conversation: i64) -> String {
    format!("{GRANTS}{conversation}")
}

/// The last list of models that a provider gave.
pub fn models_of(provider: &str) -> String {
    format!("models {provider}")
}
