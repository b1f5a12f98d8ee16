//! The agent: its loop, its stored conversations, its budget, the providers' wires and their keys.
//!
//! A [`Run`] asks a [`Model`] and a [`Toolbox`] in turn, and writes all that happens to [`Conversations`].
//! It knows tools only through that trait, and nothing of Dyn.

pub mod archive;
mod ask;
mod attachments;
mod attempts;
mod base_url;
mod budget;
mod conversations;
mod error;
mod estimate;
mod history;
mod http;
mod keys;
#[cfg(any(test, feature = "mock-server"))]
pub mod mock_server;
mod model;
mod provider;
mod run;
#[cfg(test)]
mod tests;
mod toolbox;
mod transcript;
mod wire;

pub use ask::{Dialogue, ask};
pub use attachments::{Contents, Kind, MAX_ATTACHMENTS, chat_files, check_attachments};
pub use base_url::root_of;
pub use budget::{Budget, DailyCap};
pub use conversations::{Conversation, Conversations, Delivery, Found, QueuedMessage, Sent, StoredMessage};
pub use error::AgentError;
pub use http::{http_client, http_client_builder};
pub use keys::{ApiKey, KeyStore, Keys};
pub use model::{Model, ModelError, ModelInfo, Output, Price, Request, Terms};
pub use provider::{ModelChoice, Provider};
pub use run::{Run, RunEnd, RunEvent};
pub use toolbox::{ToolOutput, ToolSpec, Toolbox};
pub use transcript::{Details, Finish, Message, Privacy, Reasoning, Remedy, Reply, ToolCall, Usage};
pub use wire::{OpenRouterSignIn, check_key, connect, connect_as_listed, list_models, recommended};
