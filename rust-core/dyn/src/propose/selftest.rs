//! The third stage: runs an app's code, each part in a fresh sandbox with no effect on the world.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use graft_sandbox::exercise::{Exercised, exercise};
use graft_sandbox::limits::SELFTEST;
use graft_sandbox::{
    Cancel, Committed, Halt, Input, NoData, Outcome, Parameters, Program, Sandbox, Setup, plain_text,
};
use graft_sandbox::{Clock, Writes};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::report::{Report, Selftest};
use crate::Dyn;
use crate::app::{Tool, first_screen};
use crate::build::Checked;
use crate::error::{Error, Result};
use crate::manifest::Permissions;
use crate::paths::{self, Role};
use crate::registry::Loaded;
use crate::running::{AppData, stored_bytes};
use crate::world::Rehearsal;

/// Time is simulated, so a test may wait for as long as it likes. Its CPU time is what is limited.
const PATIENCE: Duration = Duration::from_secs(400 * 24 * 60 * 60);

/// Stands in each failure or warning that may quote the person's data.
pub const ON_THEIR_DATA: &str = "a copy of your data";
const ON_NO_DATA: &str = "empty data";

/// More would tell little, and each can take the whole time limit.
const MOST_FAILURES: usize = 5;
const MOST_TESTS_IN_A_FILE: usize = 500;
const DESCRIPTION_BYTES: usize = 4 << 10;
const SCHEMA_BYTES: usize = 16 << 10;

/// A test's result, or why it failed. The outer error is the host's.
type Tested<T> = Result<Result<T, String>>;

/// An app's code, to be run with no effect on the world.
pub(crate) struct Rehearsed<'a> {
    pub dyn_: &'a Dyn,
    pub program: Arc<Program>,
    pub permissions: &'a Permissions,
}

impl Rehearsed<'_> {
    /// Its writes reach nothing but itself, and its clock is simulated.
    pub fn sandbox(&self, entry: &str, data: Box<dyn Committed>) -> Result<(Sandbox, Clock), Halt> {
        let clock = self.dyn_.0.clock.fork();
        let setup = Setup {
            program: self.program.clone(),
            entry: entry.into(),
            data,
            world: Box::new(Rehearsal { permissions: self.permissions.clone(), is_preview: false }),
            clock: clock.clone(),
            locale: self.dyn_.0.locale.lock().clone(),
            cpu: SELFTEST,
            cancel: Cancel::default(),
        };
        Ok((Sandbox::new(setup)?, clock))
    }
}

/// Adds what it finds to `report`, and gives the app's tools as they describe themselves.
pub fn run(
    dyn_: &Dyn,
    parent: &Loaded,
    app: &Checked,
    program: Arc<Program>,
    report: &mut Report,
) -> Result<Vec<Tool>> {
    let rehearsed = Rehearsed { dyn_, program, permissions: &app.manifest.permissions };
    let mut bench =
        Bench { rehearsed, parent, app, report, screens_reached: BTreeSet::new(), parent_crashed: false };
    let mut tools = Vec::new();
    let Some(first) = app.modules.first() else { return Ok(tools) };
    let paths = app.modules.iter().cloned().collect();
    let loaded = bench.task::<Value>(first, Input::Load { paths })?;
    if bench.note(format!("{} loads", app.name), loaded).is_none() {
        return Ok(tools);
    }
    // The first screen comes first, since exercising it tests the screens that it leads to, with their props.
    let mut own: Vec<&String> = app.modules.iter().filter(|path| paths::folder(path) == app.name).collect();
    own.sort_by_key(|path| first_screen(&app.screens).is_none_or(|first| app.screens[first] != **path));
    for path in own {
        match paths::role(path) {
            _ if bench.has_seen_enough() => break,
            Role::Tool(name) => tools.extend(bench.tool(name, path)?),
            Role::Test => bench.tests(path)?,
            Role::Screen(name) if app.screens.contains_key(name) => bench.screen(name, path)?,
            Role::Screen(_) | Role::Manifest | Role::Module => {}
        }
    }
    Ok(tools)
}

struct Bench<'a> {
    rehearsed: Rehearsed<'a>,
    parent: &'a Loaded,
    app: &'a Checked,
    report: &'a mut Report,
    screens_reached: BTreeSet<String>,
    parent_crashed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ToolDescription {
    description: String,
    parameters: Value,
    timeout_ms: Option<f64>,
    has_selftest: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ScreenDescription {
    takes_props: bool,
}

impl Bench<'_> {
    fn tool(&mut self, name: &str, path: &str) -> Result<Option<Tool>> {
        let described = self.task(path, Input::DescribeTool { path: path.into() })?;
        let tested = match described.and_then(|described| vet_tool(name, path, described)) {
            Ok(tool) => {
                match self.task_with_writes::<Value>(path, Input::SelftestTool { path: path.into() })? {
                    Ok((_, writes)) => {
                        self.try_parent(writes, ON_NO_DATA, &|| Box::new(NoData)).map(|()| Ok(tool))?
                    }
                    Err(failure) => Err(failure),
                }
            }
            Err(fault) => Err(fault),
        };
        Ok(self.note(format!("{name} passes its selftest"), tested))
    }

    fn tests(&mut self, path: &str) -> Result<()> {
        let names =
            self.task::<Vec<String>>(path, Input::ListTests { path: path.into() })?.and_then(|names| {
                let too_many = format!(
                    "{path}:1: It has more than {MOST_TESTS_IN_A_FILE} tests, which is the limit for a file."
                );
                if names.len() > MOST_TESTS_IN_A_FILE { Err(too_many) } else { Ok(names) }
            });
        let names = names.unwrap_or_else(|fault| self.note(path.into(), Err(fault)).unwrap_or_default());
        for (index, name) in names.iter().enumerate() {
            if !self.has_seen_enough() {
                let ran = self.task::<Value>(path, Input::RunTest { path: path.into(), index })?;
                self.note(format!("{path} › {}", plain_text(name, 200)), ran);
            }
        }
        Ok(())
    }

    /// Opens and exercises a screen, on empty data and on a copy of the person's.
    fn screen(&mut self, name: &str, path: &str) -> Result<()> {
        let (database, app) = (&self.rehearsed.dyn_.0.database, &self.app.name);
        let needs_props = self.needs_props(name, path)?;
        let was_reached = self.screens_reached.contains(name);
        if needs_props && was_reached {
            return Ok(());
        }
        let mut warned_of_host = false;
        let has_data = database.read(|db| stored_bytes(db, app))? > 0;
        for on_theirs in [false, true].into_iter().filter(|on_theirs| has_data || !on_theirs) {
            let data = || -> Box<dyn Committed> {
                if on_theirs { Box::new(AppData::new(database, app)) } else { Box::new(NoData) }
            };
            let new_sandbox = || self.rehearsed.sandbox(path, data());
            let exercised =
                if was_reached { open_only(&new_sandbox, name) } else { exercise(&new_sandbox, name) };
            let exercised = judge(exercised)?.map_err(Error::Host)?;
            let ground = if on_theirs { ON_THEIR_DATA } else { ON_NO_DATA };
            self.screens_reached.extend(exercised.screens_reached);
            if let Some(failure) =
                exercised.host_failure.filter(|_| !std::mem::replace(&mut warned_of_host, true))
            {
                self.warn(format!("{app}/{name} does not handle a failure on {ground}, which the person would see as a bare message: {failure}"));
            }
            let failure = exercised.crash.map(|(crash, steps)| match steps.is_empty() {
                true => crash.to_string(),
                false => format!("{crash}\nThese steps lead to it:\n  {}", steps.join("\n  ")),
            });
            if let (Some(failure), true) = (&failure, needs_props) {
                self.warn(format!("{app}/{name} was not tested on {ground}: it needs props, and nothing that was tried navigates to it. {failure}"));
                break;
            }
            if self.note(format!("{app}/{name} works on {ground}"), failure.map_or(Ok(()), Err)).is_none() {
                break;
            }
            self.try_parent(exercised.writes, ground, &data)?;
        }
        Ok(())
    }

    /// Warns if going back to the parent would not help, because it cannot read what the candidate writes.
    fn try_parent(
        &mut self,
        writes: Writes,
        ground: &str,
        data: &dyn Fn() -> Box<dyn Committed>,
    ) -> Result<()> {
        let (dyn_, name) = (self.rehearsed.dyn_, &self.app.name);
        let Some(app) =
            self.parent.contents.apps.get(name).filter(|_| !writes.is_empty() && !self.parent_crashed)
        else {
            return Ok(());
        };
        let (Some(screen), Ok(program)) = (first_screen(&app.screens), dyn_.program(self.parent, name))
        else {
            return Ok(());
        };
        let parent = Rehearsed { dyn_, program, permissions: &app.manifest.permissions };
        let open = |writes| {
            judge(parent.sandbox(&app.screens[screen], data()).and_then(|(mut sandbox, _)| {
                sandbox.preload(writes);
                sandbox.step(&Input::Open { screen: screen.into() }).and_then(|_| sandbox.settle())
            }))
        };
        if let Err(crash) = open(writes)?
            && open(Writes::new())?.is_ok()
        {
            self.parent_crashed = true;
            let title = &app.manifest.title;
            self.warn(format!("The present {title} crashes on the data that this one writes on {ground}, so going back would also need a snapshot. {crash}"));
        }
        Ok(())
    }

    fn warn(&mut self, warning: String) {
        if !self.report.warnings.contains(&warning) {
            self.report.warnings.push(warning);
        }
    }

    /// Nothing tells what props a further screen expects, so its crash without them proves no fault.
    fn needs_props(&self, name: &str, path: &str) -> Result<bool> {
        if first_screen(&self.app.screens) == Some(name) {
            return Ok(false);
        }
        let described = self.task::<ScreenDescription>(path, Input::DescribeScreen { path: path.into() })?;
        Ok(described.is_ok_and(|screen| screen.takes_props))
    }

    fn task<T: DeserializeOwned>(&self, path: &str, input: Input) -> Tested<T> {
        Ok(self.task_with_writes(path, input)?.map(|(result, _)| result))
    }

    fn task_with_writes<T: DeserializeOwned>(&self, path: &str, input: Input) -> Tested<(T, Writes)> {
        let ran = (self.rehearsed.sandbox(path, Box::new(NoData))).and_then(|(mut sandbox, _)| {
            Ok((sandbox.run(input, PATIENCE, Sandbox::step)?, sandbox.take_writes()))
        });
        Ok(judge(ran)?.and_then(|(outcome, writes)| match outcome {
            Outcome::Value(value) => {
                Ok((serde_json::from_value(value).map_err(|error| format!("{path}:1: {error}"))?, writes))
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

    fn has_seen_enough(&self) -> bool {
        self.report.selftests.iter().filter(|test| test.failure.is_some()).count() >= MOST_FAILURES
    }
}

/// For a screen that was exercised already, on the way from another.
fn open_only(
    new_sandbox: &dyn Fn() -> Result<(Sandbox, Clock), Halt>,
    screen: &str,
) -> Result<Exercised, Halt> {
    let (mut sandbox, _) = new_sandbox()?;
    match sandbox.step(&Input::Open { screen: screen.into() }).and_then(|_| sandbox.settle()) {
        Err(Halt::Crashed(crash)) => {
            Ok(Exercised { crash: Some((crash, Vec::new())), ..Exercised::default() })
        }
        opened => opened.map(|()| Exercised::default()),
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
            parameters,
            timeout_ms: timeout_ms.map(|ms| ms as u64),
        }),
    }
}
