//! Reads the history in a recorded request the same way, whichever its wire.

use serde_json::Value;

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    Person(String),
    Agent(String),
    Call { id: String },
    Result { id: String, text: String },
}

pub fn parts_of(body: &Value) -> Vec<Part> {
    let mut parts = Vec::new();
    for message in ["messages", "input", "contents"].into_iter().flat_map(|field| items(&body[field])) {
        let speech: fn(String) -> Part = match (message["role"].as_str(), message["type"].as_str()) {
            (Some("user"), _) => Part::Person,
            (Some("assistant" | "model"), _) => Part::Agent,
            (Some("tool"), _) => {
                parts.push(result(&message["tool_call_id"], &message["content"]));
                continue;
            }
            (_, Some("function_call_output")) => {
                parts.push(result(&message["call_id"], &message["output"]));
                continue;
            }
            (_, Some("function_call")) => {
                parts.push(call(&message["call_id"]));
                continue;
            }
            _ => continue,
        };
        parts.extend(message["content"].as_str().map(|text| speech(text.to_owned())));
        let pieces = items(&message["content"]).iter().chain(items(&message["parts"]));
        parts.extend(pieces.filter_map(|piece| part_in(piece, speech)));
        parts.extend(items(&message["tool_calls"]).iter().map(|made| call(&made["id"])));
    }
    parts
}

/// What every provider demands: the person is first, the agent is not last, and results follow their calls.
pub fn assert_valid(parts: &[Part]) {
    assert!(matches!(parts.first(), Some(Part::Person(_))), "{parts:?}");
    assert!(matches!(parts.last(), Some(Part::Person(_) | Part::Result { .. })), "{parts:?}");
    let mut unanswered = Vec::new();
    for part in parts {
        match part {
            Part::Call { id } => unanswered.push(id),
            Part::Result { id, .. } => {
                assert_eq!(unanswered.first(), Some(&id), "{parts:?}");
                unanswered.remove(0);
            }
            Part::Person(_) | Part::Agent(_) => assert!(unanswered.is_empty(), "{parts:?}"),
        }
    }
    assert!(unanswered.is_empty(), "{parts:?}");
}

fn part_in(piece: &Value, speech: fn(String) -> Part) -> Option<Part> {
    match (piece["type"].as_str(), piece.get("functionCall"), piece.get("functionResponse")) {
        (Some("tool_use"), ..) => Some(call(&piece["id"])),
        (Some("tool_result"), ..) => Some(result(&piece["tool_use_id"], &piece["content"][0]["text"])),
        (_, Some(made), _) => Some(call(&made["id"])),
        (_, _, Some(answer)) => {
            let response = &answer["response"];
            Some(result(&answer["id"], response.get("error").unwrap_or(&response["result"])))
        }
        _ => piece["text"].as_str().map(|text| speech(text.to_owned())),
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map(Vec::as_slice).unwrap_or_default()
}

fn call(id: &Value) -> Part {
    Part::Call { id: id.as_str().unwrap().to_owned() }
}

fn result(id: &Value, text: &Value) -> Part {
    Part::Result { id: id.as_str().unwrap().to_owned(), text: text.as_str().unwrap().to_owned() }
}
