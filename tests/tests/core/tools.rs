//! The `dyn_*` tools, by what the model reads back.

use graft_core::Subject;
use serde_json::{Value, json};

use graft_tests::phone::{COUNTER, Phone};

const MANIFEST: &str = COUNTER[0].0;
const SCREEN: &str = COUNTER[1].0;
const TOOL: &str = COUNTER[2].0;
const GOAL: &str = "counter/goal.ts";

/// The tool's text, or its error's code in brackets.
pub async fn ask(phone: &Phone, tool: &str, arguments: Value) -> String {
    match phone.call(tool, arguments).await {
        Ok(text) => text.as_str().unwrap().to_owned(),
        Err(error) => format!("[{}]", error.code()),
    }
}

async fn write(phone: &Phone, path: &str, content: &str) -> String {
    ask(phone, "dyn_write", json!({ "path": path, "content": content })).await
}

async fn edit(phone: &Phone, path: &str, old: &str, new: &str) -> String {
    ask(phone, "dyn_edit", json!({ "path": path, "old_text": old, "new_text": new })).await
}

#[tokio::test]
async fn dyn_files_marks_what_differs_until_dyn_reset() {
    let phone = Phone::with_counter().await;
    write(&phone, GOAL, "export const goal = 8;").await;
    edit(&phone, SCREEN, "Add", "More").await;
    assert_eq!(ask(&phone, "dyn_delete", json!({ "path": TOOL })).await, format!("Deleted {TOOL}."));
    let marked = format!("{MANIFEST}\n{GOAL} (added)\n{SCREEN} (changed)\n{TOOL} (deleted)");
    assert_eq!(ask(&phone, "dyn_files", json!({})).await, marked);

    assert_eq!(ask(&phone, "dyn_reset", json!({})).await, "Staging is the current generation again.");
    assert_eq!(ask(&phone, "dyn_files", json!({})).await, format!("{MANIFEST}\n{SCREEN}\n{TOOL}"));
}

#[tokio::test]
async fn dyn_read_gives_the_staged_file_or_that_of_a_generation() {
    let phone = Phone::with_counter().await;
    write(&phone, SCREEN, "// staged").await;
    assert_eq!(ask(&phone, "dyn_read", json!({ "path": SCREEN, "generation": null })).await, "// staged");
    assert_eq!(ask(&phone, "dyn_read", json!({ "path": SCREEN, "generation": 1 })).await, COUNTER[1].1);
    assert_eq!(ask(&phone, "dyn_read", json!({ "path": SCREEN, "generation": 0 })).await, "[not_found]");
}

#[tokio::test]
async fn dyn_write_and_dyn_edit_answer_with_the_problems_of_the_file() {
    let phone = Phone::with_counter().await;
    let problem = "1:21: `store` is not defined: import it from \"graft\".";
    let answer = write(&phone, GOAL, "export const goal = store.get(\"goal\");").await;
    assert_eq!(answer, format!("Wrote {GOAL}, but it has problems:\n{GOAL}:{problem}"));
    assert_eq!(edit(&phone, GOAL, "goal", "aim").await, "[bad_edit]");
    assert_eq!(edit(&phone, GOAL, "store.get(\"goal\")", "8").await, format!("Edited {GOAL}."));
    assert_eq!(ask(&phone, "dyn_read", json!({ "path": GOAL })).await, "export const goal = 8;");
}

#[tokio::test]
async fn dyn_copy_never_overwrites_within_staging() {
    let phone = Phone::with_counter().await;
    let other = "counter/screens/Other.tsx";
    assert_eq!(
        ask(&phone, "dyn_copy", json!({ "from": SCREEN, "to": other })).await,
        format!("Wrote {other}.")
    );
    assert_eq!(ask(&phone, "dyn_copy", json!({ "from": TOOL, "to": other })).await, "[exists]");
    assert_eq!(ask(&phone, "dyn_read", json!({ "path": other })).await, COUNTER[1].1);
}

#[tokio::test]
async fn dyn_copy_brings_a_reverted_app_back() {
    let phone = Phone::with_counter().await;
    phone.core.approval.request_approval(Subject::RevertTo { generation: 0 }).await.unwrap();
    assert_eq!(ask(&phone, "dyn_files", json!({})).await, "There are no files yet.");
    assert_eq!(ask(&phone, "dyn_copy", json!({ "from": "count", "generation": 1 })).await, "[not_found]");

    let answer = ask(&phone, "dyn_copy", json!({ "from": "counter/", "generation": 1 })).await;
    assert_eq!(answer, format!("Brought back from generation 1: {MANIFEST}, {SCREEN}, {TOOL}."));
    assert_eq!(
        ask(&phone, "dyn_diff", json!({})).await,
        ask(&phone, "dyn_diff", json!({ "generation": 1 })).await
    );
}

#[tokio::test]
async fn dyn_diff_shows_what_is_staged() {
    let phone = Phone::with_counter().await;
    assert_eq!(ask(&phone, "dyn_diff", json!({})).await, "There is no difference.");
    write(&phone, GOAL, "export const goal = 8;\n").await;
    let diff = format!("--- /dev/null\n+++ b/{GOAL}\n@@ -0,0 +1 @@\n+export const goal = 8;\n");
    assert_eq!(ask(&phone, "dyn_diff", json!({})).await, diff);
}

#[tokio::test]
async fn dyn_propose_leaves_a_candidate_or_says_why_not() {
    let phone = Phone::with_counter().await;
    let rationale = json!({ "rationale": "A goal" });
    assert_eq!(ask(&phone, "dyn_propose", rationale.clone()).await, "[no_changes]");
    write(&phone, GOAL, "export const goal = ;").await;
    assert_eq!(ask(&phone, "dyn_propose", rationale.clone()).await, "[rejected]");
    write(&phone, GOAL, "export const goal = 8;").await;
    let answer = "Proposed generation 2. Its 3 selftests passed. It waits for the person's approval.";
    assert_eq!(ask(&phone, "dyn_propose", rationale).await, answer);
    assert_eq!(phone.status().pending, Some(2));
}

#[tokio::test]
async fn dyn_status_shows_the_latest_crash_with_its_source() {
    let phone = Phone::with_counter().await;
    phone.call("set_count", json!({ "count": -1 })).await.unwrap_err();
    let status = ask(&phone, "dyn_status", json!({})).await;
    let lines: Vec<&str> = status.lines().map(str::trim).collect();
    let summary = [
        "Generation 1 is current, with the status probation.",
        "App counter: Counter.",
        "0 min ago, in generation 1: counter/tools/set_count.ts:3: Error: below zero",
    ];
    assert_eq!(lines[..3], summary);
    assert!(lines.contains(&"3 |   if (count < 0) throw new Error(\"below zero\");"), "{status}");
}

#[tokio::test]
async fn dyn_try_operates_what_is_staged_on_throwaway_data() {
    let phone = Phone::with_counter().await;
    phone.call("set_count", json!({ "count": 7 })).await.unwrap();
    edit(&phone, SCREEN, "count + 1", "count + 100").await;
    let tried = ask(&phone, "dyn_try", json!({ "screen": "counter", "steps": ["tap \"Add\""] })).await;
    assert!(tried.contains("Text: 100\n"), "{tried}");
    let tried = ask(&phone, "dyn_try", json!({ "tool": "set_count", "arguments": { "count": 3 } })).await;
    assert!(tried.contains(r#"{"count":3}"#), "{tried}");

    let data = phone.call("dyn_data", json!({ "app": "counter" })).await.unwrap();
    assert_eq!(data["entries"], json!([["count", 7]]));
}

#[tokio::test]
async fn dyn_try_opens_the_staged_version_on_what_earlier_steps_leave_in_the_present_one() {
    let phone = Phone::with_counter().await;
    edit(&phone, SCREEN, "count + 1", "count + 100").await;
    let trial = |earlier| json!({ "screen": "counter", "earlier_steps": earlier, "steps": ["tap Add"] });
    let both = "The present version:\nScreen\n  Text: 2\n  Button: Add\n\n\
                The staged version:\nScreen\n  Text: 102\n  Button: Add";
    assert_eq!(ask(&phone, "dyn_try", trial(["tap Add", "tap Add"])).await, both);

    let failure = phone.call("dyn_try", trial(["tap Add", "tap More"])).await.unwrap_err().to_string();
    assert!(
        failure.starts_with("In the present version: At step 2: ") && failure.contains("Text: 1"),
        "{failure}"
    );

    let fresh = Phone::with_candidate().await;
    assert_eq!(ask(&fresh, "dyn_try", trial(["tap Add", "back"])).await, "[not_found]");
}

#[tokio::test]
async fn arguments_that_do_not_fit_are_refused_and_stage_nothing() {
    let phone = Phone::boot().await;
    assert_eq!(ask(&phone, "dyn_write", json!({ "path": GOAL })).await, "[invalid_arguments]");
    assert_eq!(ask(&phone, "dyn_write", json!({ "path": GOAL, "content": 8 })).await, "[invalid_arguments]");
    assert_eq!(write(&phone, "../goal.ts", "").await, "[bad_path]");
    assert_eq!(ask(&phone, "dyn_files", json!({})).await, "There are no files yet.");
}
