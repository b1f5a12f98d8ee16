//! Replays what a model replied as the reviewer of the held-out apps, and of each mistake and change in them.
//!
//! That shows that its steps still lead where they did. Only a model can show what other instructions would find.

use graft_agent::mock_server::{MockServer, Turn, Wire};
use graft_core::Sources;
use graft_tests::apps::files_in;
use graft_tests::phone::Phone;
use serde_json::{Value, json};

use crate::json_in;
use crate::planted::edited;

#[tokio::test]
async fn each_recorded_review_shows_what_it_pins() {
    for app in ["archery", "bienen", "fleamarket", "shiritori", "sleep", "watchlist"] {
        check(app).await;
    }
}

async fn check(app: &str) {
    let [plan, reviews] =
        ["held-out", "reviews"].map(|folder| json_in(&format!("planted/{folder}/{app}.json")));
    let files = files_in("planted/held-out", app);
    let correct = Sources::from_iter(files.clone());
    let (unused, in_use) = (Phone::boot().await, Phone::boot().await);
    in_use.core.propose(&correct, "An app", &[]).unwrap();
    in_use.approve(1).await.unwrap();

    let as_written = json!({ "id": app, "kind": "none", "edits": [] });
    let items = ["mistakes", "changes"].iter().flat_map(|list| plan[list].as_array().unwrap());
    for item in items.chain([&as_written]) {
        let (id, kind) = (item["id"].as_str().unwrap(), item["kind"].as_str());
        let phone = if matches!(kind, Some("data") | None) { &in_use } else { &unused };
        phone.core.dyn_.staging.replace(&Sources::from_iter(edited(&files, &item["edits"]))).unwrap();
        let findings = review(phone, app, &reviews[id]["replies"]).await;
        let Some(pinned) = reviews[id]["shows"].as_str() else {
            assert_eq!(findings, [], "{id}");
            continue;
        };
        let finding = findings.iter().find(|(_, outcome)| outcome.contains(pinned));
        let (trial, _) = finding.unwrap_or_else(|| panic!("{id}: {findings:#?}"));
        if kind != Some("none") {
            phone.core.dyn_.staging.replace(&correct).unwrap();
            let right = phone.call("dyn_try", trial.clone()).await;
            let right =
                right.map_or_else(|error| error.to_string(), |outline| outline.as_str().unwrap().into());
            assert!(!right.contains(pinned), "{id}: the steps show that without the mistake too");
        }
    }
}

/// Each finding's arguments for `dyn_try`, with their outcome.
async fn review(phone: &Phone, app: &str, replies: &Value) -> Vec<(Value, String)> {
    let turns =
        Vec::from_iter(replies.as_array().unwrap().iter().map(|reply| Turn::text(&reply.to_string())));
    let server = MockServer::start(Wire::Chat, turns);
    phone.core.models.choose(server.choice(), None).unwrap();
    let result = phone.call("dyn_review", json!({ "app": app })).await.unwrap();
    let read = |finding: &str| {
        let (trial, outcome) = finding.split_once("\ndyn_try ").unwrap().1.split_once('\n').unwrap();
        (serde_json::from_str(trial).unwrap(), outcome.to_owned())
    };
    result.as_str().unwrap().split("\n\nMistake: ").skip(1).map(read).collect()
}
