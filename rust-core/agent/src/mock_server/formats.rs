//! How each wire spells a scripted reply. Every one reports 10 tokens in and 5 out.

use serde_json::{Value, json};

use super::Wire;
use super::turn::{Ending, Scripted, event_stream};

impl Scripted {
    pub(super) fn stream(&self, wire: Wire, request: usize) -> String {
        match wire {
            Wire::Chat | Wire::OpenRouter => self.chat_stream(request),
            Wire::Anthropic => self.anthropic_stream(request),
            Wire::Responses => self.responses_stream(request),
            Wire::Gemini => self.gemini_stream(request),
        }
    }

    /// Picks among a wire's words for the ways that a reply can end.
    fn finish_reason<'a>(&self, [answered, called, limited]: [&'a str; 3]) -> Option<&'a str> {
        match self.ending {
            Ending::Complete if self.calls.is_empty() => Some(answered),
            Ending::Complete => Some(called),
            Ending::TokenLimit => Some(limited),
            Ending::BreaksOff | Ending::Stalls => None,
        }
    }

    fn chat_stream(&self, request: usize) -> String {
        let chunk = |delta: Value, finish: Option<&str>| {
            let choice = json!({"index": 0, "delta": delta, "finish_reason": finish});
            json!({"object": "chat.completion.chunk", "choices": [choice]})
        };
        let mut events = vec![chunk(json!({"role": "assistant"}), None)];
        events.extend(self.text.split_inclusive(' ').map(|word| chunk(json!({"content": word}), None)));
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let id = call_id(request, index);
            let opening = json!({"index": index, "id": id, "type": "function", "function": {"name": name}});
            let rest = json!({"index": index, "function": {"arguments": arguments}});
            events.extend([opening, rest].map(|call| chunk(json!({"tool_calls": [call]}), None)));
        }
        let Some(reason) = self.finish_reason(["stop", "tool_calls", "length"]) else {
            return event_stream(events);
        };
        events.push(chunk(json!({}), Some(reason)));
        events.push(json!({"choices": [], "usage": {"prompt_tokens": 10, "completion_tokens": 5}}));
        event_stream(events) + "data: [DONE]\n\n"
    }

    fn anthropic_stream(&self, request: usize) -> String {
        let mut blocks: Vec<(Value, Vec<Value>)> = Vec::new();
        if !self.text.is_empty() {
            let words =
                self.text.split_inclusive(' ').map(|word| json!({"type": "text_delta", "text": word}));
            blocks.push((json!({"type": "text", "text": ""}), words.collect()));
        }
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let block = json!({"type": "tool_use", "id": call_id(request, index), "name": name, "input": {}});
            blocks.push((block, vec![json!({"type": "input_json_delta", "partial_json": arguments})]));
        }
        let mut events = vec![json!({"type": "message_start", "message": {"usage": {"input_tokens": 10}}})];
        for (index, (block, deltas)) in blocks.into_iter().enumerate() {
            events.push(json!({"type": "content_block_start", "index": index, "content_block": block}));
            for delta in deltas {
                events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
            }
            events.push(json!({"type": "content_block_stop", "index": index}));
        }
        if let Some(reason) = self.finish_reason(["end_turn", "tool_use", "max_tokens"]) {
            let delta = json!({"stop_reason": reason});
            events.push(json!({"type": "message_delta", "delta": delta, "usage": {"output_tokens": 5}}));
            events.push(json!({"type": "message_stop"}));
        }
        event_stream(events)
    }

    fn responses_stream(&self, request: usize) -> String {
        let mut events = vec![json!({"type": "response.created", "response": {"status": "in_progress"}})];
        let mut output = Vec::new();
        let mut stream_item = |opening: Value, kind: &str, deltas: Vec<&str>, whole: Value| {
            let index = output.len();
            events
                .push(json!({"type": "response.output_item.added", "output_index": index, "item": opening}));
            for delta in deltas {
                events.push(json!({"type": kind, "output_index": index, "delta": delta}));
            }
            events.push(json!({"type": "response.output_item.done", "output_index": index, "item": whole}));
            output.push(whole);
        };
        if !self.text.is_empty() {
            let id = format!("msg_{request}");
            let item =
                |parts: Value| json!({"type": "message", "id": id, "role": "assistant", "content": parts});
            let whole = item(json!([{"type": "output_text", "text": self.text}]));
            let words = self.text.split_inclusive(' ').collect();
            stream_item(item(json!([])), "response.output_text.delta", words, whole);
        }
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let call = call_id(request, index);
            let id = format!("fc_{call}");
            let item = |text: &str| {
                json!({
                    "type": "function_call", "id": id, "call_id": call, "name": name, "arguments": text
                })
            };
            let deltas = vec![arguments.as_str()];
            stream_item(item(""), "response.function_call_arguments.delta", deltas, item(arguments));
        }
        if let Some(status) = self.finish_reason(["completed", "completed", "incomplete"]) {
            let details = (status == "incomplete").then(|| json!({"reason": "max_output_tokens"}));
            let usage = json!({"input_tokens": 10, "output_tokens": 5});
            let response =
                json!({"status": status, "incomplete_details": details, "output": output, "usage": usage});
            events.push(json!({"type": format!("response.{status}"), "response": response}));
        }
        event_stream(events)
    }

    /// Gemini sends arguments whole or not at all.
    fn gemini_stream(&self, request: usize) -> String {
        let chunk = |part: Value| json!({"candidates": [{"content": {"role": "model", "parts": [part]}}]});
        let mut events: Vec<Value> =
            self.text.split_inclusive(' ').map(|word| chunk(json!({"text": word}))).collect();
        for (index, (name, arguments)) in self.calls.iter().enumerate() {
            let mut call = json!({"id": call_id(request, index), "name": name});
            if let Ok(arguments) = serde_json::from_str::<Value>(arguments) {
                call["args"] = arguments;
            }
            events.push(chunk(json!({"functionCall": call})));
        }
        if let Some(reason) = self.finish_reason(["STOP", "STOP", "MAX_TOKENS"]) {
            let usage = json!({"promptTokenCount": 10, "candidatesTokenCount": 5});
            events.push(json!({"candidates": [{"finishReason": reason}], "usageMetadata": usage}));
        }
        event_stream(events)
    }
}

fn call_id(request: usize, index: usize) -> String {
    format!("call_{request}_{}", index + 1)
}
