//! Checks, compiles and tries code. It can only read the database, and the code that it runs reaches nothing.

pub mod build;
pub mod dry_run;
pub mod fit;
mod names;
pub mod pipeline;
pub mod plugin;
pub mod selftest;
pub mod trial;
pub mod types;

use std::collections::BTreeMap;

use graft_database::Reader;
use graft_files::FileStore;
use graft_sandbox::{DataCopy, guest_thread};

use self::build::Builder;
use self::dry_run::DryRun;
use self::types::Types;
use crate::model::{Environment, Error, Files, Loaded, Rejection, Result, Stage, Violation, paths};

/// What a fault in a change leads to.
pub(crate) enum Rules<'a> {
    /// It is rejected.
    Strict(Author<'a>),
    /// It is a warning, since the backup may be all that the person has left. The tests see the backup's data.
    Import(&'a BTreeMap<String, DataCopy>),
}

/// Who makes a change. If it may erase data as it opens, the approval says so first.
pub(crate) enum Author<'a> {
    /// New code, from the agent or from a desk. Only the apps that it names may erase data.
    Writer { drops_data: &'a [String] },
    /// The starter apps, which may erase none.
    Seed,
    /// The person, who removes an app or takes one back. It may erase any.
    Person,
    /// Somebody else, whose app the person adds from a file.
    Stranger,
}

impl Rules<'_> {
    /// Whether somebody is there to fix the code. Only then are mistakes that do not crash looked for.
    fn is_for_new_code(&self) -> bool {
        matches!(self, Self::Strict(Author::Writer { .. }))
    }

    /// Whether the change says that it drops data of that app.
    fn drops_data_of(&self, app: &String) -> bool {
        matches!(self, Self::Strict(Author::Writer { drops_data }) if drops_data.contains(app))
    }
}

/// All that checking code takes.
pub(crate) struct Checker {
    pub database: Reader,
    /// Code under test only reads them.
    pub files: FileStore,
    pub environment: Environment,
    /// Stands for this Core's engine, SDK and compiler.
    pub fingerprint: String,
    /// The names that no Dyn tool may take.
    pub core_tools: Vec<String>,
    /// None if types are not checked.
    pub types: Option<Types>,
}

impl Checker {
    /// What the first stage of a proposal would say about one of the files.
    pub fn check_file(&self, files: &Files, path: &str) -> Result<Vec<Violation>> {
        let mut violations = match paths::folder(path) {
            "" => vec![pipeline::outside_any_app(path)],
            folder => guest_thread::run(|| Builder::new(self, files).check(folder))??.violations,
        };
        violations.retain(|violation| violation.path == path);
        violations.sort_by_key(|violation| (violation.line, violation.column));
        Ok(violations)
    }

    /// An app of a recorded generation, ready for dry runs. Call it on a guest thread.
    pub fn dry_run<'a>(&'a self, loaded: &'a Loaded, name: &str) -> Result<DryRun<'a>> {
        let app = loaded.app(name)?;
        let in_memory = loaded.programs.lock().get(&app.digest).cloned();
        let program = match in_memory {
            Some(program) => program,
            None => (Builder::new(self, loaded.files_for(name)).build(name)?)
                .map_err(|violation| Error::LoadFailed(violation.to_string()))?,
        };
        Ok(DryRun::new(self, program, &app.manifest.permissions))
    }
}

/// The error for code that does not get as far as its tests.
fn rejected(stage: Stage, violations: Vec<Violation>) -> Error {
    Error::Rejected(Box::new(Rejection::new(stage, violations, Vec::new())))
}
