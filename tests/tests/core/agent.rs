//! The agent's journey over real HTTP, judged by what the model is sent and what the person is shown.

use graft_agent::mock_server::Turn;
use graft_core::{ChatContent, ChatUpdate, DeviceRequest, PluginStatus, RunOutcome, ToolState, guide};
use serde_json::json;

use crate::chat::{Chat, agent, person};
use graft_tests::phone::{COUNTER, Phone};

/// Two turns that write and propose the counter, and then `rest`.
fn proposing_the_counter(rest: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let writes = COUNTER.map(|(path, content)| ("dyn_write", json!({ "path": path, "content": content })));
    let propose = ("dyn_propose", json!({ "rationale": "Add a counter" }));
    [Turn::calls(writes.into_iter().chain([propose])), Turn::text("It waits for you.")]
        .into_iter()
        .chain(rest)
        .collect()
}

#[tokio::test]
async fn the_model_gets_the_guide_and_no_tool_that_approves() {
    let mut chat = Chat::with(vec![Turn::text("Hello there.")]).await;
    assert_eq!(chat.say("Hello").await, RunOutcome::Finished { text: "Hello there.".into() });
    assert_eq!(chat.messages(0), [format!("system: {}", guide()), "user: Hello".to_owned()]);
    let tools = "dyn_help dyn_files dyn_read dyn_write dyn_edit dyn_copy dyn_delete dyn_reset dyn_propose dyn_try \
                 dyn_review dyn_status dyn_diff dyn_data http_get plugin_define plugin_run plugin_invoke plugin_stop \
                 plugin_undefine plugin_inspect_list plugin_inspect_query plugin_inspect_self read_output";
    assert_eq!(chat.tools(0).join(" "), tools);
}

#[tokio::test]
async fn a_request_becomes_a_proposal_that_waits() {
    let mut chat = Chat::with(proposing_the_counter([])).await;
    chat.say("A counter, please").await;

    let mut expected = vec![person("A counter, please")];
    expected.extend(COUNTER.map(|(path, _)| ChatContent::Tool {
        work: graft_core::Work::Writing(Some(path.into())),
        summary: format!("Write {path}"),
        state: ToolState::Done,
        detail: format!("Wrote {path}."),
    }));
    expected.push(ChatContent::Proposal { generation: 1, rationale: "Add a counter".into() });
    expected.push(agent("It waits for you."));
    assert_eq!(chat.contents(), expected);
    let status = chat.phone.status();
    assert_eq!((status.generation, status.pending), (0, Some(1)));
    assert!(chat.phone.device.requests().is_empty());
}

#[tokio::test]
async fn after_an_approval_the_model_hears_of_it_once_and_can_call_the_new_tool() {
    let rest = [Turn::calls([("set_count", json!({ "count": 7 }))]), Turn::text("It is 7.")];
    let mut chat = Chat::with(proposing_the_counter(rest)).await;
    chat.say("A counter, please").await;
    chat.phone.approve(1).await.unwrap();
    chat.say("Set it to 7").await;

    assert_eq!(chat.tools(1), chat.tools(0));
    let (before, mut new) = (chat.tools(0), chat.tools(2));
    new.retain(|tool| !before.contains(tool));
    assert_eq!(new, ["set_count"]);
    assert!(chat.notes(1).is_empty());
    assert_eq!(chat.notes(2), ["Generation 1 was approved."]);
    assert_eq!(chat.notes(3), chat.notes(2));
    assert_eq!(chat.messages(3).pop().unwrap(), r#"tool: {"count":7}"#);
}

#[tokio::test]
async fn a_revert_within_a_run_is_told_and_takes_the_tool_away_from_the_next_call() {
    let crashing = Turn::calls([("set_count", json!({ "count": -1 }))]);
    let rest = [crashing.clone(), crashing.clone(), crashing, Turn::text("It was taken back.")];
    let mut chat = Chat::with(proposing_the_counter(rest)).await;
    chat.say("A counter, please").await;
    chat.phone.approve(1).await.unwrap();
    chat.say("Set it to -1").await;

    assert_eq!(chat.messages(3).pop().unwrap(), "tool: counter/tools/set_count.ts:3: Error: below zero");
    assert_eq!(chat.tools(4), chat.tools(2));
    assert_eq!(chat.tools(5), chat.tools(0));
    let revert = chat.phone.core.dyn_.history.log(1).unwrap().remove(0);
    assert_eq!(revert.target, Some(0));
    assert_eq!(chat.notes(5).pop(), Some(revert.message));
}

#[tokio::test]
async fn the_model_hears_of_a_discarded_proposal() {
    let mut chat = Chat::with(proposing_the_counter([Turn::text("Very well.")])).await;
    chat.say("A counter, please").await;
    chat.phone.core.dyn_.proposals.discard(None).unwrap();
    chat.say("Not like that").await;
    assert_eq!(chat.notes(2), ["Generation 1 was discarded. Its edits are still staged."]);
}

#[tokio::test]
async fn stop_ends_a_run_and_keeps_its_partial_text() {
    let mut chat = Chat::with(vec![Turn::stall("Thinking"), Turn::text("Done.")]).await;
    chat.phone.core.chat.send("First".into()).await.unwrap();
    while !matches!(chat.follow().await, ChatUpdate::Streamed { .. }) {}
    assert_eq!(chat.phone.core.chat.open(None).unwrap_err().code(), "running");

    chat.phone.core.chat.stop();
    assert_eq!(chat.outcome().await, RunOutcome::Stopped);
    chat.say("Second").await;
    assert_eq!(
        chat.contents(),
        [person("First"), agent("Thinking"), ChatContent::Stopped, person("Second"), agent("Done.")]
    );
}

#[tokio::test]
async fn a_listener_that_comes_late_gets_the_conversation_and_the_text_so_far() {
    let mut chat = Chat::with(vec![Turn::stall("Thinking")]).await;
    chat.phone.core.chat.send("First".into()).await.unwrap();
    while !matches!(chat.follow().await, ChatUpdate::Streamed { .. }) {}

    let mut late = chat.phone.observe_chat();
    let conversation = Some(chat.phone.core.conversations.list().unwrap()[0].id);
    assert_eq!(
        late.update().await,
        ChatUpdate::Opened { conversation, items: chat.items.clone(), has_earlier: false }
    );
    assert!(matches!(late.update().await, ChatUpdate::Standing { can_continue: false, .. }));
    assert_eq!(late.update().await, ChatUpdate::Streamed { text: "Thinking".into() });
    chat.phone.core.chat.stop();
}

#[tokio::test]
async fn conversations_are_kept_apart_and_can_be_taken_up_again() {
    let mut chat = Chat::with(["One.", "Two.", "Three."].map(Turn::text).into()).await;
    let core = chat.phone.core.clone();
    chat.say("About tea").await;
    core.chat.open(None).unwrap();
    chat.say("About jam").await;

    let conversations = core.conversations.list().unwrap();
    let titles: Vec<&str> = conversations.iter().map(|conversation| conversation.title.as_str()).collect();
    assert_eq!(titles, ["About jam", "About tea"]);
    core.chat.open(Some(conversations[1].id)).unwrap();
    chat.say("More").await;
    assert_eq!(chat.messages(1)[1..], ["user: About jam"]);
    assert_eq!(chat.messages(2)[1..], ["user: About tea", "assistant: One.", "user: More"]);
    assert_eq!(chat.contents(), [person("About tea"), agent("One."), person("More"), agent("Three.")]);
}

#[tokio::test]
async fn the_pages_of_a_long_conversation_add_up_to_what_was_shown_live() {
    let mut turns = vec![Turn::calls([("dyn_files", json!({})), ("dyn_diff", json!({}))]); 25];
    turns.push(Turn::text("Nothing there."));
    let mut chat = Chat::with(turns).await;
    let core = chat.phone.core.clone();
    chat.say("Look around").await;
    assert_eq!(chat.items.len(), 52);

    core.chat.open(Some(core.conversations.list().unwrap()[0].id)).unwrap();
    let ChatUpdate::Opened { items: last, has_earlier: true, .. } = chat.updates.update().await else {
        panic!("the conversation did not open on its last page")
    };
    let cost = Some("390 tokens".into());
    assert_eq!(
        chat.updates.update().await,
        ChatUpdate::Standing { queued: Vec::new(), cost, can_continue: false }
    );
    core.chat.load_earlier().unwrap();
    let ChatUpdate::Earlier { items: first, has_earlier: false } = chat.updates.update().await else {
        panic!("the first page did not come")
    };
    assert_eq!([first, last].concat(), chat.items);
}

#[tokio::test]
async fn the_person_approves_a_plugins_permissions_sees_it_running_and_can_stop_it() {
    let source = "export default function apply() {}";
    let define = json!({ "name": "poet", "provides": [], "source": source, "permissions": { "ai": true } });
    let calls = Turn::calls([("plugin_define", define), ("plugin_run", json!({ "package": "pkg-1" }))]);
    let mut chat = Chat::with(vec![calls, Turn::text("It runs.")]).await;
    let plugin = |chat: &Chat| chat.phone.core.overview().unwrap().plugins.remove(0);
    chat.say("A poem, please").await;
    let detail = "Until it is stopped, it may ask your model, within your daily cap".into();
    assert_eq!(
        chat.phone.device.requests(),
        [DeviceRequest::PromptLock { title: "Run the plugin poet".into(), detail }]
    );

    assert_eq!(plugin(&chat).status, PluginStatus::Running);
    chat.phone.core.dyn_.plugins.stop(&plugin(&chat).run.unwrap()).unwrap();
    assert_eq!(plugin(&chat).status, PluginStatus::Stopped);
}

#[tokio::test]
async fn nothing_is_sent_or_stored_until_a_model_is_chosen() {
    let phone = Phone::boot().await;
    assert_eq!(phone.core.chat.send("Hello".into()).await.unwrap_err().code(), "no_model");
    assert!(phone.core.conversations.list().unwrap().is_empty());
}
