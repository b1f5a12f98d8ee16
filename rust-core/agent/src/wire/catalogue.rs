//! What is known of a model without asking its provider, from the catalogue that rig ships.

use rig_core::catalog::{Catalog, ModelSpec};
use rig_core::providers::registry::ProviderId;

use crate::{ModelInfo, Price, Provider};

pub(super) fn info(provider: Provider, name: &str) -> ModelInfo {
    let spec = spec(provider, name);
    ModelInfo {
        name: name.to_owned(),
        title: spec.map_or_else(|| name.to_owned(), |spec| spec.display_name.clone()),
        price: spec.and_then(|spec| spec.pricing).map(|pricing| Price {
            input: pricing.input,
            output: pricing.output,
            cache_read: pricing.cache_read.unwrap_or(pricing.input),
            cache_write: pricing.cache_write.unwrap_or(pricing.input),
        }),
        context_window: spec.and_then(|spec| spec.context_window).filter(|tokens| *tokens > 0),
    }
}

/// A model that is not in the catalogue is newer than it, and new models reason.
pub(super) fn may_reason(provider: Provider, name: &str) -> bool {
    spec(provider, name).is_none_or(|spec| spec.reasoning.supported)
}

fn spec(provider: Provider, name: &str) -> Option<&'static ModelSpec> {
    let vendor = match provider {
        Provider::Anthropic => "anthropic",
        Provider::OpenAi => "openai",
        Provider::Gemini => "gcp.gemini",
        Provider::OpenRouter => "openrouter",
        // There a name says nothing of a price.
        Provider::Compatible => return None,
    };
    Catalog::builtin().find(ProviderId::catalog(vendor)?, name)
}
