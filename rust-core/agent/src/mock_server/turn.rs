//! One scripted answer, and how each wire spells it.

use serde_json::{Value, json};

use super::Wire;

#[derive(Debug, Clone)]
pub struct Turn(Play);

#[derive(Debug, Clone)]
enum Play {
    Reply(Scripted),
    /// The whole HTTP response.
    Raw(String),
}

#[derive(Debug, Clone)]
struct Scripted {
    text: String,
    /// Names, and arguments as text.
    calls: Vec<(String, String)>,
    ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Ending {
    Complete,
    TokenLimit,
    BreaksOff,
    Stalls,
}

impl Turn {
    /// Streamed a word at a time.
    pub fn text(text: &str) -> Self {
        Self::reply(text, Vec::new(), Ending::Complete)
    }

    /// Their ids are `call_<request>_<position>`, both counted from 1.
    pub fn calls<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let calls = calls.into_iter().map(|(name, arguments)| (name.to_owned(), arguments.to_string()));
        Self::reply("", calls.collect(), Ending::Complete)
    }

    /// A call whose arguments are sent exactly as given, JSON or not.
    pub fn verbatim_call(name: &str, arguments: &str) -> Self {
        Self::reply("", vec![(name.to_owned(), arguments.to_owned())], Ending::Complete)
    }

    /// A call in the middle of whose arguments the token limit falls.
    pub fn call_cut_by_token_limit(name: &str, arguments: &str) -> Self {
        Self::reply("", vec![(name.to_owned(), arguments.to_owned())], Ending::TokenLimit)
    }

    /// Text and a whole call, and then the stream ends with no finish reason.
    pub fn breaks_off(text: &str, call: &str) -> Self {
        Self::reply(text, vec![(call.to_owned(), "{}".to_owned())], Ending::BreaksOff)
    }

    /// Sends the text, and then nothing until the client hangs up.
    pub fn stall(text: &str) -> Self {
        Self::reply(text, Vec::new(), Ending::Stalls)
    }

    pub fn raw(status: u16, headers: &[(&str, &str)], body: &str) -> Self {
        Self(Play::Raw(http_response(status, headers, body)))
    }

    /// A 200 with this event stream as its body.
    pub fn sse(body: &str) -> Self {
        Self(Play::Raw(stream_response(body)))
    }

    /// A 200 that streams exactly these events.
    pub fn events(events: impl IntoIterator<Item = Value>) -> Self {
        Self::sse(&event_stream(events))
    }

    /// `error` in the envelope that both wires use.
    pub fn error(status: u16, error: Value) -> Self {
        let body = json!({"type": "error", "error": error}).to_string();
        Self::raw(status, &[("content-type", "application/json")], &body)
    }

    /// Closes the connection without a word.
    pub fn hang_up() -> Self {
        Self(Play::Raw(String::new()))
    }

    fn reply(text: &str, calls: Vec<(String, String)>, ending: Ending) -> Self {
        Self(Play::Reply(Scripted { text: text.to_owned(), calls, ending }))
    }

    pub(super) fn stalls(&self) -> bool {
        matches!(self.0, Play::Reply(Scripted { ending: Ending::Stalls, .. }))
    }

    pub(super) fn response(&self, wire: Wire, request: usize) -> String {
        match (&self.0, wire) {
            (Play::Raw(response), _) => response.clone(),
            (Play::Reply(reply), Wire::Chat) => stream_response(&reply.chat_stream(request)),
            (Play::Reply(reply), Wire::Anthropic) => stream_response(&reply.anthropic_stream(request)),
        }
    }
}

impl Scripted {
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
}

fn call_id(request: usize, index: usize) -> String {
    format!("call_{request}_{}", index + 1)
}

fn event_stream(events: impl IntoIterator<Item = Value>) -> String {
    let frame = |event: Value| match event["type"].as_str() {
        Some(name) => format!("event: {name}\ndata: {event}\n\n"),
        None => format!("data: {event}\n\n"),
    };
    events.into_iter().map(frame).collect()
}

fn stream_response(body: &str) -> String {
    http_response(200, &[("content-type", "text/event-stream")], body)
}

/// It states no length: the body ends when the connection does.
fn http_response(status: u16, headers: &[(&str, &str)], body: &str) -> String {
    let headers: Vec<String> = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    format!("HTTP/1.1 {status} Mock\r\nconnection: close\r\n{}\r\n{body}", headers.concat())
}
