//! Our request as rig's. Signatures and call ids go back untouched only to the model that made them.

use rig_core::completion::{CompletionRequest, ToolDefinition};
use rig_core::message::{self as rig, AssistantContent, CallId, ToolName};
use serde_json::json;

use super::RemoteModel;
use super::reply::CALL_SIGNATURE_FIELD;
use crate::{Message, Reasoning, Reply, Request, ToolCall, ToolSpec};

/// OpenAI's limit, which is the tightest.
const LONGEST_CALL_ID: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Author {
    ThisModel,
    Another,
}

impl RemoteModel {
    pub(super) fn encode(&self, request: Request<'_>) -> CompletionRequest {
        let mut encoded = CompletionRequest::new(rig::Message::system(request.system));
        encoded.tools = request.tools.iter().filter_map(tool_definition).collect();
        encoded.tool_choice = (!request.may_call_tools).then_some(rig::ToolChoice::None);
        // Of the latest reply, whose calls the results after it answer.
        let mut author = Author::Another;
        for message in request.messages {
            encoded.chat_history.extend(match message {
                Message::User { text } => Some(rig::Message::user(text)),
                Message::News { text } => Some(rig::Message::user(format!("[Note from Graft] {text}"))),
                Message::Assistant(reply) => {
                    let is_own = reply.model.as_ref() == Some(&self.choice);
                    author = if is_own { Author::ThisModel } else { Author::Another };
                    let turn = rig::AssistantMessage::new(blocks(reply, author));
                    Some(rig::Message::Assistant(turn.with_origin(is_own.then(|| self.origin.clone()))))
                }
                Message::ToolResult { call_id, name, text, is_error } => {
                    tool_result(wire_id(call_id, author), name, text, *is_error)
                }
                Message::Problem { .. } => None,
            });
        }
        encoded
    }
}

fn tool_definition(tool: &ToolSpec) -> Option<ToolDefinition> {
    Some(ToolDefinition::new(ToolName::new(&tool.name).ok()?, &tool.description, tool.parameters.clone()))
}

fn tool_result(call: CallId, name: &str, text: &str, is_error: bool) -> Option<rig::Message> {
    let content = vec![rig::ToolResultContent::text(text)];
    let name = ToolName::new(name).ok()?;
    Some(rig::Message::tool_results(vec![rig::ToolResult { call, name, content, is_error }]))
}

/// The reply's text and calls, with its reasoning put back where it stood among them.
fn blocks(reply: &Reply, author: Author) -> Vec<AssistantContent> {
    let mut blocks = Vec::new();
    let (mut text_done, mut calls_done) = (0, 0);
    let mut write_up_to = |blocks: &mut Vec<AssistantContent>, text_end: usize, calls_end: usize| {
        if let Some(text) = reply.text.get(text_done..text_end) {
            blocks.extend((!text.trim().is_empty()).then(|| AssistantContent::text(text)));
            text_done = text_end;
        }
        if let Some(calls) = reply.calls.get(calls_done..calls_end) {
            blocks.extend(calls.iter().filter_map(|call| call_block(call, author)));
            calls_done = calls_end;
        }
    };
    if author == Author::ThisModel {
        for reasoning in &reply.reasoning {
            write_up_to(&mut blocks, reasoning.text_bytes_before, reasoning.calls_before);
            blocks.extend(reasoning_block(reasoning));
        }
    }
    write_up_to(&mut blocks, reply.text.len(), reply.calls.len());
    blocks
}

fn reasoning_block(reasoning: &Reasoning) -> Option<AssistantContent> {
    Some(AssistantContent::reasoning(&reasoning.text).with_native(reasoning.signed.clone()?))
}

fn call_block(call: &ToolCall, author: Author) -> Option<AssistantContent> {
    let function = rig::ToolFunction::new(ToolName::new(&call.name).ok()?, call.arguments.clone());
    let block = AssistantContent::ToolCall(rig::ToolCall::new(wire_id(&call.id, author), function));
    Some(match (&call.signature, author) {
        (Some(signature), Author::ThisModel) => block.with_native(json!({ CALL_SIGNATURE_FIELD: signature })),
        (None, _) | (_, Author::Another) => block,
    })
}

/// Another model's id is cut down to what every provider accepts. rig then tells apart any that collide.
fn wire_id(id: &str, author: Author) -> CallId {
    match author {
        Author::ThisModel => CallId::from_wire(id),
        Author::Another => {
            let legal =
                |letter: char| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' };
            CallId::from_wire(id.chars().take(LONGEST_CALL_ID).map(legal).collect::<String>())
        }
    }
}
