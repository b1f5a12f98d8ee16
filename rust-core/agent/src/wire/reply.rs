//! rig's response as our reply.

use rig_core::completion::{CompletionResponse, FinishReason};
use rig_core::message::AssistantContent;
use serde_json::json;

use super::{RemoteModel, signatures};
use crate::{Finish, ModelError, Reasoning, Reply, ToolCall, Usage};

/// In a finish reason. The last two are Gemini's, for a call that it could not bring into shape.
const FAULTS: &[&str] = &["error", "abort", "malformed", "unexpected_tool_call"];

impl RemoteModel {
    pub(super) fn decode(&self, response: &CompletionResponse) -> Result<Reply, ModelError> {
        let provider = self.choice.provider;
        let usage = usage_of(response);
        let mut reply = Reply {
            model: Some(self.choice.clone()),
            usage,
            cost: usage.and(response.usage.cost.as_ref()).map(|cost| cost.total),
            finish: finish_of(response).ok_or_else(|| self.server.broke_off())?,
            ..Reply::default()
        };
        for block in &response.choice {
            match block {
                AssistantContent::Text(part) => {
                    if reply.text.trim().is_empty() {
                        let signature =
                            block.native_item().and_then(|item| signatures::of_text(provider, item));
                        reply.text_signature = signature.map(Box::new);
                    }
                    reply.text.push_str(&part.text);
                }
                AssistantContent::Reasoning(part) => reply.reasoning.push(Reasoning {
                    text: part.text.clone(),
                    signed: block.native_item().cloned(),
                    text_bytes_before: reply.text.len(),
                    calls_before: reply.calls.len(),
                }),
                AssistantContent::ToolCall(call) => reply.calls.push(ToolCall {
                    id: call.id.to_string(),
                    name: call.function.name.to_string(),
                    // rig completes cut-off arguments into something that the model never asked for.
                    arguments: match call.function.invalid_arguments {
                        Some(_) => json!({}),
                        None => call.function.arguments_value(),
                    },
                    invalid_arguments: call.function.invalid_arguments.clone(),
                    signature: block.native_item().and_then(|item| signatures::of_call(provider, item)),
                }),
                // Images and the provider's own tools, neither of which Graft asks for.
                _ => {}
            }
        }
        Ok(reply)
    }
}

/// `None` when the provider did not bring the reply to an end.
fn finish_of(response: &CompletionResponse) -> Option<Finish> {
    match response.finish_reason()? {
        FinishReason::Length => Some(Finish::Length),
        FinishReason::ContentFilter => Some(Finish::Refused),
        FinishReason::Other(reason) if reason == "RECITATION" => Some(Finish::Refused),
        FinishReason::Other(reason) if FAULTS.iter().any(|word| reason.to_lowercase().contains(*word)) => {
            None
        }
        // Servers have many words of their own for an ordinary end.
        _ => response.error.is_none().then_some(Finish::Complete),
    }
}

fn usage_of(response: &CompletionResponse) -> Option<Usage> {
    let usage = &response.usage;
    Some(Usage {
        // Some servers send zeros when they have not counted.
        input: usage.input_tokens.filter(|tokens| *tokens > 0)?,
        output: usage.output_tokens?,
        cache_read: usage.cached_input_tokens.unwrap_or(0),
        cache_write: usage.cache_creation_input_tokens.unwrap_or(0),
    })
}
