//! Tries older code on a copy of newer data.

use graft_sandbox::exercise::{Course, Exerciser, Start};
use graft_sandbox::limits::{SELFTEST, TOOL_TIMEOUT};
use graft_sandbox::{Committed, DataCopy, Halt, Input, Sandbox, guest_thread};
use serde_json::{Value, json};

use super::Checker;
use super::dry_run::DryRun;
use crate::model::{App, Loaded, Result, Snapshot};
use crate::store::data::{AppData, stored_bytes};
use crate::store::reverted::Fit;
use crate::store::snapshots;

const MAX_SNAPSHOTS_TRIED: usize = 10;

/// Something that is done with the code, to see whether it crashes.
pub enum Attempt<'a> {
    Screen { name: &'a str, path: &'a str },
    Tool { path: &'a str, args: Value },
}

impl Attempt<'_> {
    fn crashes(&self, code: &DryRun<'_>, data: &dyn Fn() -> Box<dyn Committed>) -> bool {
        match self {
            Self::Screen { name, path } => {
                let start = Start {
                    new_sandbox: &|| code.sandbox(path, data(), SELFTEST),
                    screen: name,
                    is_natural: false,
                };
                Exerciser::default().exercise(start, Course::Short).is_ok_and(|it| it.crash.is_some())
            }
            Self::Tool { path, args } => {
                let input = Input::CallTool { path: (*path).into(), args: args.clone() };
                let called = (code.sandbox(path, data(), SELFTEST))
                    .and_then(|(mut sandbox, _)| sandbox.run(input, TOOL_TIMEOUT, Sandbox::step));
                matches!(called, Err(Halt::Crashed(_)))
            }
        }
    }
}

/// Each screen, and each tool that needs no arguments.
fn attempts_for(app: &App) -> Vec<Attempt<'_>> {
    let screens = app.screens.iter().map(|(name, path)| Attempt::Screen { name, path });
    let tools = app.tools.iter().filter(|tool| tool.check_arguments(&json!({})).is_ok());
    screens.chain(tools.map(|tool| Attempt::Tool { path: &tool.path, args: json!({}) })).collect()
}

/// Tries `only` that, or else all that can be tried. Code that crashes on any data has a fault of its own.
pub(crate) fn of(checker: &Checker, loaded: &Loaded, name: &str, only: Option<&Attempt<'_>>) -> Result<Fit> {
    let database = &checker.database;
    let Ok(app) = loaded.app(name) else { return Ok(Fit::Fits) };
    if database.read(|db| stored_bytes(db, name))? == 0 {
        return Ok(Fit::Fits);
    }
    guest_thread::run(|| {
        let code = checker.dry_run(loaded, name)?;
        let all = attempts_for(app);
        let mut crashing = only.map_or(Vec::from_iter(&all), |only| vec![only]);
        crashing.retain(|attempt| attempt.crashes(&code, &|| Box::new(AppData::new(database, name))));
        let crashes_on =
            |attempt: &Attempt<'_>, copy: &DataCopy| attempt.crashes(&code, &|| Box::new(copy.clone()));
        let snapshots = database.read(|db| snapshots::before_code_changes(db, name))?;
        for attempt in crashing {
            let fits = |snapshot: &&Snapshot| {
                database
                    .read(|db| snapshots::load(db, snapshot))
                    .is_ok_and(|copy| !crashes_on(attempt, &copy))
            };
            let snapshot = snapshots.iter().take(MAX_SNAPSHOTS_TRIED).find(fits);
            if snapshot.is_some() || !crashes_on(attempt, &DataCopy::default()) {
                return Ok(Fit::DeadEnd(snapshot.cloned()));
            }
        }
        Ok(Fit::Fits)
    })?
}
