//! API keys: from the environment, or else from the platform's key store.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use keyring_core::{CredentialStore, Entry};

use crate::{AgentError, Provider};

const SERVICE: &str = "graft";
const VERIFIER: &str = "openrouter-sign-in";

/// A shorter key is a placeholder for a local server, and hiding it would garble ordinary words.
const SHORTEST_SECRET: usize = 4;

#[derive(Clone, PartialEq, Eq)]
pub struct ApiKey(String);

impl ApiKey {
    /// Pasting adds spaces at the ends, and line breaks anywhere.
    pub(crate) fn from_pasted(text: &str) -> Result<Self, AgentError> {
        let key: String = text.lines().map(str::trim).collect();
        let fits_a_header = key.chars().all(|letter| letter.is_ascii() && !letter.is_ascii_control());
        if key.is_empty() || !fits_a_header {
            return Err(AgentError::BadKey);
        }
        Ok(Self(key))
    }

    pub(crate) fn expose(&self) -> &str {
        &self.0
    }

    /// Whether it cannot be an ordinary word, as a local server's placeholder can.
    pub(crate) fn is_distinctive(&self) -> bool {
        self.0.len() >= 16
    }

    /// Servers like to repeat the key in their errors.
    pub(crate) fn hidden_in(&self, text: &str) -> String {
        if self.0.len() < SHORTEST_SECRET { text.to_owned() } else { text.replace(self.expose(), "[key]") }
    }
}

impl fmt::Debug for ApiKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("ApiKey(..)")
    }
}

#[derive(Clone)]
pub struct Keys {
    store: Option<Arc<CredentialStore>>,
    read_variable: fn(&str) -> Option<String>,
}

impl Keys {
    pub fn new(store: Option<Arc<CredentialStore>>) -> Self {
        Self { store, read_variable: |name| std::env::var(name).ok() }
    }

    pub fn get(&self, provider: Provider) -> Result<Option<ApiKey>, AgentError> {
        match (self.read_variable)(provider.key_variable()).filter(|text| !text.trim().is_empty()) {
            Some(text) => ApiKey::from_pasted(&text).map(Some),
            None => Ok(self.read(provider.id()).and_then(|text| ApiKey::from_pasted(&text).ok())),
        }
    }

    pub fn set(&self, provider: Provider, key: &str) -> Result<(), AgentError> {
        self.write(provider, provider.id(), ApiKey::from_pasted(key)?.expose())
    }

    pub fn remove(&self, provider: Provider) -> Result<(), AgentError> {
        self.delete(provider.id())
    }

    /// Something else that must be kept as a key is.
    pub fn secret(&self, name: &str) -> Option<String> {
        self.read(name)
    }

    pub fn set_secret(&self, name: &str, secret: Option<&str>) -> Result<(), AgentError> {
        let Some(secret) = secret else { return self.delete(name) };
        let store =
            self.store.as_deref().ok_or_else(|| AgentError::KeyStore("this system has none".into()))?;
        entry(store, name).and_then(|entry| entry.set_password(secret)).map_err(store_error)
    }

    /// A sign-in's verifier is kept like a key, since with the code it yields one.
    pub(crate) fn keep_verifier(&self, verifier: &str) -> Result<(), AgentError> {
        self.write(Provider::OpenRouter, VERIFIER, verifier)
    }

    pub(crate) fn verifier(&self) -> Option<String> {
        self.read(VERIFIER)
    }

    pub(crate) fn forget_verifier(&self) -> Result<(), AgentError> {
        self.delete(VERIFIER)
    }

    /// An empty store in memory, and no variables.
    #[cfg(test)]
    pub(crate) fn for_test() -> Self {
        let store: Arc<CredentialStore> = keyring_core::mock::Store::new().expect("the mock store opens");
        Self { store: Some(store), read_variable: |_| None }
    }

    fn write(&self, provider: Provider, name: &str, secret: &str) -> Result<(), AgentError> {
        let store = self.store.as_deref().ok_or(AgentError::NoKeyStore(provider))?;
        entry(store, name).and_then(|entry| entry.set_password(secret)).map_err(store_error)
    }

    fn delete(&self, name: &str) -> Result<(), AgentError> {
        let Some(store) = self.store.as_deref() else { return Ok(()) };
        match entry(store, name).and_then(|entry| entry.delete_credential()) {
            Ok(()) | Err(keyring_core::Error::NoEntry) => Ok(()),
            Err(error) => Err(store_error(error)),
        }
    }

    /// An entry restored to a new phone cannot be read. It counts as missing, so that it is asked for again.
    fn read(&self, name: &str) -> Option<String> {
        match entry(self.store.as_deref()?, name).and_then(|entry| entry.get_password()) {
            Ok(text) => Some(text),
            Err(keyring_core::Error::NoEntry) => None,
            Err(error) => {
                tracing::warn!("the key store's entry for {name} cannot be read: {error}");
                None
            }
        }
    }
}

fn entry(store: &CredentialStore, name: &str) -> keyring_core::Result<Entry> {
    // Readable while the phone is locked, so that a run can go on, and left out of backups.
    let on_ios = HashMap::from([("access-policy", "after-first-unlock-this-device-only")]);
    store.build(SERVICE, name, cfg!(target_os = "ios").then_some(&on_ios))
}

/// Keeps only the text: some of the store's errors hold the secret's bytes.
fn store_error(error: keyring_core::Error) -> AgentError {
    AgentError::KeyStore(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ModelChoice, connect};

    fn keys_with(read_variable: fn(&str) -> Option<String>) -> Keys {
        Keys { read_variable, ..Keys::for_test() }
    }

    fn key_of(keys: &Keys, provider: Provider) -> Option<String> {
        keys.get(provider).unwrap().map(|key| key.0)
    }

    #[test]
    fn a_pasted_key_is_trimmed_kept_and_removed() {
        let keys = keys_with(|_| None);
        keys.set(Provider::Anthropic, "  sk-first\r\n-second \n").unwrap();
        assert_eq!(key_of(&keys, Provider::Anthropic).as_deref(), Some("sk-first-second"));
        assert_eq!(key_of(&keys, Provider::Compatible), None);

        keys.remove(Provider::Anthropic).unwrap();
        keys.remove(Provider::Anthropic).unwrap();
        assert_eq!(key_of(&keys, Provider::Anthropic), None);
    }

    #[test]
    fn what_cannot_be_a_key_is_refused() {
        for text in [" \n", "sk-…cut"] {
            assert_eq!(keys_with(|_| None).set(Provider::Anthropic, text).unwrap_err().code(), "bad_key");
        }
    }

    #[test]
    fn the_variable_comes_before_the_store() {
        let keys = keys_with(|name| (name == "ANTHROPIC_API_KEY").then(|| "from-variable\n".to_owned()));
        keys.set(Provider::Anthropic, "from-store").unwrap();
        assert_eq!(key_of(&keys, Provider::Anthropic).as_deref(), Some("from-variable"));
    }

    #[test]
    fn the_key_for_openai_is_not_given_to_another_server() {
        let keys = keys_with(|name| (name == "OPENAI_API_KEY").then(|| "sk-openai".to_owned()));
        assert_eq!(key_of(&keys, Provider::OpenAi).as_deref(), Some("sk-openai"));
        assert_eq!(key_of(&keys, Provider::Compatible), None);
    }

    #[test]
    fn an_unreadable_entry_counts_as_missing() {
        let keys = keys_with(|_| None);
        entry(keys.store.as_deref().unwrap(), "anthropic").unwrap().set_secret(&[0xff]).unwrap();
        assert_eq!(key_of(&keys, Provider::Anthropic), None);
    }

    #[test]
    fn a_missing_key_is_reported_before_any_request() {
        let choice = ModelChoice { provider: Provider::Anthropic, name: "claude".into(), base_url: None };
        assert_eq!(connect(&choice, &keys_with(|_| None)).err().map(|error| error.code()), Some("no_key"));
    }

    #[test]
    fn a_key_does_not_show_in_debug_output() {
        assert_eq!(format!("{:?}", ApiKey::from_pasted("sk-secret").unwrap()), "ApiKey(..)");
    }
}
