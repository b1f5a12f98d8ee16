//! What a generation records about each app, so that listing them runs and compiles nothing.

use std::collections::BTreeMap;

use graft_sandbox::Parameters;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::manifest::Manifest;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct App {
    /// Of its own files and those of `lib/` that it imports. An app has changed exactly when this has.
    pub digest: String,
    /// The files of `lib/` that it imports, directly or not.
    pub lib: Vec<String>,
    pub manifest: Manifest,
    /// Each screen's path, by name.
    pub screens: BTreeMap<String, String>,
    pub tools: Vec<Tool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tool {
    pub name: String,
    pub path: String,
    pub description: String,
    pub parameters: Value,
    pub timeout_ms: Option<u64>,
}

impl Tool {
    pub(crate) fn check_arguments(&self, arguments: &Value) -> Result<()> {
        Parameters::new(&self.parameters)
            .and_then(|parameters| parameters.check(arguments))
            .map_err(Error::InvalidArguments)
    }
}

/// The screen that an app opens on.
pub(crate) fn first_screen(screens: &BTreeMap<String, String>) -> Option<&str> {
    screens.get_key_value("Main").or(screens.first_key_value()).map(|(name, _)| name.as_str())
}
