//! The type checker: TypeScript's compiler and Graft's lints, in an engine that was started at build time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Position;

pub const FOLDER: &str = "@checker/";

pub const ENTRY: &str = "@checker/main.ts";

#[derive(Debug, Serialize)]
pub struct TypeCheck<'a> {
    /// Each file's text, by path.
    pub sources: &'a BTreeMap<String, String>,
    /// The app has no earlier version and no data, so no key of its store is an old one.
    pub is_new: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Finding {
    pub path: String,
    pub at: Position,
    pub message: String,
}
