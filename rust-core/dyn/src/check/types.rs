//! Checks the types of new code. What it finds are warnings, since code with a type error may run well enough.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::thread::JoinHandle;

use graft_protocol::checker::{Finding, TypeCheck};
use graft_sandbox::{Cancel, TypeChecker, guest_thread};
use parking_lot::Mutex;

use super::build::{Builder, Checked};
use crate::model::paths::{self, Role};
use crate::model::{Result, Violation};

/// The first few are the cause of most others.
const MAX_FINDINGS: usize = 10;

/// Starts checks of types. While code is being written, it keeps a checker loaded for the next.
pub(crate) struct Types {
    /// The text of `graft.d.ts`.
    declarations: Arc<str>,
    warm: Mutex<Option<Loading>>,
}

/// A checker that loads on a thread of its own, and what stops it.
type Loading = (JoinHandle<Result<TypeChecker, String>>, Cancel);

/// A check that runs on a thread of its own, beside the selftests. Dropping it stops it.
pub(super) struct TypeChecking {
    thread: Option<JoinHandle<Vec<String>>>,
    cancel: Cancel,
}

impl Types {
    pub fn new(declarations: String) -> Self {
        Self { declarations: declarations.into(), warm: Mutex::default() }
    }

    pub fn warm_up(&self) {
        let mut warm = self.warm.lock();
        if warm.is_none() {
            let (declarations, cancel) = (self.declarations.clone(), Cancel::default());
            let stop = cancel.clone();
            *warm =
                guest_thread::spawn(move || TypeChecker::load(&declarations, stop)).ok().zip(Some(cancel));
        }
    }

    pub fn free(&self) {
        if let Some((_, cancel)) = self.warm.lock().take() {
            cancel.cancel();
        }
    }

    pub(super) fn start(
        &self,
        builder: &Builder<'_>,
        apps: &[Checked],
        is_new: impl Fn(&str) -> Result<bool>,
    ) -> Result<TypeChecking> {
        let mut programs = Vec::new();
        for app in apps {
            let mut sources = BTreeMap::new();
            // Running a test says all that there is to say of it.
            for path in app.modules.iter().filter(|path| paths::role(path) != Role::Test) {
                sources.insert(path.clone(), builder.text(path)?.unwrap_or_default());
            }
            if !sources.is_empty() {
                programs.push((app.manifest.title.clone(), sources, is_new(&app.name)?));
            }
        }
        let (mut warm, cancel) = self.warm.lock().take_if(|_| !programs.is_empty()).unzip();
        let (declarations, cancel) = (self.declarations.clone(), cancel.unwrap_or_default());
        let stop = cancel.clone();
        let thread = guest_thread::spawn(move || {
            let warnings = |(title, sources, is_new): &(String, _, bool)| {
                let warm = warm.take().and_then(|loading| loading.join().ok());
                let checker = warm.unwrap_or_else(|| TypeChecker::load(&declarations, stop.clone()));
                match checker.and_then(|checker| checker.check(&TypeCheck { sources, is_new: *is_new })) {
                    Ok(findings) => describe(findings),
                    Err(cause) => vec![format!("The types of {title} were not checked, since {cause}.")],
                }
            };
            let mut said = BTreeSet::new();
            // Apps share the files of `lib/`.
            programs.iter().flat_map(warnings).filter(|warning| said.insert(warning.clone())).collect()
        });
        Ok(TypeChecking { thread: thread.ok(), cancel })
    }
}

impl TypeChecking {
    /// Waits for the warnings.
    pub fn finish(mut self) -> Vec<String> {
        (self.thread.take().and_then(|thread| thread.join().ok()))
            .unwrap_or_else(|| vec!["The types were not checked, since the checker could not run.".into()])
    }
}

impl Drop for TypeChecking {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// One warning a line, in the order of the source.
fn describe(mut findings: Vec<Finding>) -> Vec<String> {
    findings.sort_by(|one, other| (&one.path, one.at.line).cmp(&(&other.path, other.at.line)));
    findings.dedup_by(|one, other| (&one.path, one.at.line) == (&other.path, other.at.line));
    let more = findings.len().saturating_sub(MAX_FINDINGS);
    let warning = |Finding { path, at, message }| Violation::new(&path, at, message).to_string();
    let rest = (more > 0).then(|| format!("The check of types found faults on {more} more lines."));
    findings.into_iter().take(MAX_FINDINGS).map(warning).chain(rest).collect()
}
