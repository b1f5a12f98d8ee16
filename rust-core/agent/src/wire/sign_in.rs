//! OpenRouter's PKCE sign-in, in the form that shows the person a code to paste.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use reqwest::header::CONTENT_TYPE;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::server::{Server, fetch_json};
use super::transport::TransportError;
use crate::{AgentError, Keys, Provider, http_client};

/// Holds nothing between its two steps, so the second may come in another process.
pub struct OpenRouterSignIn {
    server: Server,
    keys: Keys,
}

impl OpenRouterSignIn {
    pub fn new(keys: &Keys, base_url: Option<&str>) -> Result<Self, AgentError> {
        Ok(Self { server: Server::new(Provider::OpenRouter, base_url, None)?, keys: keys.clone() })
    }

    /// The address for the person's browser. The code from any earlier one no longer works.
    pub fn begin(&self) -> Result<String, AgentError> {
        let mut random = [0_u8; 32];
        getrandom::fill(&mut random).map_err(|_| AgentError::SignIn("The system gave no random numbers."))?;
        let verifier = BASE64_URL_SAFE_NO_PAD.encode(random);
        self.keys.keep_verifier(&verifier)?;
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(verifier.as_bytes()));
        let site = self.server.root.trim_end_matches("/v1").trim_end_matches("/api");
        Ok(format!("{site}/auth?code_challenge={challenge}&code_challenge_method=S256&key_label=Graft"))
    }

    /// Whether a code is awaited, perhaps since before a kill.
    pub fn is_pending(&self) -> bool {
        self.keys.verifier().is_some()
    }

    /// Exchanges the code for a key, and stores that. After a failure the code can be pasted again.
    pub async fn finish(&self, code: &str) -> Result<(), AgentError> {
        let verifier = self.keys.verifier().ok_or(AgentError::SignIn("No sign-in is under way."))?;
        let code: String = code.split_whitespace().collect();
        let body = json!({"code": code, "code_verifier": verifier, "code_challenge_method": "S256"});
        let request = http_client()?
            .post(format!("{}/auth/keys", self.server.root))
            .header(CONTENT_TYPE, "application/json")
            .body(body.to_string());
        let answer = fetch_json(request).await.map_err(|error| match error {
            TransportError::Unusable { status: 400 | 401 | 403 | 409, .. } => AgentError::SignIn(
                "OpenRouter did not accept that code. A code works once, and not for long.",
            ),
            other => self.server.failure(&other),
        })?;
        let key = answer["key"].as_str().ok_or(AgentError::SignIn("OpenRouter's answer held no key."))?;
        self.keys.set(Provider::OpenRouter, key)?;
        self.keys.forget_verifier()
    }
}
