//! A language model, as the loop sees it: one request in, one streamed reply out.

use std::time::Duration;

use async_trait::async_trait;

use crate::{Message, Reply, ToolSpec};

#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    pub system: &'a str,
    /// Repaired: each call is followed by its result, and there are no problems.
    pub messages: &'a [Message],
    pub tools: &'a [ToolSpec],
    /// False in the wrap-up turn. The tools are still listed, since the history names them.
    pub may_call_tools: bool,
}

/// Why there is no reply, sorted by what the loop can do about it. Each message is fit to show and to store.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ModelError {
    #[error("{message}")]
    Transient { message: String, retry_after: Option<Duration> },
    #[error("This conversation has grown too long for the model. Start a new one.")]
    ContextTooLong,
    #[error("{message}")]
    Final { message: String },
}

#[async_trait]
pub trait Model: Send + Sync {
    /// One attempt: the loop does the retrying, and stops a reply by dropping this future.
    async fn reply(
        &self,
        request: Request<'_>,
        on_text: &(dyn for<'t> Fn(&'t str) + Send + Sync),
    ) -> Result<Reply, ModelError>;
}
