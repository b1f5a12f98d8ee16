//! Odd but real streams: cut arguments, calls that are hard to tell apart, signatures.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Bench, WIRES, call, finished};
use crate::mock_server::{MockServer, Turn, Wire};

fn chat_calls(fragments: Vec<Value>) -> Turn {
    let chunks = fragments.into_iter().map(|call| json!({"choices": [{"delta": {"tool_calls": [call]}}]}));
    Turn::events(chunks.chain([json!({"choices": [{"delta": {}, "finish_reason": "tool_calls"}]})]))
}

#[tokio::test]
async fn a_call_with_cut_or_broken_arguments_never_runs() {
    for wire in WIRES {
        let mut turns = vec![
            Turn::call_cut_by_token_limit("write", r#"{"content": "half a fi"#),
            Turn::call_cut_by_token_limit("write", ""),
        ];
        // Gemini's arguments are never text, so it cannot send broken ones.
        turns.extend(
            (wire != Wire::Gemini).then(|| Turn::verbatim_call("write", r#"{"content": "half a fi"#)),
        );
        for turn in turns {
            let bench = Bench::new(wire, vec![turn, Turn::text("Sorry")]);
            assert_eq!(bench.say("Go").await, finished("Sorry"));
            assert!(bench.calls_run().is_empty());
            assert!(bench.results_sent(1)[0].1.contains("smaller pieces"));
        }
    }
}

#[tokio::test]
async fn empty_arguments_are_an_empty_object() {
    for wire in WIRES {
        let bench = Bench::new(wire, vec![Turn::verbatim_call("read", ""), Turn::text("Done")]);
        bench.say("Go").await;
        assert_eq!(bench.calls_run(), [call("read", json!({}))]);
    }
}

#[tokio::test]
async fn parallel_calls_are_kept_whatever_their_indexes_and_ids() {
    for (indexes, ids) in [
        (json!([0, 0]), json!(["a", "b"])),
        (json!([]), json!(["a", "b"])),
        (json!([0, 1]), json!([])),
        (json!([0, 1]), json!(["a", "a"])),
        (json!([]), json!([])),
        (json!([0, 0]), json!([])),
        (json!([0, 0]), json!(["", ""])),
    ] {
        let fragments = (0..2_usize).flat_map(|n| {
            let rest = format!("{n}}}");
            [
                json!({"index": indexes[n], "id": ids[n], "function": {"name": "write", "arguments": "{\"n\":"}}),
                json!({"index": indexes[n], "function": {"arguments": rest}}),
            ]
        });
        let bench = Bench::new(Wire::Chat, vec![chat_calls(fragments.collect()), Turn::text("Done")]);
        bench.say("Go").await;

        let expected = [call("write", json!({"n": 0})), call("write", json!({"n": 1}))];
        assert_eq!(bench.calls_run(), expected, "indexes {indexes}, ids {ids}");
        let results = bench.results_sent(1);
        assert_ne!(results[0].0, results[1].0);
    }
}

#[tokio::test]
async fn gemini_calls_without_ids_are_kept_and_signed_only_for_their_own_model() {
    let parts = json!([
        {"text": "Writing", "thoughtSignature": "dGV4dA=="},
        {"functionCall": {"name": "write", "args": {"n": 0}}, "thoughtSignature": "Y2FsbA=="},
        {"functionCall": {"name": "write", "args": {"n": 1}}}
    ]);
    let reply = json!({"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]});
    let mut bench =
        Bench::new(Wire::Gemini, vec![Turn::events([reply]), Turn::text("Done"), Turn::text("Hello")]);
    bench.say("Go").await;
    assert_eq!(bench.calls_run(), [call("write", json!({"n": 0})), call("write", json!({"n": 1}))]);
    let sent = bench.sent(1);
    for index in 0..3_usize {
        assert_eq!(sent["contents"][1]["parts"][index]["thoughtSignature"], parts[index]["thoughtSignature"]);
    }

    bench.choice.name = "gemini-3-another".into();
    bench.say("Who are you?").await;
    let sent = bench.sent(2).to_string();
    assert!(!sent.contains("dGV4dA==") && !sent.contains("Y2FsbA=="));
}

#[tokio::test]
async fn openai_reasoning_goes_back_with_the_item_after_it_and_only_to_its_own_model() {
    let reasoning =
        |id: &str| json!({"type": "reasoning", "id": id, "summary": [], "encrypted_content": "sealed"});
    let content = json!([{"type": "output_text", "text": "Reading", "annotations": []}]);
    let output = vec![
        reasoning("rs_1"),
        json!({
            "type": "message", "id": "msg_own", "role": "assistant", "phase": "commentary", "content": content
        }),
        reasoning("rs_2"),
        json!({"type": "function_call", "id": "fc_own", "call_id": "call_1", "name": "read", "arguments": "{}"}),
    ];
    let end = json!({"type": "response.completed", "response": {"status": "completed", "output": output}});
    let mut bench =
        Bench::new(Wire::Responses, vec![Turn::events([end]), Turn::text("Done"), Turn::text("Hello")]);
    bench.say("Go").await;
    assert_eq!(bench.sent(1)["input"].as_array().unwrap()[1..5].to_vec(), output);

    bench.choice.name = "another".into();
    bench.say("Who are you?").await;
    let sent = bench.sent(2).to_string();
    assert!(!sent.contains("sealed") && !sent.contains("_own"), "{sent}");
}

#[tokio::test]
async fn a_conversation_moves_from_each_wire_to_each_other() {
    let mut bench = Bench::new(Wire::Chat, Vec::new());
    for (earlier, wire) in WIRES.into_iter().chain(WIRES).enumerate() {
        bench.server = MockServer::start(wire, vec![Turn::calls([("read", json!({}))]), Turn::text("Done")]);
        bench.choice = bench.server.choice();
        assert_eq!(bench.say("Go").await, finished("Done"));

        // Every mock server gives its call the same id.
        let ids: HashSet<String> = bench.results_sent(1).into_iter().map(|(id, _)| id).collect();
        assert_eq!(ids.len(), earlier + 1, "{wire:?}");
    }
}

#[tokio::test]
async fn a_minimal_server_needs_no_label_usage_or_last_blank_line() {
    let body = r#"data: {"choices": [{"delta": {"content": "Hello"}, "finish_reason": "stop"}]}"#;
    let bench = Bench::new(Wire::Chat, vec![Turn::raw(200, &[], body)]);
    assert_eq!(bench.say("Hi").await, finished("Hello"));
    assert_eq!(bench.first_reply().usage, None);
}

#[tokio::test]
async fn signed_reasoning_goes_back_in_place_and_only_to_its_own_model() {
    let blocks = json!([
        {"type": "thinking", "thinking": "Pondering", "signature": "sealed-1"},
        {"type": "text", "text": "Reading"},
        {"type": "redacted_thinking", "data": "sealed-2"},
        {"type": "tool_use", "id": "toolu_1", "name": "read", "input": {}}
    ]);
    let events = (0..4_usize).flat_map(|index| {
        [
            json!({"type": "content_block_start", "index": index, "content_block": blocks[index]}),
            json!({"type": "content_block_stop", "index": index}),
        ]
    });
    let end = json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}});
    let turns = vec![Turn::events(events.chain([end])), Turn::text("Done"), Turn::text("Hello")];
    let mut bench = Bench::new(Wire::Anthropic, turns);
    bench.say("Go").await;
    assert_eq!(bench.sent(1)["messages"][1]["content"], blocks);

    bench.choice.name = "another".into();
    bench.say("Who are you?").await;
    assert_eq!(bench.sent(2)["messages"][1]["content"], json!([blocks[1], blocks[3]]));
}

#[tokio::test]
async fn a_signed_call_keeps_its_signature_only_for_its_own_model() {
    let signed =
        json!({"id": "a", "function": {"name": "read", "arguments": "{}"}, "extra_content": "sealed"});
    let mut bench =
        Bench::new(Wire::Chat, vec![chat_calls(vec![signed]), Turn::text("Done"), Turn::text("Hello")]);
    bench.say("Go").await;
    assert_eq!(bench.sent(1)["messages"][2]["tool_calls"][0]["extra_content"], "sealed");

    bench.choice.name = "another".into();
    bench.say("Who are you?").await;
    assert!(!bench.sent(2).to_string().contains("sealed"));
}
