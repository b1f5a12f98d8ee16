//! The providers' wire formats. rig appears in this module only, since its types change with every release.

mod catalogue;
mod failure;
mod listing;
mod mending;
mod reply;
mod request;
mod server;
mod sign_in;
mod signatures;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::StreamExt;
use rig_core::completion::ReplayTarget;
use rig_core::message::Origin;
use rig_core::operation::Completion;
use rig_core::providers::anthropic::AnthropicConfig;
use rig_core::providers::gemini::GeminiConfig;
use rig_core::providers::openai::OpenAIConfig;
use rig_core::providers::openai::wire::{Auth, BodyRewrite, Dialect, OPENROUTER};
use rig_core::streaming::{Item, StreamEvent};
use rig_core::{DynModel, ProviderError};

pub use self::listing::list_models;
use self::server::Server;
pub use self::sign_in::OpenRouterSignIn;
use self::transport::{Correction, Transport};
use crate::{AgentError, ApiKey, Keys, Model, ModelChoice, ModelError, ModelInfo, Provider, Reply, Request};

const STALL_TIMEOUT: Duration = Duration::from_secs(120);

/// A local model reads its prompt in silence, and on a slow processor the guide alone takes minutes.
const LOCAL_STALL_TIMEOUT: Duration = Duration::from_secs(300);

/// Anthropic requires a limit. Other servers are left to their own.
const MAX_OUTPUT_TOKENS: u64 = 16_000;

const GEMINI_KEY_HEADER: &str = "x-goog-api-key";

/// Checks the choice and finds its key. Nothing is sent until the first request.
pub fn connect(choice: &ModelChoice, keys: &Keys) -> Result<Arc<dyn Model>, AgentError> {
    connect_as_listed(choice, None, keys)
}

/// As [`connect`], with the price and the context window that [`list_models`] gave for this model.
pub fn connect_as_listed(
    choice: &ModelChoice,
    listed: Option<&ModelInfo>,
    keys: &Keys,
) -> Result<Arc<dyn Model>, AgentError> {
    let stall = if choice.provider == Provider::Compatible { LOCAL_STALL_TIMEOUT } else { STALL_TIMEOUT };
    Ok(Arc::new(RemoteModel::new(choice, listed, keys.get(choice.provider)?, stall)?))
}

pub(crate) struct RemoteModel {
    /// Normalised, so that two spellings of one server count as the same model.
    choice: ModelChoice,
    info: ModelInfo,
    server: Server,
    rig: DynModel<Completion>,
    /// The mark by which rig knows this model's own replies.
    origin: Origin,
}

impl RemoteModel {
    pub(crate) fn new(
        choice: &ModelChoice,
        listed: Option<&ModelInfo>,
        key: Option<ApiKey>,
        stall_timeout: Duration,
    ) -> Result<Self, AgentError> {
        let provider = choice.provider;
        let name = choice.name.trim();
        let name = if provider == Provider::Gemini { name.trim_start_matches("models/") } else { name };
        if name.is_empty() {
            return Err(AgentError::NoModelName);
        }
        let server = Server::new(provider, choice.base_url.as_deref(), key)?;
        server.require_key()?;
        let correction = match provider {
            Provider::Gemini => Some(Correction::KeyInHeader),
            Provider::OpenAi if !catalogue::may_reason(provider, name) => Some(Correction::NoReasoningAsked),
            _ => None,
        };
        let transport = Transport::new(server.key.clone(), correction, stall_timeout)?;
        let (origin, rig) = rig_model(&server, name, transport);
        let listed = listed.filter(|listed| listed.name == name);
        Ok(Self {
            choice: ModelChoice { provider, name: name.to_owned(), base_url: Some(server.root.clone()) },
            info: listed.cloned().unwrap_or_else(|| catalogue::info(provider, name)),
            server,
            rig,
            origin,
        })
    }

    fn explain(&self, error: &ProviderError) -> ModelError {
        self.server.explain(error, &self.choice.name)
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
            if let Item::Event(StreamEvent::Text { text, .. }) = item.map_err(|error| self.explain(&error))?
                && !text.is_empty()
            {
                on_text(&text);
            }
        }
        let response = stream.finish().await.map_err(|error| self.explain(&error))?;
        let mut reply = self.decode(&response)?;
        if let Some(key) = self.server.key.as_ref().filter(|key| key.is_distinctive()) {
            reply.text = key.hidden_in(&reply.text);
        }
        Ok(reply)
    }

    fn info(&self) -> Option<&ModelInfo> {
        Some(&self.info)
    }
}

fn rig_model(server: &Server, name: &str, transport: Transport) -> (Origin, DynModel<Completion>) {
    let root = server.root.as_str();
    let key = server.key.as_ref().map_or("", ApiKey::expose);
    match server.provider {
        Provider::Anthropic => {
            let mut model = AnthropicConfig::new(key).with_base_url(root).connect(transport).completion(name);
            let limit = model.wire.default_max_tokens.unwrap_or(MAX_OUTPUT_TOKENS).min(MAX_OUTPUT_TOKENS);
            model.wire = model.wire.with_default_max_tokens(limit).with_prompt_caching();
            (origin_of(&model.wire), model.erase())
        }
        Provider::OpenAi => {
            let model = OpenAIConfig::new(key).with_base_url(root).connect(transport).responses(name);
            (origin_of(&model.wire), model.erase())
        }
        Provider::Gemini => {
            // rig is not told the key, which it would put in the URL. The transport sends it.
            let model = GeminiConfig::new("").with_base_url(root).connect(transport).completion(name);
            (origin_of(&model.wire), model.erase())
        }
        Provider::OpenRouter | Provider::Compatible => {
            let dialect =
                if server.provider == Provider::OpenRouter { OPENROUTER } else { plainest_dialect() };
            let model =
                OpenAIConfig::with_key(&dialect, key).with_base_url(root).connect(transport).chat(name);
            (origin_of(&model.wire), model.erase())
        }
    }
}

fn plainest_dialect() -> Dialect {
    let provider = Provider::Compatible;
    let mut dialect = Dialect::gateway(provider.id(), "", provider.key_variable());
    dialect.quirks.auth = Auth::OptionalBearer;
    // All that this rewrite does is send text as a string, which every server takes, not as an array of parts.
    dialect.quirks.rewrite = BodyRewrite::Perplexity;
    dialect
}

fn origin_of(wire: &impl ReplayTarget) -> Origin {
    Origin::new(wire.api(), wire.provider(), wire.model())
}
