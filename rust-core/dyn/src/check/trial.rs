//! Tries staged code on throwaway data with no capabilities, so that the agent can see what it has written.

use std::collections::BTreeSet;

use graft_capabilities::DryRunMode;
use graft_sandbox::limits::{SCREEN_SELFTEST, SELFTEST, TOOL_TIMEOUT};
use graft_sandbox::{Clock, DataCopy, Halt, Input, Outcome, Sandbox, Writes, guest_thread};
use graft_widgets::{Gesture, ScriptLine};
use serde_json::Value;

use super::build::{Builder, Checked};
use super::dry_run::DryRun;
use super::{Checker, rejected};
use crate::model::paths::{self, Role};
use crate::model::{Error, Files, Result, Sources, Stage, first_screen, screen_path};

pub enum Trial {
    /// `name` is `app` or `app/Screen`. The `earlier` steps are taken in the present version, and leave their data.
    Screen {
        name: String,
        earlier: Vec<ScriptLine>,
        steps: Vec<ScriptLine>,
    },
    Tool {
        name: String,
        args: Value,
    },
}

#[derive(Debug, PartialEq)]
pub struct Tried {
    /// The outline at the end or the tool's result; or else what went wrong.
    pub result: Result<String, String>,
    pub console: Vec<String>,
}

pub(crate) fn run(checker: &Checker, current: &Files, staged: &Files, trial: &Trial) -> Result<Tried> {
    guest_thread::run(|| match trial {
        Trial::Tool { name, args } => call(checker, staged, name, args),
        Trial::Screen { name, earlier, steps } => {
            let (app, screen) =
                name.split_once('/').map_or((name.as_str(), None), |(app, it)| (app, Some(it)));
            let clock = checker.environment.clock.fork();
            let usage = Usage { checker, files: staged, app, screen, clock: &clock };
            if earlier.is_empty() {
                Ok(usage.play(steps, None)?.0)
            } else {
                usage.play_after(current, earlier, steps)
            }
        }
    })?
}

/// The files that a staged app is made of, with those of `lib/` that it imports.
pub(crate) fn sources(checker: &Checker, staged: &Files, app: &str) -> Result<Sources> {
    guest_thread::run(|| {
        let mut builder = Builder::new(checker, staged);
        if builder.paths_of(app).next().is_none() {
            return Err(Error::NotFound(format!("staged app \"{app}\"")));
        }
        let checked = check(&mut builder, app)?;
        if checked.screens.is_empty() {
            return Err(Error::NotFound(format!("screen in \"{app}\"")));
        }
        let paths = BTreeSet::from_iter(builder.paths_of(app).chain(&checked.modules));
        paths.into_iter().map(|path| Ok((path.clone(), builder.text(path)?.unwrap_or_default()))).collect()
    })?
}

fn check(builder: &mut Builder<'_>, app: &str) -> Result<Checked> {
    let checked = builder.check(app)?;
    if checked.violations.is_empty() { Ok(checked) } else { Err(rejected(Stage::Check, checked.violations)) }
}

fn build<'a>(builder: &mut Builder<'_>, checker: &'a Checker, app: &'a Checked) -> Result<DryRun<'a>> {
    let program = builder.compile(app)?.map_err(|violation| rejected(Stage::Compile, vec![violation]))?;
    Ok(DryRun::new(checker, program, &app.manifest.permissions))
}

fn call(checker: &Checker, files: &Files, name: &str, args: &Value) -> Result<Tried> {
    let path = files.keys().find(|path| paths::role(path) == Role::Tool(name));
    let path = path.ok_or_else(|| Error::NotFound(format!("staged tool \"{name}\"")))?;
    let mut builder = Builder::new(checker, files);
    let checked = check(&mut builder, paths::folder(path))?;
    let (mut sandbox, _) = build(&mut builder, checker, &checked)?
        .sandbox(path, Box::new(DataCopy::default()), SELFTEST)
        .map_err(host)?;
    let input = Input::CallTool { path: path.clone(), args: args.clone() };
    let result = match sandbox.run(input, TOOL_TIMEOUT, Sandbox::step) {
        Ok(Outcome::Value(value)) => Ok(value.to_string()),
        Ok(Outcome::ToolError(message) | Outcome::HostFailure(message)) => Err(message),
        Err(halt) => Err(describe(halt)),
    };
    Ok(Tried { result, console: sandbox.take_console() })
}

/// One version of an app, as a person opens it.
struct Usage<'a> {
    checker: &'a Checker,
    files: &'a Files,
    app: &'a str,
    /// None for its first.
    screen: Option<&'a str>,
    clock: &'a Clock,
}

impl Usage<'_> {
    /// Plays on the data that the `earlier` steps leave in the `present` version.
    fn play_after(&self, present: &Files, earlier: &[ScriptLine], steps: &[ScriptLine]) -> Result<Tried> {
        let app = self.app;
        if !present.keys().any(|path| paths::folder(path) == app) {
            return Err(Error::NotFound(format!("present version of \"{app}\" to take earlier steps in")));
        }
        let (before, data) = Usage { files: present, screen: None, ..*self }.play(earlier, None)?;
        let outline = match before.result {
            Ok(outline) => outline,
            Err(failure) => {
                return Ok(Tried { result: Err(format!("In the present version: {failure}")), ..before });
            }
        };
        let (after, _) = self.play(steps, Some(data))?;
        let both = |end| format!("The present version:\n{outline}\n\nThe staged version:\n{end}");
        Ok(Tried { result: after.result.map(both).map_err(both), ..after })
    }

    /// Also gives the data that the steps leave.
    fn play(&self, steps: &[ScriptLine], data: Option<Writes>) -> Result<(Tried, Writes)> {
        let mut builder = Builder::new(self.checker, self.files);
        let checked = check(&mut builder, self.app)?;
        // So that the steps to a crash that exercising found lead there again.
        let dry_run = build(&mut builder, self.checker, &checked)?.in_mode(DryRunMode::Trial);
        let screen = self.screen.or_else(|| first_screen(&checked.screens)).unwrap_or("Main");
        let entry = screen_path(&checked.screens, &checked.widgets, screen)
            .ok_or_else(|| Error::NotFound(format!("staged screen \"{}/{screen}\"", self.app)))?;
        let mut sandbox = dry_run
            .sandbox_on(self.clock.clone(), entry, Box::new(DataCopy::default()), SCREEN_SELFTEST)
            .map_err(host)?;
        if let Some(data) = data {
            sandbox.preload(data);
        }
        let mut steps = (1..).zip(steps);
        let result = loop {
            match operate(&mut sandbox, self.clock, screen, &mut steps).transpose() {
                Some(result) => break result,
                None => sandbox = sandbox.reopen().map_err(host)?,
            }
        };
        Ok((Tried { result, console: sandbox.take_console() }, sandbox.take_writes()))
    }
}

/// Opens the screen and takes steps. Gives the outline after the last, or none at one that reopens.
fn operate<'a>(
    sandbox: &mut Sandbox,
    clock: &Clock,
    screen: &str,
    steps: impl Iterator<Item = (u32, &'a ScriptLine)>,
) -> Result<Option<String>, String> {
    sandbox.step_and_settle(&Input::Open { screen: screen.into() }).map_err(describe)?;
    for (number, step) in steps {
        let failed = |cause: String| format!("At step {number}: {cause}");
        let gesture = match step {
            ScriptLine::Action(action) => {
                let tree = sandbox.tree();
                tree.find(action).map_err(|cause| failed(format!("{cause}\n{}", tree.outline())))?
            }
            ScriptLine::Reopen => return Ok(None),
            ScriptLine::Back => Gesture::Back,
            ScriptLine::Wait(duration) | ScriptLine::Sleep(duration) => {
                let end =
                    clock.steady_ms().saturating_add(duration.as_millis().try_into().unwrap_or(i64::MAX));
                while let Some(due) = sandbox.next_timer().filter(|due| *due <= end) {
                    clock.advance_to(due);
                    sandbox.settle().map_err(describe).map_err(failed)?;
                }
                clock.advance_to(end);
                continue;
            }
        };
        if let Some(input) = sandbox.begin_gesture(&gesture) {
            sandbox.step_and_settle(&input).map_err(describe).map_err(failed)?;
        }
    }
    Ok(Some(sandbox.tree().outline()))
}

fn host(halt: Halt) -> Error {
    Error::Host(describe(halt))
}

fn describe(halt: Halt) -> String {
    match halt {
        Halt::Crashed(crash) => format!("It crashed. {crash}"),
        Halt::Cancelled => Error::Cancelled.to_string(),
        Halt::HostFailed(cause) => cause,
    }
}
