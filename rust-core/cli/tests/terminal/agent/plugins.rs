//! The six rules of temporary plugins, through a scenario's `plugin` lines.

use std::io::{BufRead, BufReader, Write};

use graft_agent::mock_server::{MockServer, Turn, Wire};
use serde_json::{Value, json};

use super::{codes, files_holding, messages, model, text};
use crate::desk::{Desk, all_ok, each, pick};

const DOUBLER: &str = r#"ctx.provide("doubler", (x: number) => x * 2);"#;
const DEFINE: &str = "plugin define doubler.ts --name twice --provides doubler";

fn write_plugin(desk: &Desk, file: &str, body: &str) {
    desk.write(file, &format!("export default function apply(ctx) {{\n  {body}\n}}\n"));
}

fn desk_with_doubler() -> Desk {
    let desk = Desk::empty();
    write_plugin(&desk, "doubler.ts", DOUBLER);
    desk
}

/// Runs the lines in one process. Each must end with its error's code, or `ok`.
fn play(desk: &Desk, steps: &[(&str, &str)]) -> Vec<Value> {
    let (lines, expected): (Vec<&str>, Vec<&str>) = steps.iter().copied().unzip();
    let answers = desk.script(&lines.join("\n"));
    assert_eq!(codes(&answers), expected, "{answers:#?}");
    answers
}

#[test]
fn define_checks_and_registers_runs_nothing_and_takes_only_the_kind_new() {
    let desk = desk_with_doubler();
    desk.write("loud.ts", "throw new Error(\"it ran\");\nexport default function apply() {}");
    write_plugin(&desk, "faulty.ts", "missing(ctx);");
    desk.write("keeping.ts", "import { store } from \"graft\";\nexport default () => store.set(\"a\", 1);");
    let answers = play(
        &desk,
        &[
            ("plugin define doubler.ts --name twice --provides doubler --kind replace", "bad_kind"),
            ("plugin define faulty.ts --name faulty", "rejected"),
            ("plugin define keeping.ts --name keeping", "rejected"),
            ("plugin define loud.ts --name loud", "ok"),
            ("plugin list", "ok"),
        ],
    );
    assert!(text(&answers[1]["error"]["message"]).contains("faulty.ts:2"), "{}", answers[1]);
    assert_eq!(pick(&answers[3], "plugin package"), json!({ "plugin": "dyn-1", "package": "pkg-1" }));
    assert_eq!(each(&answers[4]["plugins"], "status"), json!(["defined"]));
}

#[test]
fn a_service_can_be_invoked_only_between_run_and_stop() {
    let answers = play(
        &desk_with_doubler(),
        &[
            (DEFINE, "ok"),
            ("plugin invoke run-1 doubler 21", "not_running"),
            ("plugin run pkg-1", "ok"),
            ("plugin invoke run-1 doubler 21", "ok"),
            ("plugin invoke run-1 tripler 21", "not_found"),
            ("plugin stop run-1", "ok"),
            ("plugin invoke run-1 doubler 21", "not_running"),
        ],
    );
    assert_eq!(pick(&answers[2], "run status"), json!({ "run": "run-1", "status": "running" }));
    assert_eq!(answers[3]["result"], 42);
}

#[test]
fn each_run_has_a_sandbox_of_its_own() {
    let desk = Desk::empty();
    for name in ["first", "second"] {
        let counting =
            format!("ctx.provide(\"{name}\", () => (globalThis.calls = (globalThis.calls ?? 0) + 1));");
        write_plugin(&desk, &format!("{name}.ts"), &counting);
    }
    let answers = desk.script(
        "plugin define first.ts --name first --provides first\nplugin run pkg-1\n\
         plugin define second.ts --name second --provides second\nplugin run pkg-2\n\
         plugin invoke run-1 first\nplugin invoke run-1 first\nplugin invoke run-2 second\n\
         plugin stop run-1\nplugin run pkg-1\nplugin invoke run-3 first",
    );
    all_ok(&answers);
    let counts: Value = answers.iter().filter_map(|answer| answer.get("result")).cloned().collect();
    assert_eq!(counts, json!([1, 2, 1, 1]));
}

#[test]
fn a_running_plugin_can_be_neither_run_again_nor_undefined() {
    play(
        &desk_with_doubler(),
        &[
            (DEFINE, "ok"),
            ("plugin run pkg-1", "ok"),
            ("plugin run pkg-1", "already_running"),
            ("plugin undefine pkg-1", "still_running"),
            ("plugin invoke run-1 doubler 1", "ok"),
            ("plugin stop run-1", "ok"),
            ("plugin undefine pkg-1", "ok"),
            ("plugin run pkg-1", "not_found"),
        ],
    );
}

#[test]
fn a_taken_name_fails_the_run_and_its_owner_is_untouched() {
    let desk = Desk::with_counter();
    write_plugin(&desk, "doubler.ts", DOUBLER);
    for (name, owner) in [("dyn_files", "the Core"), ("add", "generation 1"), ("doubler", "pkg-1")] {
        write_plugin(
            &desk,
            "thief.ts",
            &format!("ctx.tool(\"{name}\", {{ description: \"\", run: () => 0 }});"),
        );
        let define = format!("plugin define thief.ts --name thief --provides {name}");
        let answers = play(
            &desk,
            &[
                (DEFINE, "ok"),
                ("plugin run pkg-1", "ok"),
                (define.as_str(), "ok"),
                ("plugin run pkg-2", "name_taken"),
                ("call dyn_files", "ok"),
                (r#"call add '{ "by": 0 }'"#, "ok"),
                ("plugin invoke run-1 doubler 21", "ok"),
            ],
        );
        assert!(text(&answers[3]["error"]["message"]).contains(owner), "{}", answers[3]);
        assert!(text(&answers[4]["result"]).starts_with("counter/app.json"));
        assert_eq!(json!([answers[5]["result"], answers[6]["result"]]), json!([{ "count": 0 }, 42]));
    }
}

#[test]
fn providing_other_names_than_declared_or_a_failed_apply_leaves_nothing_behind() {
    let desk = desk_with_doubler();
    for (body, code) in [
        (String::new(), "wrong_provides"),
        (format!("{DOUBLER} ctx.provide(\"extra\", () => 0);"), "wrong_provides"),
        (format!("{DOUBLER} throw new Error(\"halfway\");"), "plugin_failed"),
    ] {
        write_plugin(&desk, "failing.ts", &body);
        let answers = play(
            &desk,
            &[
                ("plugin define failing.ts --name failing --provides doubler", "ok"),
                ("plugin run pkg-1", code),
                ("call plugin_inspect_self", "ok"),
                ("plugin undefine pkg-1", "ok"),
                (DEFINE, "ok"),
                ("plugin run pkg-2", "ok"),
            ],
        );
        assert_eq!(pick(&answers[2]["result"], "runs services"), json!({ "runs": [], "services": [] }));
    }
}

#[test]
fn stop_undoes_the_effects_in_reverse_order_and_frees_the_names() {
    let desk = desk_with_doubler();
    let effects =
        "for (const word of [\"first\", \"second\", \"third\"]) ctx.onStop(() => console.log(word));";
    write_plugin(&desk, "tidy.ts", &format!("{DOUBLER} {effects}"));
    let answers = desk.script(&format!(
        "plugin define tidy.ts --name tidy --provides doubler\nplugin run pkg-1\nplugin stop run-1\n\
         {DEFINE}\nplugin run pkg-2"
    ));
    all_ok(&answers);
    assert_eq!(answers[2]["console"], json!(["log: third", "log: second", "log: first"]));
}

#[test]
fn no_file_or_table_ever_holds_a_plugin_and_a_restart_knows_nothing_of_it() {
    const MARK: &str = "ephemeral";
    let desk = Desk::empty();
    write_plugin(&desk, "source.ts", &format!("ctx.provide(\"{MARK}\", (word) => word + \"{MARK}\");"));
    let mut graft = desk.spawn("--data data --json --no-seed script -");
    let mut printed = BufReader::new(graft.stdout.take().unwrap()).lines();
    for line in [
        format!("plugin define source.ts --name {MARK} --provides {MARK}"),
        "plugin run pkg-1".to_owned(),
        format!("plugin invoke run-1 {MARK} '\"{MARK}\"'"),
        "plugin stop run-1".to_owned(),
        "plugin run pkg-1".to_owned(),
    ] {
        writeln!(graft.stdin.as_mut().unwrap(), "{line}").unwrap();
        all_ok(&[serde_json::from_str::<Value>(&printed.next().unwrap().unwrap()).unwrap()]);
        assert_eq!(files_holding(&desk, MARK), [desk.path("source.ts")], "{line}");
    }
    assert!(graft.wait().unwrap().success());
    assert_eq!(files_holding(&desk, MARK), [desk.path("source.ts")]);

    let invoke = format!("plugin invoke run-2 {MARK}");
    let answers = play(
        &desk,
        &[
            ("plugin list", "ok"),
            ("generations", "ok"),
            ("plugin run pkg-1", "not_found"),
            (invoke.as_str(), "not_running"),
        ],
    );
    assert_eq!(answers[0]["plugins"], json!([]));
    assert_eq!(each(&answers[1]["generations"], "generation"), json!([0]));
}

#[test]
fn inspection_only_reads() {
    let inspect =
        "plugin list\ncall plugin_inspect_query '{ \"name\": \"doubler\" }'\ncall plugin_inspect_self\n";
    let lines = format!("{DEFINE}\nplugin run pkg-1\n{inspect}{inspect}plugin invoke run-1 doubler 21");
    let answers = desk_with_doubler().script(&lines);
    all_ok(&answers);
    assert_eq!(each(&answers[2]["plugins"], "name"), json!(["twice"]));
    assert_eq!(answers[3]["result"]["provider"], "the plugin twice (pkg-1)");
    let snapshot = json!({
        "packages": [{ "package": "pkg-1", "name": "twice" }],
        "runs": [{ "run": "run-1", "package": "pkg-1", "status": "running" }],
        "services": [{ "name": "doubler", "run": "run-1" }],
    });
    assert_eq!(answers[4]["result"], snapshot);
    assert_eq!(answers[2..5], answers[5..8]);
}

#[test]
fn a_plugins_tool_is_offered_to_the_model_for_as_long_as_it_runs() {
    let source = r#"export default function apply(ctx) {
  const parameters = { type: "object", properties: { x: { type: "number" } }, required: ["x"] };
  ctx.tool("halve", { description: "Halve a number.", parameters, run: ({ x }) => x / 2 });
}"#;
    let turns = vec![
        Turn::calls([
            ("plugin_define", json!({ "name": "half", "provides": ["halve"], "source": source })),
            ("plugin_run", json!({ "package": "pkg-1" })),
        ]),
        Turn::calls([("halve", json!({ "x": 42 }))]),
        Turn::calls([("plugin_stop", json!({ "run": "run-1" }))]),
        Turn::text("It is 21."),
    ];
    let (desk, server) = (Desk::empty(), MockServer::start(Wire::Chat, turns));
    assert_eq!(desk.run(&format!("chat 'Half of 42' {}", model(&server)))["text"], "It is 21.");
    let requests = server.requests();
    let offered =
        requests.iter().map(|request| request.body["tools"].to_string().contains("Halve a number."));
    assert_eq!(offered.collect::<Vec<_>>(), [false, true, true, false]);
    assert_eq!(messages(&server, 2).pop().unwrap(), "tool call_2_1: 21");

    // The transcript shows the call, but nothing is restored from it.
    let answers = desk.script("conversations export 1\nplugin list");
    assert!(text(&answers[0]["text"]).contains("Called `plugin_define`"));
    assert_eq!(answers[1]["plugins"], json!([]));
}

#[test]
fn a_plugin_has_only_the_permissions_that_were_approved_for_its_run() {
    let (desk, server) = (Desk::empty(), MockServer::start(Wire::Chat, vec![Turn::json(&json!(7))]));
    write_plugin(&desk, "fetching.ts", "ctx.provide(\"get\", async (url) => (await fetch(url)).json());");
    let get = |run: &str| format!("plugin invoke {run} get '\"{}\"'", server.base_url());
    let answers = play(
        &desk,
        &[
            ("plugin define fetching.ts --name unasked --provides get", "ok"),
            ("plugin run pkg-1", "ok"),
            (get("run-1").as_str(), "host"),
            ("plugin stop run-1", "ok"),
            ("plugin define fetching.ts --name asking --provides get --net 127.0.0.1", "ok"),
            ("plugin run pkg-2", "no_prompt"),
            ("plugin run pkg-2 --yes", "ok"),
            (get("run-2").as_str(), "ok"),
            ("plugin stop run-2", "ok"),
            ("plugin run pkg-2", "no_prompt"),
        ],
    );
    assert_eq!(answers[7]["result"], 7);
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn the_model_cannot_approve_a_plugins_permissions_itself() {
    let source = "export default function apply() {}";
    let define = json!({ "name": "asking", "provides": [], "source": source, "permissions": { "ai": true } });
    let calls = Turn::calls([("plugin_define", define), ("plugin_run", json!({ "package": "pkg-1" }))]);
    let server = MockServer::start(Wire::Chat, vec![calls, Turn::text("I may not.")]);
    // A yes to an earlier line is no yes to this one.
    let lines = format!("call dyn_files --yes\nchat Go {}\nplugin list", model(&server));
    let answers = Desk::empty().script(&lines);
    assert!(messages(&server, 1).pop().unwrap().ends_with("Nothing was changed."));
    assert_eq!(each(&answers[2]["plugins"], "status"), json!(["defined"]));
}

#[test]
fn a_plugins_crash_ends_its_run_and_is_neither_logged_nor_counted() {
    let desk = Desk::with_counter();
    write_plugin(&desk, "fragile.ts", "ctx.provide(\"first\", (list) => list[0]);");
    let crashes: Vec<String> =
        (1..=3).map(|run| format!("plugin run pkg-1\nplugin invoke run-{run} first null\n")).collect();
    let lines =
        format!("plugin define fragile.ts --name fragile --provides first\n{}plugin list", crashes.concat());
    let answers = desk.script(&lines);
    assert_eq!(codes(&answers).join(" "), "ok ok plugin_failed ok plugin_failed ok plugin_failed ok");
    assert!(text(&answers[2]["error"]["message"]).contains("fragile.ts:2"), "{}", answers[2]);
    assert_eq!(each(&answers[7]["plugins"], "status"), json!(["failed"]));
    assert_eq!(desk.run("log")["entries"], json!([]));
    assert_eq!(desk.state(), json!([1, "probation", "normal"]));
}

#[test]
fn safe_mode_ends_every_run_and_starts_none() {
    play(
        &desk_with_doubler(),
        &[
            (DEFINE, "ok"),
            ("plugin run pkg-1", "ok"),
            ("safe-mode on", "ok"),
            ("plugin invoke run-1 doubler 21", "not_running"),
            ("plugin run pkg-1", "safe_mode"),
        ],
    );
}
