//! The whole job: ask, propose, approve, use, crash, revert, and still have the data.

use graft_agent::mock_server::{MockServer, Turn, Wire};
use serde_json::json;

use crate::desk::{COUNTER, Desk, KEY, all_ok, counter_outline, each};

fn model_options(wire: Wire, server: &MockServer) -> String {
    let provider = if wire == Wire::Chat { "compatible" } else { "anthropic" };
    format!("--model {provider}/mock --base-url {}", server.base_url())
}

fn script_of_the_model() -> Vec<Turn> {
    let writes = COUNTER.map(|(path, content)| ("dyn_write", json!({ "path": path, "content": content })));
    let mistake = json!({ "path": COUNTER[1].0, "old_text": "count + 1", "new_text": "Date.now() > opened ? count + 1 : count.next.value" });
    vec![
        Turn::calls(writes.into_iter().chain([("dyn_propose", json!({ "rationale": "Add a counter" }))])),
        Turn::text("It waits for you."),
        Turn::calls([
            ("add", json!({ "by": 10 })),
            ("dyn_edit", mistake),
            ("dyn_propose", json!({ "rationale": "Count faster" })),
        ]),
        Turn::text("So does this."),
    ]
}

pub fn chat_journey(desk: &Desk, wire: Wire) {
    let server = MockServer::start(wire, script_of_the_model());
    let asked = desk.run(&format!("chat 'A counter, please' {}", model_options(wire, &server)));
    assert_eq!(asked["text"], "It waits for you.", "{asked}");
    assert_eq!(desk.state(), json!([0, "proven", "normal"]));
    all_ok(&desk.script("frame\napprove --yes\nopen counter\ntap 'Add one'"));

    let changed = desk.run(&format!("chat --continue 'Make it faster' {}", model_options(wire, &server)));
    assert_eq!(changed["text"], "So does this.", "{changed}");
    all_ok(&desk.script("frame\napprove 2 --yes"));
    let used = desk.script("frame\nopen counter\ntap 'Add one'\ntap 'Add one'\ntap 'Add one'\nshow");
    assert_eq!(used[5], json!({ "ok": true, "text": counter_outline(11) }));
    assert_eq!(desk.state(), json!([1, "probation", "normal"]));
    let entries = &desk.run("log")["entries"];
    assert_eq!(each(entries, "kind"), json!(["crash", "crash", "crash", "reverted"]));
    assert_eq!(
        entries[0]["message"],
        "counter/screens/Main.tsx:11: TypeError: cannot read property 'value' of undefined"
    );

    let requests = server.requests();
    let (path, header, value) = match wire {
        Wire::Anthropic => ("/v1/messages", "x-api-key", KEY.to_owned()),
        _ => ("/v1/chat/completions", "authorization", format!("Bearer {KEY}")),
    };
    assert_eq!((requests.len(), requests[0].path.as_str(), &requests[0].headers[header]), (4, path, &value));
    let continued = requests[2].body["messages"].to_string();
    assert!(continued.contains("A counter, please") && continued.contains("Generation 1 was approved."));
}

pub fn demo_journey(desk: &Desk) {
    let demo = desk.run("demo");
    assert_eq!(demo["generation"], 1, "{demo}");
    assert_eq!(each(&demo["entries"], "kind"), json!(["reverted", "crash", "crash", "crash"]));
    assert!(demo["entries"][1]["message"].as_str().unwrap().starts_with("shopping/amounts.ts:"), "{demo}");
    let list = demo["text"].as_str().unwrap();
    assert!(list.contains("[x] Bread") && list.contains("[ ] Apples") && !list.contains("milk"), "{list}");
    assert!(!desk.path("data").exists());
}

#[test]
fn the_whole_job_works_over_chat_completions() {
    chat_journey(&Desk::empty(), Wire::Chat);
}

#[test]
fn the_whole_job_works_over_the_anthropic_wire() {
    chat_journey(&Desk::empty(), Wire::Anthropic);
}

#[test]
fn the_demo_does_the_whole_job_on_throwaway_data() {
    demo_journey(&Desk::empty());
}

#[test]
fn the_demo_tells_people_that_its_model_is_scripted() {
    let output = Desk::empty().output("demo", "");
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8(output.stdout).unwrap().contains("The model in this tour is scripted."));
}

#[test]
fn a_refused_key_fails_the_chat_and_is_not_repeated() {
    let refusal = json!({ "type": "authentication_error", "message": format!("{KEY} is invalid") });
    let server = MockServer::start(Wire::Anthropic, vec![Turn::error(401, refusal)]);
    let answer = Desk::empty().run(&format!("chat Hello {}", model_options(Wire::Anthropic, &server)));
    assert_eq!(answer["error"]["code"], "run_failed");
    assert!(!answer.to_string().contains(KEY), "{answer}");
}
