//! A generation in memory.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use graft_sandbox::Program;
use parking_lot::Mutex;

use super::{App, Contents, Error, Files, Result, Tool};

/// The names of the apps that are paused.
pub type Paused = Arc<BTreeSet<String>>;

/// A generation with its bytecode. A call in flight holds one, so it finishes on its own generation.
pub struct Loaded {
    pub number: u32,
    pub contents: LazyLock<Contents, Box<dyn FnOnce() -> Contents + Send>>,
    /// The part of `contents` that works with no window. A wake needs no other.
    pub background: Contents,
    /// The bytecode of the apps that have run, by digest.
    pub programs: Mutex<HashMap<String, Arc<Program>>>,
}

impl Loaded {
    pub fn new(number: u32, contents: Contents) -> Self {
        Self::deferred(number, contents.background(), || contents)
    }

    /// `all` is called when more than `background` is first needed.
    pub fn deferred(
        number: u32,
        background: Contents,
        all: impl FnOnce() -> Contents + Send + 'static,
    ) -> Self {
        Self { number, contents: LazyLock::new(Box::new(all)), background, programs: Mutex::default() }
    }

    pub fn empty(number: u32) -> Self {
        Self::new(number, Contents::default())
    }

    pub fn app(&self, name: &str) -> Result<&Arc<App>> {
        self.part_with(name).apps.get(name).ok_or_else(|| Error::NotFound(format!("app \"{name}\"")))
    }

    /// All that the app is built from, and perhaps more.
    pub fn files_for(&self, app: &str) -> &Files {
        &self.part_with(app).files
    }

    pub fn digest(&self, app: &str) -> Option<&str> {
        self.app(app).ok().map(|app| app.digest.as_str())
    }

    /// The name itself, for an app that is not here.
    pub fn title<'a>(&'a self, app: &'a str) -> &'a str {
        self.app(app).map_or(app, |app| &app.manifest.title)
    }

    /// A tool, with the name of its app.
    pub fn tool(&self, name: &str) -> Option<(&str, &Tool)> {
        (self.contents.apps.iter()).find_map(|(folder, app)| {
            Some((folder.as_str(), app.tools.iter().find(|tool| tool.name == name)?))
        })
    }

    fn part_with(&self, app: &str) -> &Contents {
        if self.background.apps.contains_key(app) { &self.background } else { &self.contents }
    }
}
