//! The choice of a model, and its key.

use std::sync::Arc;

use graft_agent::{Model, ModelChoice, Provider};
use graft_database::documents;

use crate::error::{GraftError, Result};
use crate::tour::ScriptedModel;
use crate::{Core, Graft};

const MODEL: &str = "model";

/// What a form needs to know to ask for a provider.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct ProviderInfo {
    pub provider: Provider,
    pub title: String,
    pub needs_key: bool,
    pub needs_base_url: bool,
    /// Says who will receive the conversation. Show it before the person confirms.
    pub consent: String,
}

#[uniffi::export]
pub fn providers() -> Vec<ProviderInfo> {
    let info = |provider: Provider| {
        let needs_base_url = provider == Provider::Compatible;
        let receiver = if needs_base_url { "the server at this address" } else { provider.title() };
        ProviderInfo {
            provider,
            title: provider.title().into(),
            needs_key: provider.needs_key(),
            needs_base_url,
            consent: format!(
                "What you write, your apps' code and what their tools return will be sent to {receiver}."
            ),
        }
    };
    Provider::ALL.into_iter().map(info).collect()
}

#[uniffi::export]
impl Graft {
    /// Chooses the model, which is consent to it. `key` replaces the provider's stored key.
    pub async fn choose_model(&self, choice: ModelChoice, key: Option<String>) -> Result<()> {
        self.core
            .blocking(move |core| {
                if let Some(key) = key.filter(|key| !key.trim().is_empty()) {
                    core.keys.set(choice.provider, &key)?;
                }
                graft_agent::connect(&choice, &core.keys)?;
                core.database.write(|db| documents::put(db, MODEL, &choice))?;
                core.touch();
                Ok::<_, GraftError>(())
            })
            .await
    }

    /// Stores a provider's key in the platform's key store, or forgets it.
    pub async fn set_key(&self, provider: Provider, key: Option<String>) -> Result<()> {
        self.core
            .blocking(move |core| {
                key.map_or_else(|| core.keys.remove(provider), |key| core.keys.set(provider, &key))
            })
            .await
    }

    pub async fn has_key(&self, provider: Provider) -> Result<bool> {
        self.core.blocking(move |core| core.keys.get(provider).map(|key| key.is_some())).await
    }
}

impl Core {
    /// A choice that this Core cannot read, as after a roll-back, is no choice.
    pub(crate) fn model_choice(&self) -> Result<Option<ModelChoice>> {
        let stored: Option<serde_json::Value> = self.database.read(|db| documents::get(db, MODEL))?;
        Ok(stored.and_then(|choice| serde_json::from_value(choice).ok()))
    }

    pub(crate) fn model(&self) -> Result<Arc<dyn Model>> {
        if self.tour.is_some() {
            return Ok(Arc::new(ScriptedModel { is_paced: !self.clock.is_simulated() }));
        }
        let choice =
            self.model_choice()?.ok_or_else(|| GraftError::new("no_model", "Connect a model first."))?;
        Ok(graft_agent::connect(&choice, &self.keys)?)
    }
}
