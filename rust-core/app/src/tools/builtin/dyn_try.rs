//! The core tool `dyn_try`.

use graft_agent::Privacy;
use graft_dyn::{Trial, Tried};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::error::{GraftError, Result};
use crate::tools::call::Call;
use crate::tools::core_tool::{CoreTool, invalid};
use crate::tools::steps;

/// Run staged code on empty, throwaway data, offline, and get its outline or result and its console. Give `screen`
/// ("water" or "water/Detail") with `steps` such as `tap "Add"`, `set "Name" "Ann"`, `delete "Milk"`, `wait 5s`, `back`,
/// `scroll 200` and `reopen`; or `tool` with `arguments`.
#[derive(Deserialize, JsonSchema)]
pub struct DynTry {
    #[serde(default)]
    screen: String,
    #[serde(default)]
    steps: Vec<String>,
    /// Taken in the present version first. The staged one then opens on their data.
    #[serde(default)]
    earlier_steps: Vec<String>,
    #[serde(default)]
    tool: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

impl CoreTool for DynTry {
    const NAME: &'static str = "dyn_try";
    const VERB: &'static str = "Try";
    const PRIVACY: Privacy = Privacy::Public;

    fn subject(&self) -> &str {
        if self.screen.is_empty() { &self.tool } else { &self.screen }
    }

    fn run(self, call: &mut Call<'_>) -> Result<Value> {
        let trial = match (self.screen.is_empty(), self.tool.is_empty()) {
            (false, true) => steps::trial(&self.screen, &self.earlier_steps, &self.steps)?,
            (true, false) => Trial::Tool { name: self.tool, args: self.arguments.into() },
            _ => return Err(invalid("Name either a `screen` or a `tool`.")),
        };
        let Tried { result, console } = call.dyn_.staging.try_out(&trial)?;
        let with_console = |text: String| {
            if console.is_empty() { text } else { format!("{text}\n\nConsole:\n{}", console.join("\n")) }
        };
        Ok(result
            .map(with_console)
            .map_err(|failure| GraftError::new("trial_failed", with_console(failure)))?
            .into())
    }
}
