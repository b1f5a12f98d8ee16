//! A key goes into one header of a request, and nowhere else.

use graft_agent::mock_server::{MockServer, Turn, Wire};
use serde_json::json;

use super::{codes, desk_with_keys, desk_with_oracle, files_holding, model};
use crate::desk::{KEY, all_ok, answers};

/// Answers that repeat the key, and that are not tried again.
fn echoes() -> [Turn; 4] {
    let words = format!("The key {KEY} is wrong.");
    let error = json!({ "type": "authentication_error", "code": 401, "message": words });
    [
        Turn::error(401, error.clone()),
        Turn::raw(403, &[("content-type", "text/html")], &format!("<html><title>{words}</title></html>")),
        Turn::raw(400, &[("x-request-id", KEY)], &words),
        Turn::events([json!({ "type": "error", "error": error })]),
    ]
}

fn the_key_stays_in_its_header(wire: Wire, header: &str) {
    let [refusal, ..] = echoes();
    // A chat, its tool's `ai.ask`, and its end; chats that fail; `models`; a last chat, with all that history.
    let mut turns = vec![Turn::calls([("consult", json!({ "prompt": "Name a tree" }))])];
    turns.extend([refusal.clone(), Turn::text("It would not say.")]);
    turns.extend(echoes());
    turns.extend([refusal, Turn::text("Goodbye.")]);
    let (desk, server) = (desk_with_oracle(), MockServer::start(wire, turns));
    let lines = [
        format!("chat 'A tree, please' {}\n", model(&server)),
        "chat --continue Again\n".repeat(4),
        format!("models {} --base-url {}\n", server.choice().provider, server.base_url()),
        "chat --continue Goodbye\nconversations export 1\nlog\nexport backup".to_owned(),
    ];
    let output = desk.output("--data data --json --no-seed script -", &lines.concat());
    let expected = "ok run_failed run_failed run_failed run_failed provider ok ok ok ok";
    assert_eq!(codes(&answers(&output)).join(" "), expected, "{output:?}");

    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(printed.contains("The key [key] is wrong.") && printed.contains("Consulting"), "{printed}");
    assert!(!printed.contains(KEY), "{printed}");
    assert!(!files_holding(&desk, "The key [key] is wrong.").is_empty());
    let files = files_holding(&desk, KEY);
    assert!(files.is_empty(), "{files:?}");
    for mut request in server.requests() {
        assert!(request.headers.remove(header).unwrap().ends_with(KEY));
        assert!(!format!("{request:?}").contains(KEY), "{request:?}");
    }
}

#[test]
fn a_compatible_servers_key_is_in_no_file_log_error_or_body() {
    the_key_stays_in_its_header(Wire::Chat, "authorization");
}

#[test]
fn the_anthropic_key_is_in_no_file_log_error_or_body() {
    the_key_stays_in_its_header(Wire::Anthropic, "x-api-key");
}

#[test]
fn the_openai_key_is_in_no_file_log_error_or_body() {
    the_key_stays_in_its_header(Wire::Responses, "authorization");
}

#[test]
fn the_gemini_key_is_in_no_file_log_error_or_body() {
    the_key_stays_in_its_header(Wire::Gemini, "x-goog-api-key");
}

#[test]
fn the_openrouter_key_is_in_no_file_log_error_or_body() {
    the_key_stays_in_its_header(Wire::OpenRouter, "authorization");
}

#[test]
fn a_key_that_a_reply_repeats_is_neither_stored_nor_sent_on() {
    let turns = vec![Turn::text(&format!("Your key is {KEY}")), Turn::text("Goodbye.")];
    let (desk, server) = (desk_with_keys(), MockServer::start(Wire::Chat, turns));
    all_ok(&desk.script(&format!("chat Hello {}\nchat --continue Goodbye", model(&server))));
    let files = files_holding(&desk, KEY);
    assert!(files.is_empty(), "{files:?}");
    assert!(!server.requests()[1].body.to_string().contains(KEY));
}
