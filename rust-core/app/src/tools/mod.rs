//! The tools that the model is offered: the Core's own, the current generation's, and those of running plugins.

mod app_tools;
mod builtin;
mod call;
mod core_tool;
mod handing;
pub mod news;
mod privacy;
mod review;
mod schemas;
mod steps;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use graft_agent::{Budget, Conversations, Details, ToolCall, ToolOutput, ToolSpec, Toolbox};
use graft_database::Database;
use graft_dyn::{Dyn, RunId};
use graft_sandbox::Cancel;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use self::app_tools::GATEWAY;
pub use self::builtin::{reserved_names, writes_code};
use self::call::Call;
pub use self::privacy::forget_grants;
use crate::error::{GraftError, Result};
use crate::services::approval::Approval;
use crate::services::models::Models;
use crate::services::net::Network;
use crate::services::person::Person;
use crate::services::tasks::Tasks;

/// The most of a result that is kept. The model reads a long one in pages.
const MAX_OUTPUT_BYTES: usize = 2 << 20;

/// Calls tools. It can ask for the approval of a plugin, and of nothing else.
pub struct Tools {
    pub(crate) tasks: Tasks,
    pub(crate) dyn_: Dyn,
    pub(crate) database: Database,
    pub(crate) conversations: Conversations,
    pub(crate) approval: Arc<Approval>,
    pub(crate) person: Arc<dyn Person>,
    pub(crate) network: Network,
    pub(crate) models: Models,
    pub(crate) budget: Budget,
    /// Held while the person is asked one of the agent's questions.
    pub(crate) asking: tokio::sync::Mutex<()>,
}

impl Tools {
    /// Calls a Dyn or core tool for the person, as the model would. The arguments and the result are JSON.
    pub async fn call_tool(self: &Arc<Self>, name: String, arguments: String) -> Result<String> {
        let invalid = |cause: String| {
            GraftError::new("invalid_arguments", format!("The arguments cannot be read: {cause}"))
        };
        graft_sandbox::limits::check_json_nesting(&arguments).map_err(invalid)?;
        let arguments = serde_json::from_str(&arguments).map_err(|error| invalid(error.to_string()))?;
        Ok(self.call(name, arguments, None, CancellationToken::new()).await.0?.to_string())
    }

    /// `asker` is the conversation and its run, if the agent calls.
    async fn call(
        self: &Arc<Self>,
        name: String,
        arguments: Value,
        asker: Option<(i64, RunId)>,
        stop: CancellationToken,
    ) -> (Result<Value>, Details) {
        let (tools, cancel) = (self.clone(), Cancel::default());
        let (its_cancel, its_stop) = (cancel.clone(), stop.child_token());
        // If this future is dropped, the thread must not go on waiting for the person.
        let _ends_its_wait = its_stop.clone().drop_guard();
        let calling = self.tasks.blocking(move || {
            let ((conversation, run), details) = (asker.unzip(), Details::default());
            let mut call = Call {
                tools: &tools,
                dyn_: &tools.dyn_,
                conversation,
                run,
                stop: its_stop,
                cancel: &its_cancel,
                details,
            };
            Ok::<_, GraftError>((call.dispatch(&name, arguments), call.details))
        });
        match stop.run_until_cancelled(calling).await {
            Some(called) => called.unwrap_or_else(|fault| (Err(fault), Details::default())),
            None => {
                cancel.cancel();
                (Err(graft_dyn::Error::Cancelled.into()), Details::PUBLIC)
            }
        }
    }
}

/// The tools of one run of the agent.
pub(crate) struct AgentTools {
    pub tools: Arc<Tools>,
    pub conversation: i64,
    pub run: RunId,
    /// The provider has refused the tools of the apps as they were listed.
    pub were_refused: AtomicBool,
}

#[async_trait::async_trait]
impl Toolbox for AgentTools {
    fn tools(&self) -> Vec<ToolSpec> {
        let of_apps = app_tools::specs(&self.tools.dyn_, !self.were_refused.load(Ordering::Relaxed));
        builtin::all().iter().map(|tool| tool.spec.clone()).chain(of_apps).collect()
    }

    fn simplify(&self) -> bool {
        !self.were_refused.swap(true, Ordering::Relaxed) && !app_tools::all(&self.tools.dyn_).is_empty()
    }

    /// A tool may read, wait and then write, so two calls to one app must not overlap.
    fn queue(&self, call: &ToolCall) -> Option<String> {
        match builtin::find(&call.name) {
            Some(tool) => (tool.queue)(&call.arguments),
            None => {
                Some(app_tools::app_of(&self.tools.dyn_, &call.name, &call.arguments).unwrap_or_default())
            }
        }
    }

    fn take_news(&self) -> Vec<String> {
        news::take(&self.tools.database, &self.tools.dyn_, self.conversation)
            .inspect_err(|error| tracing::error!(%error, "there is no news"))
            .unwrap_or_default()
    }

    async fn call(&self, name: &str, arguments: Value, stop: CancellationToken) -> ToolOutput {
        let (result, details) =
            self.tools.call(name.into(), arguments, Some((self.conversation, self.run)), stop).await;
        let (mut text, is_error) = match result {
            Ok(Value::String(text)) => (text, false),
            Ok(value) => (value.to_string(), false),
            Err(error) => (error.to_string(), true),
        };
        if text.len() > MAX_OUTPUT_BYTES {
            text.truncate(text.floor_char_boundary(MAX_OUTPUT_BYTES));
            text.push_str("\n[The rest is cut off.]");
        }
        ToolOutput { text, is_error, details }
    }
}

/// A call in a few words, for the person.
pub(crate) fn summary(call: &ToolCall) -> String {
    match builtin::find(&call.name) {
        Some(tool) => (tool.summary)(&call.arguments),
        None if call.name != GATEWAY => format!("Use {}", call.name),
        None => {
            call.arguments["name"].as_str().map_or("Look for a tool".into(), |name| format!("Use {name}"))
        }
    }
}
