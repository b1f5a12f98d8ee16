//! The providers' wire formats. rig appears in this module only, since its types change with every release.

mod failure;
mod mending;
mod reply;
mod request;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::StreamExt;
use rig_core::DynModel;
use rig_core::completion::ReplayTarget;
use rig_core::message::Origin;
use rig_core::operation::Completion;
use rig_core::providers::anthropic::AnthropicConfig;
use rig_core::providers::openai::OpenAIConfig;
use rig_core::providers::openai::wire::{Auth, BodyRewrite, Dialect};
use rig_core::streaming::{Item, StreamEvent};

use self::transport::Transport;
use crate::{AgentError, ApiKey, Keys, Model, ModelChoice, ModelError, Provider, Reply, Request, base_url};

/// Long enough for a local model to read a long prompt in silence.
const STALL_TIMEOUT: Duration = Duration::from_secs(120);

/// Anthropic requires a limit. Other servers are left to their own.
const MAX_OUTPUT_TOKENS: u64 = 16_000;

/// Checks the choice and finds its key. Nothing is sent until the first request.
pub fn connect(choice: &ModelChoice, keys: &Keys) -> Result<Arc<dyn Model>, AgentError> {
    Ok(Arc::new(RemoteModel::new(choice, keys.get(choice.provider)?, STALL_TIMEOUT)?))
}

pub(crate) struct RemoteModel {
    /// Normalised, so that two spellings of one server count as the same model.
    choice: ModelChoice,
    /// How errors name the server.
    host: String,
    key: Option<ApiKey>,
    rig: DynModel<Completion>,
    /// The mark by which rig knows this model's own replies.
    origin: Origin,
}

impl RemoteModel {
    pub(crate) fn new(
        choice: &ModelChoice,
        key: Option<ApiKey>,
        stall_timeout: Duration,
    ) -> Result<Self, AgentError> {
        let (provider, name) = (choice.provider, choice.name.trim());
        if name.is_empty() {
            return Err(AgentError::NoModelName);
        }
        let url = base_url::normalised(provider, choice.base_url.as_deref())?;
        if provider.needs_key() && key.is_none() {
            return Err(AgentError::NoKey(provider));
        }
        let root = url.as_str().trim_end_matches('/');
        let secret = key.as_ref().map_or("", ApiKey::expose);
        let transport = Transport::new(key.clone(), stall_timeout)?;
        let (origin, rig) = match provider {
            Provider::Anthropic => anthropic(name, root, secret, transport),
            Provider::Compatible => chat_completions(name, root, secret, transport),
        };
        let choice = ModelChoice { provider, name: name.to_owned(), base_url: Some(root.to_owned()) };
        Ok(Self { choice, host: url.authority().to_owned(), key, rig, origin })
    }
}

#[async_trait]
impl Model for RemoteModel {
    async fn reply(
        &self,
        request: Request<'_>,
        on_text: &(dyn for<'t> Fn(&'t str) + Send + Sync),
    ) -> Result<Reply, ModelError> {
        let mut stream = self.rig.stream(self.encode(request)).map_err(|error| self.explain(&error))?;
        while let Some(item) = stream.next().await {
            if let Item::Event(StreamEvent::Text { text, .. }) = item.map_err(|error| self.explain(&error))? {
                on_text(&text);
            }
        }
        let response = stream.finish().await.map_err(|error| self.explain(&error))?;
        self.decode(&response)
    }
}

fn anthropic(name: &str, root: &str, key: &str, transport: Transport) -> (Origin, DynModel<Completion>) {
    let mut model = AnthropicConfig::new(key).with_base_url(root).connect(transport).completion(name);
    let limit = model.wire.default_max_tokens.unwrap_or(MAX_OUTPUT_TOKENS).min(MAX_OUTPUT_TOKENS);
    model.wire = model.wire.with_default_max_tokens(limit).with_prompt_caching();
    (origin_of(&model.wire), model.erase())
}

fn chat_completions(
    name: &str,
    root: &str,
    key: &str,
    transport: Transport,
) -> (Origin, DynModel<Completion>) {
    let provider = Provider::Compatible;
    let mut dialect = Dialect::gateway(provider.id(), "", provider.key_variable());
    dialect.quirks.auth = Auth::OptionalBearer;
    // All that this rewrite does is send text as a string, which every server takes, not as an array of parts.
    dialect.quirks.rewrite = BodyRewrite::Perplexity;
    let model = OpenAIConfig::with_key(&dialect, key).with_base_url(root).connect(transport).chat(name);
    (origin_of(&model.wire), model.erase())
}

fn origin_of(wire: &impl ReplayTarget) -> Origin {
    Origin::new(wire.api(), wire.provider(), wire.model())
}
