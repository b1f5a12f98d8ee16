//! A language model, as the loop sees it: one request in, one streamed reply out.

use std::time::Duration;

use async_trait::async_trait;
use graft_files::File;
use serde::{Deserialize, Serialize};

use crate::{AgentError, Contents, Message, Remedy, Reply, ToolSpec, Usage};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ModelInfo {
    /// What the provider calls it in a request.
    pub name: String,
    pub title: String,
    pub price: Option<Price>,
    /// In tokens.
    pub context_window: Option<u32>,
}

/// What the loop must know of a model that is paid for.
#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub info: ModelInfo,
    /// For a paid model with no listed price: that of its dearest kin.
    pub guessed_price: Option<Price>,
    /// Its server may cut a prompt that is too long without a word, as Ollama does.
    pub may_cut_prompts: bool,
}

/// In dollars for a million tokens.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub input: f64,
    pub output: f64,
    pub cache_read: f64,
    pub cache_write: f64,
}

impl Price {
    /// A guess at what a small app costs, in dollars: seven requests that each repeat the guide, some 400 lines, and
    /// the two requests of a review.
    pub fn of_small_app(self) -> f64 {
        self.of(Usage { input: 130_000, cache_read: 100_000, cache_write: 30_000, output: 12_000 })
    }

    pub(crate) fn of(self, usage: Usage) -> f64 {
        let uncached = usage.input.saturating_sub(usage.cache_read).saturating_sub(usage.cache_write);
        let millionths = uncached as f64 * self.input
            + usage.output as f64 * self.output
            + usage.cache_read as f64 * self.cache_read
            + usage.cache_write as f64 * self.cache_write;
        millionths / 1e6
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    pub system: &'a str,
    /// Repaired: each call is followed by its result, and there are no problems.
    pub messages: &'a [Message],
    pub contents: &'a Contents,
    pub tools: &'a [ToolSpec],
    /// False in the wrap-up turn. The tools are still listed, since the history names them.
    pub may_call_tools: bool,
}

impl<'a> Request<'a> {
    pub(crate) fn without_tools(system: &'a str, messages: &'a [Message], contents: &'a Contents) -> Self {
        // Providers refuse a ban on tools where none are listed.
        Self { system, messages, contents, tools: &[], may_call_tools: true }
    }
}

/// A piece of a reply, as it streams.
#[derive(Debug, Clone, Copy)]
pub enum Output<'a> {
    Text(&'a str),
    /// The name of the tool whose call begins.
    Call(&'a str),
    Arguments(&'a str),
    /// Reasoning, which is paid for and not shown.
    Hidden(&'a str),
}

/// Why there is no reply, sorted by what the loop can do about it. Each message is fit to show and to store.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ModelError {
    /// The server is busy, failing or out of reach, which often passes within a minute.
    #[error("{message}")]
    Busy { message: String, retry_after: Option<Duration> },
    /// Nothing listens at the address.
    #[error("{message}")]
    NoServer { message: String },
    /// The model set to work, so this is paid for: at the provider's count and cost, if it gave them.
    #[error("{message}")]
    BadReply { message: String, usage: Option<Usage>, cost: Option<f64> },
    #[error("The request is too long for the model.")]
    ContextTooLong,
    /// The provider refuses the definition of a tool.
    #[error("{message}")]
    ToolsRefused { message: String },
    #[error("{message}")]
    Final { message: String, remedy: Remedy },
}

#[async_trait]
pub trait Model: Send + Sync {
    /// One attempt: the loop does the retrying, and stops a reply by dropping this future.
    async fn reply(
        &self,
        request: Request<'_>,
        on_output: &(dyn for<'t> Fn(Output<'t>) + Send + Sync),
    ) -> Result<Reply, ModelError>;

    /// Refuses a file of a kind that the model is known not to read.
    fn check_file(&self, _: &File) -> Result<(), AgentError> {
        Ok(())
    }

    /// `None` for a scripted model, the only kind that the budget does not count.
    fn terms(&self) -> Option<&Terms> {
        None
    }
}
