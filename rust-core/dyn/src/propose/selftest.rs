//! The third stage: runs an app's code, each part in a fresh sandbox with no effect on the world.

use std::sync::Arc;
use std::time::Duration;

use graft_sandbox::limits::SELFTEST;
use graft_sandbox::{
    Cancel, Committed, Halt, Input, NoData, Outcome, Parameters, Program, Sandbox, Setup, plain_text,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::report::{Report, Selftest};
use crate::Dyn;
use crate::app::{Tool, first_screen};
use crate::build::Checked;
use crate::error::{Error, Result};
use crate::paths::{self, Role};
use crate::running::{AppData, stored_bytes};

/// Time is simulated, so a test may wait for as long as it likes. Its CPU time is what is limited.
const PATIENCE: Duration = Duration::from_secs(400 * 24 * 60 * 60);

/// More would tell little, and each can take the whole time limit.
const MOST_FAILURES: usize = 5;
const MOST_TESTS_IN_A_FILE: usize = 500;
const DESCRIPTION_BYTES: usize = 4 << 10;
const SCHEMA_BYTES: usize = 16 << 10;

/// A test's result, or why it failed. The outer error is the host's.
type Tested<T> = Result<Result<T, String>>;

/// Adds what it finds to `report`, and gives the app's tools as they describe themselves.
pub fn run(dyn_: &Dyn, app: &Checked, program: Arc<Program>, report: &mut Report) -> Result<Vec<Tool>> {
    let mut bench = Bench { dyn_, app, program, report };
    let mut tools = Vec::new();
    let Some(first) = app.modules.first() else { return Ok(tools) };
    let paths = app.modules.iter().cloned().collect();
    let loaded = bench.task::<Value>(first, Input::Load { paths })?;
    if bench.note(format!("{} loads", app.name), loaded).is_none() {
        return Ok(tools);
    }
    for path in app.modules.iter().filter(|path| paths::folder(path) == app.name) {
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
    dyn_: &'a Dyn,
    app: &'a Checked,
    program: Arc<Program>,
    report: &'a mut Report,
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
            Ok(tool) => self.task::<Value>(path, Input::SelftestTool { path: path.into() })?.map(|_| tool),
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

    fn screen(&mut self, name: &str, path: &str) -> Result<()> {
        let (database, app) = (&self.dyn_.0.database, &self.app.name);
        let mut grounds: Vec<(&str, Box<dyn Committed>)> = vec![("empty data", Box::new(NoData))];
        if database.read(|db| stored_bytes(db, app))? > 0 {
            grounds.push(("a copy of your data", Box::new(AppData::new(database, app))));
        }
        for (ground, data) in grounds {
            match self.mount(name, path, data)? {
                Err(crash) if self.needs_props(name, path)? => {
                    self.report.warnings.push(format!(
                        "{app}/{name} opens only with the props that `navigate` gives it. {crash}"
                    ));
                    break;
                }
                mounted => {
                    if self.note(format!("{app}/{name} opens on {ground}"), mounted).is_none() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Nothing tells what props a further screen expects, so its crash without them proves no fault.
    fn needs_props(&self, name: &str, path: &str) -> Result<bool> {
        if first_screen(&self.app.screens) == Some(name) {
            return Ok(false);
        }
        let described = self.task::<ScreenDescription>(path, Input::DescribeScreen { path: path.into() })?;
        Ok(described.is_ok_and(|screen| screen.takes_props))
    }

    fn mount(&self, name: &str, path: &str, data: Box<dyn Committed>) -> Tested<()> {
        judge(self.sandbox(path, data).and_then(|mut sandbox| {
            sandbox.step(&Input::Open { screen: name.into() })?;
            while sandbox.has_due_timer() {
                sandbox.step(&Input::Timer)?;
            }
            Ok(())
        }))
    }

    fn task<T: DeserializeOwned>(&self, path: &str, input: Input) -> Tested<T> {
        let ran = self
            .sandbox(path, Box::new(NoData))
            .and_then(|mut sandbox| sandbox.run(input, PATIENCE, Sandbox::step));
        Ok(judge(ran)?.and_then(|outcome| match outcome {
            Outcome::Value(value) => {
                serde_json::from_value(value).map_err(|error| format!("{path}:1: {error}"))
            }
            Outcome::ToolError(message) => Err(format!("{path}:1: {message}")),
        }))
    }

    /// Its writes are never taken, so they reach nothing but itself.
    fn sandbox(&self, entry: &str, data: Box<dyn Committed>) -> Result<Sandbox, Halt> {
        let (program, clock) = (self.program.clone(), self.dyn_.0.clock.fork());
        Sandbox::new(Setup {
            program,
            entry: entry.into(),
            data,
            clock,
            cpu: SELFTEST,
            cancel: Cancel::default(),
        })
    }

    fn note<T>(&mut self, name: String, result: Result<T, String>) -> Option<T> {
        self.report.selftests.push(Selftest { name, failure: result.as_ref().err().cloned() });
        result.ok()
    }

    fn has_seen_enough(&self) -> bool {
        self.report.selftests.iter().filter(|test| test.failure.is_some()).count() >= MOST_FAILURES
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
