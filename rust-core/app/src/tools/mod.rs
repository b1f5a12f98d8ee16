//! The tools that the model is offered: the Core's own, the current generation's, and those of running plugins.

mod catalogue;
mod news;
mod plugins;
mod private;
mod staging;
mod trial;

use std::sync::Arc;

use graft_agent::{ToolCall, ToolOutput, ToolSpec, Toolbox};
use graft_dyn::Tool;
use graft_sandbox::Cancel;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use self::catalogue::CORE_TOOLS;
pub(crate) use self::catalogue::reserved_names;
pub use self::private::Question;
pub(crate) use self::private::forget_grants;
pub(crate) use self::staging::proposed_generation;
pub use self::trial::read_duration;
use crate::error::{GraftError, Result};
use crate::{Core, Graft};

/// The most of a result that is kept. The model reads a long one in pages.
const OUTPUT_BYTES: usize = 2 << 20;

#[uniffi::export]
impl Graft {
    /// Calls a Dyn or core tool as the model would. The arguments and the result are JSON.
    pub async fn call_tool(&self, name: String, arguments: String) -> Result<String> {
        let invalid = |cause: String| {
            GraftError::new("invalid_arguments", format!("The arguments cannot be read: {cause}"))
        };
        graft_sandbox::limits::check_json_nesting(&arguments).map_err(invalid)?;
        let arguments = serde_json::from_str(&arguments).map_err(|error| invalid(error.to_string()))?;
        Ok(self.core.call_tool(name, arguments, None, CancellationToken::new()).await?.to_string())
    }
}

/// One call of a core tool, on a thread that may wait.
struct Call<'a> {
    core: &'a Arc<Core>,
    /// None if the person made the call themselves.
    conversation: Option<i64>,
    /// They fit the tool's schema.
    arguments: Value,
    stop: CancellationToken,
    cancel: &'a Cancel,
}

impl Call<'_> {
    fn value(&self, name: &str) -> Option<&Value> {
        self.arguments.get(name)
    }

    fn text(&self, name: &str) -> &str {
        self.arguments[name].as_str().unwrap_or_default()
    }

    fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.arguments[name].as_array().into_iter().flatten().filter_map(Value::as_str)
    }

    fn generation(&self) -> Option<u32> {
        self.arguments["generation"].as_f64().map(|number| number as u32)
    }

    /// Waits for the person or the network, until the run is stopped.
    fn wait<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.core
            .tasks
            .block_on(self.stop.run_until_cancelled(work))
            .unwrap_or_else(|| Err(graft_dyn::Error::Cancelled.into()))
    }
}

impl Core {
    async fn call_tool(
        self: &Arc<Self>,
        name: String,
        arguments: Value,
        conversation: Option<i64>,
        stop: CancellationToken,
    ) -> Result<Value> {
        let cancel = Cancel::default();
        let (its_cancel, its_stop) = (cancel.clone(), stop.clone());
        let calling = self.blocking(move |core| {
            if let Some(tool) = CORE_TOOLS.iter().find(|tool| tool.name == name) {
                return tool.call(Call {
                    core,
                    conversation,
                    arguments,
                    stop: its_stop,
                    cancel: &its_cancel,
                });
            }
            let plugin = core.dyn_.plugin_tools().into_iter().find(|(_, tool)| tool.name == name);
            Ok(match plugin.filter(|_| core.dyn_.lookup(&name).is_none()) {
                Some((run, _)) => core.dyn_.invoke_plugin(&run, &name, arguments, &its_cancel),
                None => core.dyn_.call_tool(&name, arguments, &its_cancel),
            }?)
        });
        stop.run_until_cancelled(calling).await.unwrap_or_else(|| {
            cancel.cancel();
            Err(graft_dyn::Error::Cancelled.into())
        })
    }
}

pub(crate) struct AgentTools {
    pub core: Arc<Core>,
    pub conversation: i64,
}

#[async_trait::async_trait]
impl Toolbox for AgentTools {
    fn tools(&self) -> Vec<ToolSpec> {
        let dyn_ = &self.core.dyn_;
        // A generation that was approved later may have taken a plugin's name.
        let of_plugins = dyn_
            .plugin_tools()
            .into_iter()
            .map(|(_, tool)| tool)
            .filter(|tool| dyn_.lookup(&tool.name).is_none());
        let spec = |Tool { name, description, parameters, .. }| ToolSpec {
            name,
            description,
            parameters,
            ordered: false,
        };
        CORE_TOOLS
            .iter()
            .map(|tool| tool.spec())
            .chain(dyn_.tools().into_iter().chain(of_plugins).map(spec))
            .collect()
    }

    fn take_news(&self) -> Vec<String> {
        news::take(&self.core)
            .inspect_err(|error| tracing::error!(%error, "there is no news"))
            .unwrap_or_default()
    }

    async fn call(&self, name: &str, arguments: Value, stop: CancellationToken) -> ToolOutput {
        let (mut text, is_error) =
            match self.core.call_tool(name.into(), arguments, Some(self.conversation), stop).await {
                Ok(Value::String(text)) => (text, false),
                Ok(value) => (value.to_string(), false),
                Err(error) => (error.to_string(), true),
            };
        if text.len() > OUTPUT_BYTES {
            text.truncate(text.floor_char_boundary(OUTPUT_BYTES));
            text.push_str("\n[The rest is cut off.]");
        }
        ToolOutput { text, is_error }
    }
}

/// A call in a few words, for the person.
pub(crate) fn summary(call: &ToolCall) -> String {
    match CORE_TOOLS.iter().find(|tool| tool.name == call.name) {
        Some(tool) => {
            let subject = ["path", "from", "screen", "tool", "app", "url", "name"]
                .iter()
                .find_map(|name| call.arguments[name].as_str())
                .unwrap_or_default();
            format!("{} {subject}", tool.verb).trim_end().into()
        }
        None => format!("Use {}", call.name),
    }
}
