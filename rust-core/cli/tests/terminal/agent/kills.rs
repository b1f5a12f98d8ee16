//! The process is killed in the middle of a run, as a phone would kill it.

use std::io::Read;
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use graft_agent::mock_server::{MockServer, Turn, Wire};
use serde_json::json;

use super::{desk_with_keys, desk_with_oracle, messages, model, text};
use crate::desk::{Desk, each};

const ASKED: &str = "user: Some notes, please";
const GO_ON: &str = "[Note from Graft] Your work was interrupted. Continue from where it stopped.";
const NOTES: &str = "notes/notes.ts";

fn writing() -> Turn {
    Turn::calls([("dyn_write", json!({ "path": NOTES, "content": "export const notes = [];" }))])
}

fn start(desk: &Desk, server: &MockServer) -> Child {
    desk.spawn(&format!("--data data --no-seed chat 'Some notes, please' {}", model(server)))
}

/// The time limit only turns a hang into a failure.
fn await_requests(server: &MockServer, count: usize) {
    let start = Instant::now();
    while server.requests().len() < count {
        assert!(start.elapsed() < Duration::from_secs(60), "request {count} did not come");
        thread::sleep(Duration::from_millis(5));
    }
}

fn await_printed(graft: &mut Child, words: &str) {
    let (mut printed, mut byte) = (Vec::new(), [0]);
    while !printed.ends_with(words.as_bytes()) {
        graft.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        printed.extend(byte);
    }
}

/// The conversation must open whole, be marked, and go on. Gives the history that it goes on with.
fn kill_and_continue(mut graft: Child, desk: &Desk, server: &MockServer) -> Vec<String> {
    graft.kill().unwrap();
    assert_eq!(graft.wait().unwrap().code(), None);
    let interrupted = || each(&desk.run("conversations")["conversations"], "interrupted");
    assert_eq!(interrupted(), json!([true]));
    let exported = desk.run("conversations export 1");
    let markdown = text(&exported["text"]);
    assert!(markdown.contains("## You\n\nSome notes, please"), "{markdown}");
    assert_eq!(markdown.matches("The agent was interrupted").count(), 1, "{markdown}");

    let sent = server.requests().len();
    assert_eq!(desk.run("conversations continue 1")["text"], "Done.");
    assert_eq!(interrupted(), json!([false]));
    messages(server, sent).split_off(1)
}

#[test]
fn killed_while_a_reply_streams_the_persons_message_is_answered_again() {
    let desk = desk_with_keys();
    let server = MockServer::start(Wire::Chat, vec![Turn::stall("Let me see"), Turn::text("Done.")]);
    let mut graft = start(&desk, &server);
    await_printed(&mut graft, "Let me see");
    let history = kill_and_continue(graft, &desk, &server).join("\n");
    assert!(history.starts_with(ASKED) && history.ends_with(GO_ON), "{history}");
}

#[test]
fn killed_with_a_call_unanswered_the_call_gets_a_result_and_is_not_run_again() {
    // The tool waits for its own question to the model, which is never answered.
    let consulting = Turn::calls([("consult", json!({ "prompt": "Name a tree" }))]);
    let turns = vec![writing(), consulting, Turn::stall(""), Turn::text("Done.")];
    let (desk, server) = (desk_with_oracle(), MockServer::start(Wire::Chat, turns));
    let graft = start(&desk, &server);
    await_requests(&server, 3);
    let history = [
        ASKED,
        "assistant call_1_1:",
        "tool call_1_1: Wrote notes/notes.ts.",
        "assistant call_2_1:",
        "tool call_2_1: This call was interrupted. It may or may not have taken effect.",
        &format!("user: {GO_ON}"),
    ]
    .map(str::to_owned);
    assert_eq!(kill_and_continue(graft, &desk, &server), history);
    assert_eq!(server.requests().len(), 4);
    assert_eq!(desk.run("log")["entries"], json!([]));
}

#[test]
fn killed_after_a_result_both_the_result_and_its_effect_are_kept() {
    let desk = desk_with_keys();
    let server = MockServer::start(Wire::Chat, vec![writing(), Turn::stall(""), Turn::text("Done.")]);
    let graft = start(&desk, &server);
    await_requests(&server, 2);
    let mut history = messages(&server, 1).split_off(1);
    assert_eq!(history, [ASKED, "assistant call_1_1:", "tool call_1_1: Wrote notes/notes.ts."]);
    history.push(format!("user: {GO_ON}"));
    assert_eq!(kill_and_continue(graft, &desk, &server), history);
    assert_eq!(desk.run("call dyn_files")["result"], format!("{NOTES} (added)"));
}
