//! What each provider wants back with its own text and calls: how it is taken from an item, and put into one.

use serde_json::{Value, json};

use crate::{Provider, ToolCall};

const THOUGHT_SIGNATURE: &str = "thoughtSignature";
/// Where Gemini's Chat Completions endpoint puts its signature.
const EXTRA_CONTENT: &str = "extra_content";

pub(super) fn of_call(provider: Provider, item: &Value) -> Option<Value> {
    let field = match provider {
        // OpenAI takes reasoning back only with the id of the item that followed it.
        Provider::OpenAi => "id",
        Provider::Gemini => THOUGHT_SIGNATURE,
        Provider::Anthropic | Provider::OpenRouter | Provider::Compatible => EXTRA_CONTENT,
    };
    item.get(field).cloned()
}

/// rig fills in the call's id.
pub(super) fn call_item(provider: Provider, call: &ToolCall) -> Option<Value> {
    let (name, arguments) = (&call.name, &call.arguments);
    match (provider, &call.signature) {
        (Provider::OpenAi, Some(id)) => {
            Some(json!({"type": "function_call", "id": id, "name": name, "arguments": arguments.to_string()}))
        }
        (Provider::Gemini, Some(signature)) => {
            Some(json!({"functionCall": {"name": name, "args": arguments}, THOUGHT_SIGNATURE: signature}))
        }
        // Of parallel calls Gemini signs only the first. rig would give the others a stand-in.
        (Provider::Gemini, None) => Some(json!({"functionCall": {"name": name, "args": arguments}})),
        (_, Some(signature)) => Some(json!({ EXTRA_CONTENT: signature })),
        (_, None) => None,
    }
}

pub(super) fn of_text(provider: Provider, item: &Value) -> Option<Value> {
    match provider {
        Provider::OpenAi => {
            let mut envelope = item.as_object()?.clone();
            envelope.remove("content");
            Some(Value::Object(envelope))
        }
        Provider::Gemini => item.get(THOUGHT_SIGNATURE).cloned(),
        Provider::Anthropic | Provider::OpenRouter | Provider::Compatible => None,
    }
}

pub(super) fn text_item(provider: Provider, text: &str, signature: &Value) -> Option<Value> {
    match provider {
        Provider::OpenAi => {
            let mut item = signature.as_object()?.clone();
            item.insert(
                "content".to_owned(),
                json!([{"type": "output_text", "text": text, "annotations": []}]),
            );
            Some(Value::Object(item))
        }
        Provider::Gemini => Some(json!({"text": text, THOUGHT_SIGNATURE: signature})),
        Provider::Anthropic | Provider::OpenRouter | Provider::Compatible => None,
    }
}
