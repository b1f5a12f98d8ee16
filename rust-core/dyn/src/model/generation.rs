//! One immutable, numbered state of all of Dyn.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{App, Files, paths};

pub const RATIONALE_BYTES: usize = 4 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GenerationStatus {
    Rejected,
    Candidate,
    Superseded,
    Discarded,
    Probation,
    Proven,
    Reverted,
}

impl GenerationStatus {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn was_active(self) -> bool {
        matches!(self, Self::Probation | Self::Proven | Self::Reverted)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Generation {
    #[serde(rename = "generation")]
    pub number: u32,
    pub parent: Option<u32>,
    pub status: GenerationStatus,
    pub rationale: String,
    /// Milliseconds since 1970.
    pub created_at: i64,
}

pub type Apps = BTreeMap<String, Arc<App>>;

/// What made a generation that nobody proposed.
#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum MadeBy {
    Seed,
    Import,
    Revert,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Contents {
    pub files: Files,
    pub apps: Apps,
}

impl Contents {
    /// The app's own files, and those of `lib/` that it imports.
    pub fn files_of(&self, app: &str) -> Files {
        let imports = |path| self.apps.get(app).is_some_and(|app| app.lib.contains(path));
        let its = self.files.iter().filter(|(path, _)| paths::folder(path) == app || imports(path));
        its.map(|(path, source)| (path.clone(), source.clone())).collect()
    }

    /// The apps that have jobs, home-screen widgets or reminders, with their files.
    pub fn background(&self) -> Self {
        let works = |app: &App| {
            !app.jobs.is_empty() || !app.widgets.is_empty() || app.manifest.permissions.has("notify")
        };
        let apps = self.apps.iter().filter(|(_, app)| works(app));
        let apps = Apps::from_iter(apps.map(|(name, app)| (name.clone(), app.clone())));
        let lib = BTreeSet::from_iter(apps.values().flat_map(|app| &app.lib));
        let files = self
            .files
            .iter()
            .filter(|(path, _)| apps.contains_key(paths::folder(path)) || lib.contains(path));
        Self { files: files.map(|(path, source)| (path.clone(), source.clone())).collect(), apps }
    }

    /// The apps that come, go or change on the way to `next`.
    pub fn changed_apps(&self, next: &Self) -> Vec<String> {
        let names: BTreeSet<&String> = self.apps.keys().chain(next.apps.keys()).collect();
        let differs = |name: &&String| {
            self.apps.get(*name).map(|app| &app.digest) != next.apps.get(*name).map(|app| &app.digest)
        };
        names.into_iter().filter(differs).cloned().collect()
    }
}
