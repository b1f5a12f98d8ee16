//! The third stage: runs an app's code, each part in a fresh sandbox with no effect on the world.

mod comparison;
mod erasure;
mod figures;
mod flaws;
mod home;
mod jobs;
mod junk;
mod losses;
mod misreading;
mod mistakes;
mod receiving;
mod screens;
mod seen;
mod vocabulary;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use graft_sandbox::exercise::Exerciser;
use graft_sandbox::limits::SELFTEST;
use graft_sandbox::{
    Committed, DataCopy, Halt, Input, Outcome, Parameters, Program, Sandbox, Writes, plain_text,
};
use graft_widgets::ScriptLine;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::build::Checked;
use super::dry_run::DryRun;
use super::{Checker, Rules};
use crate::model::manifest::RECEIVE;
use crate::model::paths::{self, Role};
use crate::model::{
    App, Error, Job, Loaded, ON_THEIR_DATA, Quote, Report, Result, Selftest, Tool, first_screen,
};
use crate::store::data::AppData;

/// Time is simulated, so a test may wait for as long as it likes. Its CPU time is what is limited.
const TEST_TIMEOUT: Duration = Duration::from_secs(400 * 24 * 60 * 60);

const ON_NO_DATA: &str = "empty data";

/// More would tell little, and each can take the whole time limit.
const MAX_FAILURES: usize = 5;
const MAX_TESTS_IN_A_FILE: usize = 500;
const DESCRIPTION_BYTES: usize = 4 << 10;
const SCHEMA_BYTES: usize = 16 << 10;

/// A test's result, or why it failed. The outer error is the host's.
type Tested<T> = Result<Result<T, String>>;

/// What an app's tools and jobs say of themselves.
#[derive(Default)]
pub struct Described {
    pub tools: Vec<Tool>,
    pub jobs: Vec<Job>,
}

/// Adds what it finds to `report`.
pub fn run(
    checker: &Checker,
    parent: &Loaded,
    app: &Checked,
    program: Arc<Program>,
    rules: &Rules<'_>,
    report: &mut Report,
) -> Result<Described> {
    let dry_run = DryRun::new(checker, program, &app.manifest.permissions);
    let mut tester = Tester {
        dry_run,
        parent,
        app,
        rules,
        report,
        screens_reached: BTreeSet::new(),
        files_tested: BTreeSet::new(),
        parent_crashed: false,
        test_data: Writes::new(),
        exercised_data: Writes::new(),
        exerciser: Exerciser::default(),
        journeys: Vec::new(),
    };
    let mut described = Described::default();
    let Some(first) = app.modules.first() else { return Ok(described) };
    let paths = app.modules.iter().cloned().collect();
    let loaded = tester.task::<Value>(first, Input::Load { paths })?;
    // An imported app comes in whatever fails, so its tools must be known.
    let is_import = matches!(rules, Rules::Import(_));
    if tester.note(format!("{} loads", app.name), loaded).is_none() && !is_import {
        return Ok(described);
    }
    for (name, path) in &app.jobs {
        described.jobs.extend(jobs::test(&mut tester, name, path)?);
    }
    // Tests show what to type. Further screens come last, since the rest may lead to them, with their props.
    let mut own: Vec<&String> = app.modules.iter().filter(|path| paths::folder(path) == app.name).collect();
    own.sort_by_key(|path| match paths::role(path) {
        Role::Screen(name) if first_screen(&app.screens) == Some(name) => 1,
        Role::Screen(RECEIVE) => 2,
        Role::Screen(_) => 3,
        _ => 0,
    });
    for path in own {
        match paths::role(path) {
            Role::Tool(name) if is_import || !tester.has_seen_enough() => {
                described.tools.extend(tester.tool(name, path)?)
            }
            _ if tester.has_seen_enough() => {}
            Role::Test => tester.tests(path)?,
            Role::Screen(RECEIVE) if !app.manifest.accepts.is_empty() => receiving::exercise(&mut tester)?,
            Role::Screen(name) if app.screens.contains_key(name) => tester.screen(name, path)?,
            Role::Tool(_) | Role::Screen(_) | Role::Manifest | Role::Module => {}
        }
    }
    tester.exercise_on_test_data()?;
    home::exercise(&mut tester)?;
    tester.look_further()?;
    jobs::try_actions(&mut tester)?;
    tester.check_erasure()?;
    losses::compare(&mut tester)?;
    Ok(described)
}

struct Tester<'a> {
    dry_run: DryRun<'a>,
    parent: &'a Loaded,
    app: &'a Checked,
    rules: &'a Rules<'a>,
    report: &'a mut Report,
    screens_reached: BTreeSet<String>,
    /// The files of the screens that a test has shown.
    files_tested: BTreeSet<String>,
    parent_crashed: bool,
    /// The most that one test or tool's selftest stored.
    test_data: Writes,
    /// What exercising its first screen stored.
    exercised_data: Writes,
    /// It sees none of the person's data, since the agent hears all that it finds.
    exerciser: Exerciser,
    journeys: Vec<Journey>,
}

/// A test that has passed, and ends with a screen open.
struct Journey {
    path: String,
    index: usize,
    name: String,
    steps: Vec<ScriptLine>,
    /// Whether a person could do the same: it begins on the first screen, and makes up no data or answer.
    is_natural: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ToolDescription {
    description: String,
    parameters: Value,
    timeout_ms: Option<f64>,
    has_selftest: bool,
}

impl<'a> Tester<'a> {
    /// Gives the tool if it describes itself, whether or not it passes.
    fn tool(&mut self, name: &str, path: &str) -> Result<Option<Tool>> {
        let described = self.task(path, Input::DescribeTool { path: path.into() })?;
        let tool = described.and_then(|described| vet_tool(name, path, described));
        let tested = match &tool {
            Ok(_) if self.has_seen_enough() => return Ok(tool.ok()),
            Ok(_) => match self.task_in_sandbox::<Value>(path, Input::SelftestTool { path: path.into() })? {
                Ok((_, mut sandbox)) => {
                    self.keep_findings(&sandbox);
                    Ok(self.try_parent(sandbox.take_writes(), false)?)
                }
                Err(failure) => Err(failure),
            },
            Err(fault) => Err(fault.clone()),
        };
        self.note(format!("{name} passes its selftest"), tested);
        Ok(tool.ok())
    }

    /// The data that the app will find.
    fn their_data(&self) -> Box<dyn Committed> {
        self.data(true)()
    }

    /// Gives that, or else none, anew for each sandbox.
    fn data(&self, theirs: bool) -> impl Fn() -> Box<dyn Committed> + use<'a> {
        let (app, rules, database) = (&self.app.name, self.rules, &self.dry_run.checker.database);
        move || match rules {
            _ if !theirs => Box::new(DataCopy::default()),
            Rules::Import(backup) if backup.contains_key(app) => Box::new(backup[app].clone()),
            _ => Box::new(AppData::new(database, app)),
        }
    }

    /// The app as it runs now, if it does.
    fn present(&self) -> Option<(&'a App, DryRun<'a>)> {
        let name = &self.app.name;
        Some((self.parent.contents.apps.get(name)?, self.dry_run.checker.dry_run(self.parent, name).ok()?))
    }

    fn tests(&mut self, path: &str) -> Result<()> {
        let names =
            self.task::<Vec<String>>(path, Input::ListTests { path: path.into() })?.and_then(|names| {
                let too_many = format!(
                    "{path}:1: It has more than {MAX_TESTS_IN_A_FILE} tests, which is the limit for a file."
                );
                if names.len() > MAX_TESTS_IN_A_FILE { Err(too_many) } else { Ok(names) }
            });
        let names = names.unwrap_or_else(|fault| self.note(path.into(), Err(fault)).unwrap_or_default());
        for (index, name) in names.iter().enumerate() {
            if !self.has_seen_enough() {
                let ran = self.task_in_sandbox::<Value>(path, Input::RunTest { path: path.into(), index })?;
                let name = plain_text(name, 200);
                if let Some((_, mut sandbox)) = self.note(format!("{path} › {name}"), ran) {
                    self.keep_findings(&sandbox);
                    let journey = self.journey(path, index, name, &mut sandbox);
                    self.journeys.extend(journey);
                }
            }
        }
        Ok(())
    }

    fn journey(&self, path: &str, index: usize, name: String, sandbox: &mut Sandbox) -> Option<Journey> {
        let first = &self.app.screens[first_screen(&self.app.screens)?];
        sandbox.tree().pages().first()?;
        let journal = sandbox.journal();
        // `mockFetch` leaves no trace.
        let is_staged = journal.is_staged || self.dry_run.permissions.has("net");
        Some(Journey {
            path: path.into(),
            index,
            name,
            steps: journal.actions.iter().cloned().map(ScriptLine::Action).collect(),
            is_natural: !is_staged && journal.first_files.iter().eq([first]),
        })
    }

    /// Fails a test, which may have passed so far.
    fn fail(&mut self, name: String, failure: String) {
        self.report.selftests.retain(|test| test.name != name);
        self.note::<()>(name, Err(failure));
    }

    fn warn(&mut self, warning: String) {
        if !self.report.warnings.contains(&warning) {
            self.report.warnings.push(warning);
        }
    }

    /// Marks a failure or a warning that arose on the person's data.
    fn quote(&mut self, text: &str, redacted: String) {
        self.report.quotes.push(Quote { app: self.app.name.clone(), text: text.into(), redacted });
    }

    /// Warns with a crash's or a failure's own words after Graft's.
    fn warn_of(&mut self, words: &str, cause: &str, on_theirs: bool) {
        let warning = format!("{words} {cause}");
        if on_theirs {
            self.quote(&warning, format!("{}.", words.trim_end_matches([':', '.'])));
        }
        self.warn(warning);
    }

    fn task<T: DeserializeOwned>(&self, path: &str, input: Input) -> Tested<T> {
        Ok(self.task_in_sandbox(path, input)?.map(|(result, _)| result))
    }

    /// Also gives the sandbox as the task left it.
    fn task_in_sandbox<T: DeserializeOwned>(&self, path: &str, input: Input) -> Tested<(T, Sandbox)> {
        let ran = (self.dry_run.sandbox(path, Box::new(DataCopy::default()), SELFTEST))
            .and_then(|(mut sandbox, _)| Ok((sandbox.run(input, TEST_TIMEOUT, Sandbox::step)?, sandbox)));
        Ok(judge(ran)?.and_then(|(outcome, sandbox)| match outcome {
            Outcome::Value(value) => {
                Ok((serde_json::from_value(value).map_err(|error| format!("{path}:1: {error}"))?, sandbox))
            }
            Outcome::ToolError(message) | Outcome::HostFailure(message) => {
                Err(format!("{path}:1: {message}"))
            }
        }))
    }

    fn note<T>(&mut self, name: String, result: Result<T, String>) -> Option<T> {
        self.report.selftests.push(Selftest { name, failure: result.as_ref().err().cloned() });
        result.ok()
    }

    fn has_failed(&self) -> bool {
        self.report.selftests.iter().any(|test| test.failure.is_some())
    }

    fn has_seen_enough(&self) -> bool {
        self.report.selftests.iter().filter(|test| test.failure.is_some()).count() >= MAX_FAILURES
    }
}

fn judge<T>(ran: Result<T, Halt>) -> Tested<T> {
    match ran {
        Ok(result) => Ok(Ok(result)),
        Err(Halt::Crashed(crash)) => Ok(Err(crash.to_string())),
        Err(Halt::Cancelled) => Err(Error::Cancelled),
        Err(Halt::HostFailed(cause)) => Err(Error::Host(cause)),
    }
}

/// For work that reports a crash as its result, so that any error is the host's.
fn on_host<T>(ran: Result<T, Halt>) -> Result<T> {
    judge(ran)?.map_err(Error::Host)
}

fn vet_tool(name: &str, path: &str, described: ToolDescription) -> Result<Tool, String> {
    let ToolDescription { description, parameters, timeout_ms, has_selftest } = described;
    let fault = if !has_selftest {
        Some("A tool must have a `selftest`. Add `async selftest(run) { expect(await run({ … })).toEqual(…); }`.".into())
    } else if description.len() > DESCRIPTION_BYTES || parameters.to_string().len() > SCHEMA_BYTES {
        Some("A tool's description may take 4 KiB and its parameters 16 KiB, since both go with every request.".into())
    } else if timeout_ms.is_some_and(|timeout| timeout < 1.0) {
        Some("`timeoutMs` must be a positive number.".into())
    } else {
        Parameters::new(&parameters).err()
    };
    match fault {
        Some(fault) => Err(format!("{path}:1: {fault}")),
        None => Ok(Tool {
            name: name.into(),
            path: path.into(),
            description,
            parameters: parameters.into(),
            timeout_ms: timeout_ms.map(|ms| ms as u64),
        }),
    }
}
