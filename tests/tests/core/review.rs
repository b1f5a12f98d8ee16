//! `dyn_review`, by what the reviewer is sent and what the agent reads back.

use graft_agent::DailyCap;
use graft_agent::mock_server::Turn;
use graft_core::RunOutcome;
use serde_json::{Value, json};

use crate::chat::Chat;
use crate::tools::ask;
use graft_tests::phone::{COUNTER, Phone};

const SCREEN: &str = COUNTER[1].0;
const NOTHING: &str = "The review found no mistake.";

fn verdict(confirmed: &[u32], trials: &[&[&str]]) -> Turn {
    let suspicions =
        Vec::from_iter(trials.iter().map(|steps| json!({ "problem": "It adds 2.", "steps": steps })));
    Turn::text(&json!({ "confirmed": confirmed, "suspicions": suspicions }).to_string())
}

/// The counter is in use, and a change that adds 2 is staged.
async fn changed(turns: Vec<Turn>) -> Chat {
    let phone = Phone::with_counter().await;
    phone.call("set_count", json!({ "count": 4711 })).await.unwrap();
    phone.core.dyn_.staging.edit(SCREEN, "count + 1", "count + 2").unwrap();
    Chat::on(phone, turns).await
}

async fn review(phone: &Phone, app: &str) -> String {
    ask(phone, "dyn_review", json!({ "app": app })).await
}

fn calling_review() -> Turn {
    Turn::calls([("dyn_review", json!({ "app": "counter", "request": "Count by ones" }))])
}

#[tokio::test]
async fn the_agent_hears_only_what_was_played_and_then_confirmed() {
    let trials: [&[&str]; 2] = [&["tap Add", "tap Add"], &["tap Add"]];
    let turns = vec![calling_review(), verdict(&[1], &trials), verdict(&[2, 9], &[]), Turn::text("Fixed.")];
    let mut chat = changed(turns).await;
    chat.say("Something private").await;

    let outcomes = chat.messages(2).pop().unwrap();
    assert!(
        outcomes.contains("Trial 1:\nScreen\n  Text: 4\n")
            && outcomes.contains("Trial 2:\nScreen\n  Text: 2\n")
    );
    let result = chat.messages(3).pop().unwrap();
    let lines = Vec::from_iter(result.lines().skip(2));
    let replay = r#"{"screen":"counter","steps":["tap Add"]}"#;
    assert_eq!(
        lines,
        ["Mistake: It adds 2.", &format!("dyn_try {replay}"), "Screen", "  Text: 2", "  Button: Add"]
    );
    let replayed = chat.phone.call("dyn_try", serde_json::from_str(replay).unwrap()).await.unwrap();
    assert_eq!(replayed, lines[2..].join("\n"));
}

#[tokio::test]
async fn the_reviewer_gets_the_request_and_the_change_but_no_chat_data_or_tools() {
    let turns = vec![calling_review(), verdict(&[], &[&["reopen"]]), verdict(&[], &[]), Turn::text("Done.")];
    let mut chat = changed(turns).await;
    chat.say("Something private").await;

    let [system, brief] = chat.messages(1).try_into().unwrap();
    assert!(system.contains("`useStored(key, initial)`") && !system.contains("dyn_propose"), "{system}");
    for part in ["Count by ones", COUNTER[2].1, "<diff>", "-  return <Screen>"] {
        assert!(brief.contains(part), "{part} is not in {brief}");
    }
    let last = &chat.server.requests()[2].body;
    assert_eq!(last["tools"], Value::Null);
    assert!(!["Something private", "4711"].iter().any(|secret| last.to_string().contains(secret)));
    assert_eq!(chat.messages(3).pop().unwrap(), format!("tool: {NOTHING}"));
}

#[tokio::test]
async fn a_new_app_is_read_whole_with_what_it_imports_and_a_clean_one_costs_one_request() {
    let chat = Chat::on(Phone::with_candidate().await, vec![verdict(&[], &[])]).await;
    let staging = &chat.phone.core.dyn_.staging;
    staging.put("lib/step.ts", "export const STEP = 1;").unwrap();
    staging.put("lib/other.ts", "export const OTHER = 1;").unwrap();
    staging.edit(SCREEN, "export default", "import \"../../lib/step\";\nexport default").unwrap();
    assert_eq!(review(&chat.phone, "counter").await, NOTHING);

    let brief = chat.messages(0).pop().unwrap();
    assert!(brief.contains("STEP = 1") && !brief.contains("OTHER") && !brief.contains("<diff>"), "{brief}");
    assert_eq!(chat.server.requests().len(), 1);
}

#[tokio::test]
async fn steps_that_miss_go_back_to_the_reviewer_for_three_rounds_at_most() {
    let many = [&["tap Add"][..]; 9];
    let turns = vec![
        verdict(&[], &[&["press Add"], &["tap More"]]),
        verdict(&[1], &many),
        verdict(&[], &many[..1]),
        verdict(&[9], &many),
    ];
    let chat = changed(turns).await;
    assert_eq!(review(&chat.phone, "counter").await.matches("Mistake: ").count(), 1);

    let [first, second, third] = [1, 2, 3].map(|request| chat.messages(request).pop().unwrap());
    assert!(
        first.contains("This is no step: press Add") && first.contains("There is: Add.\nScreen"),
        "{first}"
    );
    assert_eq!(second.matches("Trial ").count(), 6);
    assert!(third.contains("Trial 9:") && third.contains("No more steps"), "{third}");
    assert_eq!(chat.server.requests().len(), 4);
}

#[tokio::test]
async fn a_reply_of_another_shape_is_asked_for_again_and_never_clears_the_app() {
    let other = Turn::text(r#"{ "bugs": ["It adds 2."] }"#);
    let wordy =
        Turn::text("This is fine:\n```ts\nconst rows = [];\n```\n```json\n{ \"suspicions\": [] }\n```");
    let chat = changed(vec![other.clone(), wordy, other.clone(), other]).await;
    assert_eq!(review(&chat.phone, "counter").await, NOTHING);
    assert_eq!(review(&chat.phone, "counter").await, "[bad_answer]");
}

#[tokio::test]
async fn what_cannot_be_reviewed_is_refused_before_any_request() {
    let chat = changed(Vec::new()).await;
    let staging = &chat.phone.core.dyn_.staging;
    staging.put("bare/app.json", COUNTER[0].1).unwrap();
    staging.put("bare/tools/bare_count.ts", COUNTER[2].1).unwrap();
    for app in ["nothing", "bare", "counter/Main", ""] {
        assert_eq!(review(&chat.phone, app).await, "[not_found]", "{app}");
    }
    chat.phone.core.budget.set_cap(DailyCap { dollars: 0.0, tokens: 0 }).unwrap();
    assert_eq!(review(&chat.phone, "counter").await, "[cap_reached]");
    staging.put("counter/words.ts", &"// Words\n".repeat(20_000)).unwrap();
    assert_eq!(review(&chat.phone, "counter").await, "[too_large]");
    staging.put(SCREEN, "export default (").unwrap();
    assert_eq!(review(&chat.phone, "counter").await, "[rejected]");
    assert!(chat.server.requests().is_empty());
}

#[tokio::test]
async fn a_review_is_paid_for_by_its_conversation_and_ends_at_stop() {
    let turns = vec![calling_review(), verdict(&[], &[&["tap Add"]]), Turn::stall("{")];
    let mut chat = changed(turns).await;
    chat.phone.core.chat.send("Check it".into()).await.unwrap();
    graft_tests::eventually(|| chat.server.requests().get(2).cloned());
    chat.phone.core.chat.stop();
    assert_eq!(chat.outcome().await, RunOutcome::Stopped);

    let budget = &chat.phone.core.budget;
    let (conversation, today) = (budget.spent_on(1).unwrap().unwrap(), budget.spent_today().unwrap());
    assert_eq!(conversation.split(' ').next(), today.split(' ').next());
}
