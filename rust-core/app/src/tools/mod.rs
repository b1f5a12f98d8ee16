//! The tools that the model is offered: the Core's own, and those of the current generation.

mod catalogue;
mod news;
mod staging;

use std::sync::Arc;

use graft_agent::{ToolCall, ToolOutput, ToolSpec, Toolbox};
use graft_sandbox::Cancel;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use self::catalogue::CORE_TOOLS;
pub(crate) use self::catalogue::reserved_names;
pub(crate) use self::staging::proposed_generation;
use crate::error::{GraftError, Result};
use crate::{Core, Graft};

/// The most of a result that the model is sent. It holds the largest source file.
const OUTPUT_BYTES: usize = 260 << 10;

#[uniffi::export]
impl Graft {
    /// Calls a Dyn or core tool as the model would. The arguments and the result are JSON.
    pub async fn call_tool(&self, name: String, arguments: String) -> Result<String> {
        let invalid = |cause: String| {
            GraftError::new("invalid_arguments", format!("The arguments cannot be read: {cause}"))
        };
        graft_sandbox::limits::check_json_nesting(&arguments).map_err(invalid)?;
        let arguments = serde_json::from_str(&arguments).map_err(|error| invalid(error.to_string()))?;
        Ok(self.core.call_tool(name, arguments, Cancel::default()).await?.to_string())
    }
}

impl Core {
    async fn call_tool(self: &Arc<Self>, name: String, arguments: Value, cancel: Cancel) -> Result<Value> {
        self.blocking(move |core| match CORE_TOOLS.iter().find(|tool| tool.name == name) {
            Some(tool) => tool.call(core, &arguments).map(Value::String),
            None => Ok(core.dyn_.call_tool(&name, arguments, &cancel)?),
        })
        .await
    }
}

pub(crate) struct AgentTools(pub Arc<Core>);

#[async_trait::async_trait]
impl Toolbox for AgentTools {
    fn tools(&self) -> Vec<ToolSpec> {
        let dyn_tools = self.0.dyn_.tools().into_iter().map(|tool| ToolSpec {
            name: tool.name,
            description: tool.description,
            parameters: tool.parameters,
            ordered: false,
        });
        CORE_TOOLS.iter().map(|tool| tool.spec()).chain(dyn_tools).collect()
    }

    fn take_news(&self) -> Vec<String> {
        news::take(&self.0)
            .inspect_err(|error| tracing::error!(%error, "there is no news"))
            .unwrap_or_default()
    }

    async fn call(&self, name: &str, arguments: Value, stop: CancellationToken) -> ToolOutput {
        let cancel = Cancel::default();
        let result = stop.run_until_cancelled(self.0.call_tool(name.into(), arguments, cancel.clone())).await;
        cancel.cancel();
        let (mut text, is_error) = match result.unwrap_or_else(|| Err(graft_dyn::Error::Cancelled.into())) {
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
            let subject =
                ["path", "from"].iter().find_map(|name| call.arguments[name].as_str()).unwrap_or_default();
            format!("{} {subject}", tool.verb).trim_end().into()
        }
        None => format!("Use {}", call.name),
    }
}
