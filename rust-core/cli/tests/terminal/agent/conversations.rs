//! Conversations outlive the process, until the person deletes them.

use graft_agent::mock_server::{MockServer, Turn, Wire};
use serde_json::{Value, json};

use super::{codes, desk_with_keys, messages, model, text};
use crate::desk::{Desk, all_ok, each};

/// Conversation 1 is about tea and 2 about jam. The next request is number 2.
fn two_conversations(rest: impl IntoIterator<Item = Turn>) -> (Desk, MockServer) {
    let turns = ["One.", "Two."].map(Turn::text).into_iter().chain(rest).collect();
    let (desk, server) = (desk_with_keys(), MockServer::start(Wire::Chat, turns));
    all_ok(&[desk.run(&format!("chat 'About tea' {}", model(&server))), desk.run("chat 'About jam'")]);
    (desk, server)
}

fn titles(desk: &Desk) -> Value {
    each(&desk.run("conversations")["conversations"], "title")
}

#[test]
fn continue_takes_up_the_conversation_that_was_last_spoken_in() {
    let (desk, server) = two_conversations(["Three.", "Four."].map(Turn::text));
    assert_eq!(titles(&desk), json!(["About jam", "About tea"]));
    assert_eq!(messages(&server, 1)[1..], ["user: About jam"]);

    all_ok(&[desk.run("chat --conversation 1 Green"), desk.run("chat --continue Hot")]);
    let about_tea = ["user: About tea", "assistant: One.", "user: Green", "assistant: Three.", "user: Hot"];
    assert_eq!(messages(&server, 3)[1..], about_tea);
    assert_eq!(titles(&desk), json!(["About tea", "About jam"]));
}

#[test]
fn an_export_has_the_given_name_and_all_that_was_said_and_done() {
    let (desk, _server) = two_conversations([Turn::calls([("dyn_files", json!({}))]), Turn::text("None.")]);
    all_ok(&[desk.run("conversations rename 2 'Jam, mostly'"), desk.run("chat --continue 'Any apps?'")]);
    assert_eq!(titles(&desk), json!(["Jam, mostly", "About tea"]));
    let markdown = "# Jam, mostly\n\n## You\n\nAbout jam\n\n## Agent\n\nTwo.\n\n## You\n\nAny apps?\n\n\
                    ## Agent\n\nCalled `dyn_files`:\n\n```json\n{}\n```\n\n\
                    `dyn_files` returned:\n\n```\nThere are no files yet.\n```\n\nNone.\n";
    assert_eq!(desk.run("conversations export 2")["text"], markdown);
}

#[test]
fn a_deleted_conversation_is_gone_and_its_cost_stays() {
    let (desk, server) = two_conversations([]);
    all_ok(&[desk.run("conversations delete 2")]);
    assert_eq!(titles(&desk), json!(["About tea"]));
    let lines = "conversations export 2\nconversations rename 2 Jam\nconversations continue 2\n\
                 conversations delete 2\nchat --conversation 2 More";
    assert_eq!(codes(&desk.script(lines)), ["not_found"; 5]);
    assert_eq!(server.requests().len(), 2);
    assert_eq!(desk.run("cap")["spent"], "30 of 5,000,000 tokens");
}

#[test]
fn a_message_whose_run_failed_is_kept_and_sent_with_the_next() {
    let refusal = Turn::error(401, json!({ "message": "No such key." }));
    let (desk, server) = two_conversations([refusal, Turn::text("Three.")]);
    let failed = desk.run("chat 'About toast'");
    let exported = desk.run("conversations export 3");
    assert!(text(&exported["text"]).contains(text(&failed["error"]["message"])), "{exported}");

    assert_eq!(desk.run("conversations continue 3")["text"], "Three.");
    assert!(messages(&server, 3)[1].starts_with("user: About toast"));
    assert!(!server.requests()[3].body.to_string().contains("No such key."));
}

#[test]
fn a_context_too_small_for_the_guide_is_not_blamed_on_the_conversation() {
    // As llama.cpp words it.
    let message = "request (2451 tokens) exceeds the available context size (512 tokens), try increasing it";
    let refusal = Turn::error(400, json!({ "type": "exceed_context_size_error", "message": message }));
    let server = MockServer::start(Wire::Chat, vec![refusal]);
    let failed = desk_with_keys().run(&format!("chat Hello {}", model(&server)));
    let advice = text(&failed["error"]["message"]);
    assert!(advice.contains("context") && !advice.contains("Start a new one"), "{advice}");
}
