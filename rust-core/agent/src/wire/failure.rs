//! Says in plain words why a request failed, and whether trying again can help.

use std::error::Error;
use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use rig_core::{ProviderError, http_client};
use serde_json::{Value, json};

use super::server::Server;
use super::transport::TransportError;
use crate::ModelError;

const LONGEST_QUOTE: usize = 300;

// Servers agree on little but their statuses, and an error inside a stream has none. So their words count too.
const BAD_KEY: &[&str] = &["authentication_error", "invalid_api_key", "api key not valid"];
const SPENT_QUOTA: &[&str] = &[
    "insufficient_quota",
    "exceeded your current quota",
    "credit balance",
    "insufficient credits",
    "insufficient balance",
    "billing_error",
    "billing_hard_limit",
    "api usage limits",
];
const RATE_LIMIT: &[&str] = &["rate_limit", "rate limit"];
const CONTEXT_TOO_LONG: &[&str] = &[
    "context_length",
    "context length",
    "context window",
    "context size",
    "context limit",
    "prompt is too long",
    "prompt too long",
    "input is too long",
    "maximum prompt length",
    "exceeds the maximum number of tokens",
    "reduce the length of the messages",
];
const UNKNOWN_MODEL: &[&str] =
    &["not_found", "not found", "does not exist", "invalid model", "not a valid model"];
const PASSING_FAULT: &[&str] = &[
    "overloaded",
    "api_error",
    "server_error",
    "internal",
    "unavailable",
    "timeout",
    "timed out",
    "try again",
];

enum Cause {
    ServerFault,
    RateLimit,
    Redirect,
    WebPage,
    BadKey,
    SpentQuota,
    ContextTooLong,
    UnknownModel,
    WrongAddress,
    Unreadable,
    Other,
}

impl Server {
    pub(super) fn explain(&self, error: &ProviderError, model: &str) -> ModelError {
        if let Some(error) = transport_error(error) {
            return self.explain_transport(error, Some(model));
        }
        if let Some(event) = error.provider_response_body() {
            return self.explain_answer(200, &error_in(event), None, Some(model));
        }
        match error {
            ProviderError::Truncated | ProviderError::Http(_) => self.broke_off(),
            ProviderError::Json(_) | ProviderError::Response(_) => {
                transient(format!("{} sent a reply that Graft cannot read.", self.host))
            }
            _ => {
                let detail = self.quoted(&error.to_string());
                ModelError::Final {
                    message: format!("The request failed ({detail}). Try a new conversation."),
                }
            }
        }
    }

    pub(super) fn broke_off(&self) -> ModelError {
        transient(format!("The reply from {} broke off before it was finished.", self.host))
    }

    /// `model` is the one that was asked for, if any was.
    pub(super) fn explain_transport(&self, error: &TransportError, model: Option<&str>) -> ModelError {
        let host = &self.host;
        match error {
            TransportError::Stalled => transient(format!("{host} stopped answering.")),
            TransportError::Unusable { status, body, retry_after } => {
                let retry_after =
                    retry_after.as_deref().and_then(|header| wait_from(header, Timestamp::now()));
                self.explain_answer(*status, body, retry_after.or_else(|| wait_in(body)), model)
            }
            TransportError::Network(error) if error.is_connect() => {
                let cause = self.quoted(&root_cause(error));
                if cause.contains("certificate") {
                    let message =
                        format!("{host} cannot be trusted ({cause}). Check the address and the clock.");
                    return ModelError::Final { message };
                }
                transient(format!("{host} cannot be reached ({cause}). Check the network and the address."))
            }
            TransportError::Network(_) => transient(format!("The connection to {host} was lost.")),
        }
    }

    fn explain_answer(
        &self,
        status: u16,
        body: &str,
        retry_after: Option<Duration>,
        model: Option<&str>,
    ) -> ModelError {
        let host = &self.host;
        let said = match self.quoted(&words_of(body)) {
            words if words.is_empty() => words,
            words => format!(" It said: \"{words}\""),
        };
        let http = if status < 300 { String::new() } else { format!(" (HTTP {status})") };
        let message = match cause_of(status, body) {
            Cause::ServerFault => {
                let message = format!("{host} is having trouble{http}.{said}");
                return ModelError::Transient { message, retry_after };
            }
            Cause::RateLimit => {
                let message = format!("{host} is limiting the rate of requests{http}.{said}");
                return ModelError::Transient { message, retry_after };
            }
            Cause::ContextTooLong => return ModelError::ContextTooLong,
            Cause::Redirect => {
                format!("{host} redirects to another address{http}. Give that address as the base URL.")
            }
            Cause::WebPage => format!(
                "{host} answered with a web page{http}, not as a model. Check the base URL, and whether this \
                 network wants you to sign in."
            ),
            // Not quoted: these errors tend to repeat a part of the key.
            Cause::BadKey if self.key.is_some() => {
                format!("{host} did not accept the API key{http}. Check it and sign in again.")
            }
            Cause::BadKey => {
                let variable = self.provider.key_variable();
                format!("{host} needs an API key{http}. Sign in with one, or set {variable}.")
            }
            Cause::SpentQuota => {
                format!("Your credit or quota at {host} is used up. Add some, or choose another model.{said}")
            }
            cause @ (Cause::UnknownModel | Cause::WrongAddress) => match (cause, model) {
                (Cause::UnknownModel, Some(model)) => {
                    format!("{host} has no model called \"{model}\". Check its name.{said}")
                }
                _ => format!("{host} serves no model at this address{http}. Check the base URL.{said}"),
            },
            Cause::Unreadable => {
                format!("{host} did not answer as a model's server does. Check the base URL.")
            }
            Cause::Other => format!("{host} refused the request{http}. Try again, or another model.{said}"),
        };
        ModelError::Final { message }
    }

    /// Another's words made safe to show and store: no key, one short line, no control characters.
    fn quoted(&self, words: &str) -> String {
        let words = self.key.as_ref().map_or_else(|| words.to_owned(), |key| key.hidden_in(words));
        let pieces = words.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let line = pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ");
        match line.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line,
        }
    }
}

fn transient(message: String) -> ModelError {
    ModelError::Transient { message, retry_after: None }
}

fn transport_error(error: &ProviderError) -> Option<&TransportError> {
    let ProviderError::Http(error) = error else { return None };
    let http_client::Error::Instance(error) = &**error else { return None };
    error.downcast_ref::<TransportError>()
}

fn root_cause(error: &reqwest::Error) -> String {
    let mut cause: &dyn Error = error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    cause.to_string()
}

fn cause_of(http_status: u16, body: &str) -> Cause {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    // An error inside a stream may state the status that it would have had.
    let status = match json["error"]["code"].as_u64() {
        Some(code @ 400..=599) if http_status < 300 => code,
        _ => u64::from(http_status),
    };
    let words = body.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(*phrase));
    match status {
        // llama.cpp's status when the context fills up during a reply.
        500 if says(CONTEXT_TOO_LONG) => Cause::ContextTooLong,
        408 | 500.. => Cause::ServerFault,
        300..=399 => Cause::Redirect,
        401 => Cause::BadKey,
        402 => Cause::SpentQuota,
        413 => Cause::ContextTooLong,
        // Gemini words a minute's limit like a spent quota. Only the limit's id tells them apart.
        429 if says(&["perday"]) => Cause::SpentQuota,
        429 if says(&["perminute"]) => Cause::RateLimit,
        429 if says(SPENT_QUOTA) => Cause::SpentQuota,
        429 => Cause::RateLimit,
        _ if is_web_page(body) => Cause::WebPage,
        ..300 if json["error"].is_null() => Cause::Unreadable,
        _ if says(BAD_KEY) => Cause::BadKey,
        _ if says(SPENT_QUOTA) => Cause::SpentQuota,
        _ if says(CONTEXT_TOO_LONG) => Cause::ContextTooLong,
        _ if words.contains("model") && says(UNKNOWN_MODEL) => Cause::UnknownModel,
        404 | 405 => Cause::WrongAddress,
        ..300 if says(RATE_LIMIT) => Cause::RateLimit,
        ..300 if says(PASSING_FAULT) => Cause::ServerFault,
        _ => Cause::Other,
    }
}

/// An event's error alone, in the usual envelope. The rest may repeat the request, whose words would mislead.
fn error_in(event: &str) -> String {
    let event = serde_json::from_str::<Value>(event).unwrap_or_else(|_| json!({"message": event}));
    let nested = ["/error", "/response/error"].into_iter().find_map(|place| event.pointer(place));
    json!({"error": nested.filter(|error| !error.is_null()).unwrap_or(&event)}).to_string()
}

fn is_web_page(body: &str) -> bool {
    body.trim_start().starts_with('<')
}

/// The part of an error's body that was written for people.
fn words_of(body: &str) -> String {
    if is_web_page(body) {
        return String::new();
    }
    let Ok(json) = serde_json::from_str::<Value>(body) else { return body.to_owned() };
    ["/error/message", "/0/error/message", "/error", "/message", "/detail"]
        .into_iter()
        .find_map(|place| json.pointer(place)?.as_str())
        .map_or_else(|| json.to_string(), str::to_owned)
}

/// Gemini states its wait in the body.
fn wait_in(body: &str) -> Option<Duration> {
    let json: Value = serde_json::from_str(body).ok()?;
    let delay =
        json["error"]["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str())?;
    Duration::try_from_secs_f64(delay.strip_suffix('s')?.parse().ok()?).ok()
}

/// `Retry-After` is either seconds or a date.
fn wait_from(header: &str, now: Timestamp) -> Option<Duration> {
    if let Ok(seconds) = header.trim().parse::<f64>() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    let date = DateTimeParser::new().relaxed_weekday(true).parse_timestamp(header.trim()).ok()?;
    Duration::try_from(date.duration_since(now)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_read_as_seconds_or_as_a_date() {
        let now: Timestamp = "2026-03-27T12:00:00Z".parse().unwrap();
        assert_eq!(wait_from("7", now), Some(Duration::from_secs(7)));
        assert_eq!(wait_from("Fri, 27 Mar 2026 12:00:30 GMT", now), Some(Duration::from_secs(30)));
        for useless in ["Fri, 27 Mar 2026 11:00:00 GMT", "-1", "soon"] {
            assert_eq!(wait_from(useless, now), None);
        }
    }
}
