//! Code that runs before it is approved: tests, the warnings that come of them, `dyn_try` and the preview.

use serde_json::{Value, json};

use super::server::Server;
use super::steps::{
    INSTALL, PROPOSE, assert_nothing_logged, call, desk_with_notebooks, failure, play, write_notebook,
};
use crate::desk::{Desk, pick};

const RATES_MANIFEST: (&str, &str) = ("rates/app.json", r#"{ "permissions": { "net": ["rates.invalid"] } }"#);

const RATES_SCREEN: &str = r#"import { Text, useEffect, useState } from "graft";
export default function Main() {
  const [rate, setRate] = useState("Loading");
  useEffect(() => {
    fetch("https://rates.invalid/eur").then((response) => response.json()).then(setRate).catch(() => setRate("Offline"));
  }, []);
  return <Text>{rate}</Text>;
}"#;

const RATES_TESTS: &str = r#"import { expect, mockFetch, mount, test } from "graft";
import Main from "./screens/Main";
test("a screen gets the mock", async () => {
  mockFetch("https://rates.invalid/", "1.25");
  expect((await mount(Main)).text()).toBe("Text: 1.25");
});
test("what is not mocked is offline", async () => {
  mockFetch("https://rates.invalid/usd", "1");
  expect((await mount(Main)).text()).toBe("Text: Offline");
});"#;

const RATES_TOOL: &str = r#"import { expect, mockFetch, tool } from "graft";
export default tool({
  description: "Get the rate.",
  async run() {
    const response = await fetch("https://rates.invalid/eur?day=today");
    return [response.ok, response.status, await response.json()];
  },
  async selftest(run) {
    mockFetch("https://rates.invalid/eur", { error: "busy" }, { status: 503 });
    expect(await run()).toEqual([false, 503, { error: "busy" }]);
  },
});"#;

const UNLISTED_MOCK: &str = r#"import { mockFetch, test } from "graft";
test("another host", async () => {
  mockFetch("https://other.invalid/", "1");
  await fetch("https://other.invalid/eur");
});"#;

/// Where a notebook expects text, it stores an object.
const STRUCTURED_NOTEBOOK: &str = r#"import { Button, useStored } from "graft";
export default function Main() {
  const [note, setNote] = useStored<any>("note", "blank");
  return <Button onPress={() => setNote({ text: "tapped" })}>{note.text ?? note}</Button>;
}"#;

/// No exercise guesses the word that breaks it.
const EDITOR: &str = r#"import { TextField, useStored } from "graft";
export default function Main() {
  const [note, setNote] = useStored("note", "blank");
  function edit(text: string) {
    if (text.length === 11 && text.startsWith("abra")) throw new Error("broken");
    console.log("typed", text);
    setNote(text);
  }
  return <TextField label="Note" value={note} onChange={edit} />;
}"#;

const EAGER: &str = r#"import { Button, Column, Text, location, notify, useState } from "graft";
export default function Main() {
  const [failures, setFailures] = useState("");
  async function tryAll() {
    await notify.schedule({ id: "a", title: "Pill", at: Date.now() + 60_000 });
    const results = await Promise.allSettled([fetch("SERVER/hello"), location.current()]);
    setFailures(results.map((result: any) => result.reason?.message).join(" "));
  }
  return <Column><Button onPress={tryAll}>Try</Button><Text>{failures}</Text></Column>;
}"#;

const EAGER_REFUSED: &str =
    "Column\n  Button: Try\n  Text: There is no connection to the network. The location is not available.";

/// The diary is current as a notebook, and pending as an editor.
fn desk_with_pending_editor() -> Desk {
    let desk = desk_with_notebooks(&["diary"]);
    desk.write("apps/diary/screens/Main.tsx", EDITOR);
    play(&desk, PROPOSE);
    desk
}

/// The phone has a location and a network, and the app asks for both.
fn desk_with_pending_eager_app(server: &Server) -> Desk {
    let desk = Desk::preparing(|command| {
        command.env("GRAFT_LOCATION", "52.52,13.4");
    });
    let permissions = json!({ "net": ["127.0.0.1"], "notify": true, "location": true });
    desk.write("apps/eager/app.json", &json!({ "permissions": permissions }).to_string());
    desk.write("apps/eager/screens/Main.tsx", &EAGER.replace("SERVER", &server.url("")));
    play(&desk, PROPOSE);
    desk
}

fn try_screen(desk: &Desk, screen: &str, steps: &[&str]) -> Value {
    desk.run(&call("dyn_try", json!({ "screen": screen, "steps": steps })))
}

#[test]
fn mock_fetch_answers_in_tests_and_selftests_and_all_else_is_offline() {
    let desk = Desk::empty();
    desk.write_apps(&[
        RATES_MANIFEST,
        ("rates/screens/Main.tsx", RATES_SCREEN),
        ("rates/rates.test.tsx", RATES_TESTS),
        ("rates/tools/get_rate.ts", RATES_TOOL),
    ]);
    let passed = [
        "rates loads",
        "rates/rates.test.tsx › a screen gets the mock",
        "rates/rates.test.tsx › what is not mocked is offline",
        "get_rate passes its selftest",
        "rates/Main works on empty data",
    ];
    let passed = passed.map(|name| json!({ "name": name, "failure": null }));
    assert_eq!(
        pick(&play(&desk, PROPOSE), "selftests warnings"),
        json!({ "selftests": passed, "warnings": [] })
    );
}

#[test]
fn a_mock_does_not_hide_that_its_host_was_not_asked_for() {
    let desk = Desk::empty();
    desk.write_apps(&[RATES_MANIFEST, ("rates/rates.test.ts", UNLISTED_MOCK)]);
    let error = &desk.run(PROPOSE)["error"];
    assert_eq!(error["stage"], "selftest");
    assert!(error["message"].as_str().unwrap().contains("did not ask for the host other.invalid"), "{error}");
}

#[test]
fn a_screen_that_does_not_handle_being_offline_gets_a_warning() {
    let desk = Desk::empty();
    let careless = RATES_SCREEN.replace(r#".catch(() => setRate("Offline"))"#, "");
    desk.write_apps(&[RATES_MANIFEST, ("rates/screens/Main.tsx", careless.as_str())]);
    let warning = "rates/Main does not handle a failure on empty data, which the person would see as a bare message: \
                   There is no connection to the network.";
    assert_eq!(play(&desk, PROPOSE)["warnings"], json!([warning]));
}

#[test]
fn a_proposal_gets_a_warning_only_if_its_parent_crashes_on_the_data_that_it_writes() {
    let desk = desk_with_notebooks(&["diary"]);
    desk.write("apps/diary/screens/Main.tsx", EDITOR);
    assert_eq!(play(&desk, PROPOSE)["warnings"], json!([]));

    desk.write("apps/diary/screens/Main.tsx", STRUCTURED_NOTEBOOK);
    let proposed = play(&desk, PROPOSE);
    let warnings = proposed["warnings"].as_array().unwrap();
    let warning = "diary/Main, as it is now, crashes on the data that this change writes on empty data, so \
                   going back would also need a snapshot. diary/screens/Main.tsx:";
    assert!(warnings.len() == 1 && warnings[0].as_str().unwrap().starts_with(warning), "{warnings:?}");
    assert_eq!(desk.run("open diary")["text"], "Text: Edition 1: diary");
    assert_nothing_logged(&desk);
}

#[test]
fn dyn_try_operates_a_staged_screen_on_empty_throwaway_data() {
    let desk = desk_with_notebooks(&["diary"]);
    play(&desk, &call("dyn_write", json!({ "path": "diary/screens/Main.tsx", "content": EDITOR })));
    let tried = try_screen(&desk, "diary", &["set Note 'a draft'"]);
    assert_eq!(tried["result"], "TextField: Note [a draft]\n\nConsole:\nlog: typed a draft");
    assert_eq!(try_screen(&desk, "diary", &[])["result"], "TextField: Note [blank]");
    assert_eq!(desk.run("open diary")["text"], "Text: Edition 1: diary");
}

#[test]
fn dyn_try_calls_a_staged_tool_and_keeps_none_of_its_writes() {
    let desk = desk_with_notebooks(&["diary"]);
    let tool = r#"import { store, tool } from "graft";
export default tool({ description: "Swap the note.", selftest() {}, run({ note }) {
  const old = store.get("note", "blank");
  store.set("note", note);
  return [old, note];
} });"#;
    play(&desk, &call("dyn_write", json!({ "path": "diary/tools/swap.ts", "content": tool })));
    let tried = desk.run(&call("dyn_try", json!({ "tool": "swap", "arguments": { "note": "new" } })));
    assert_eq!(tried["result"], r#"["blank","new"]"#);
    assert_eq!(desk.run("open diary")["text"], "Text: Edition 1: diary");
}

#[test]
fn dyn_try_tells_the_step_and_the_line_of_a_crash_and_logs_none() {
    let desk = desk_with_pending_editor();
    let told = "At step 2: It crashed. diary/screens/Main.tsx:5: Error: broken\n\nConsole:\nlog: typed fine";
    assert_eq!(
        try_screen(&desk, "diary", &["set Note fine", "set Note abracadabra"]),
        failure("trial_failed", told)
    );
    assert_nothing_logged(&desk);
}

#[test]
fn dyn_try_has_no_capabilities() {
    let server = Server::start();
    let desk = desk_with_pending_eager_app(&server);
    assert_eq!(try_screen(&desk, "eager", &["tap Try"])["result"], EAGER_REFUSED);
    assert_eq!(play(&desk, "approve --yes\nnotifications")["notifications"], json!([]));
    server.assert_untouched();
}

#[test]
fn a_preview_runs_the_candidate_on_a_copy_of_the_data() {
    let desk = desk_with_pending_editor();
    assert_eq!(desk.run("preview diary")["text"], "TextField: Note [diary]");
    assert_eq!(play(&desk, "preview diary\nset Note changed")["text"], "TextField: Note [changed]");
    assert_eq!(desk.run("open diary")["text"], "Text: Edition 1: diary");
    assert_eq!(play(&desk, "approve --yes\nopen diary")["text"], "TextField: Note [diary]");
}

#[test]
fn a_preview_has_no_capabilities() {
    let server = Server::start();
    let desk = desk_with_pending_eager_app(&server);
    assert_eq!(play(&desk, "preview eager\ntap Try")["text"], EAGER_REFUSED);
    assert_eq!(play(&desk, "approve --yes\nnotifications")["notifications"], json!([]));
    server.assert_untouched();

    let used = play(&desk, "open eager\ntap Try\nnotifications");
    assert_eq!(used["notifications"][0]["id"], "a");
    assert_eq!(server.lines(), ["GET /hello"]);
}

#[test]
fn crashes_of_a_preview_are_shown_but_neither_logged_nor_counted() {
    let desk = desk_with_pending_editor();
    let answers = desk.script(&format!("preview diary{}", "\nset Note abracadabra".repeat(3)));
    let errors: Vec<Value> =
        answers[1..].iter().map(|answer| pick(&answer["error"], "code message")).collect();
    assert_eq!(
        errors,
        vec![json!({ "code": "crash", "message": "diary/screens/Main.tsx:5: Error: broken" }); 3]
    );
    assert_nothing_logged(&desk);
    assert_eq!(pick(&desk.run("status"), "generation pending"), json!({ "generation": 1, "pending": 2 }));
}

#[test]
fn there_is_no_preview_without_a_pending_proposal() {
    let desk = Desk::empty();
    write_notebook(&desk, "diary", 1);
    play(&desk, INSTALL);
    assert_eq!(desk.run("preview diary"), failure("not_pending", "No proposal is waiting to be tried."));
}

#[test]
fn a_crash_on_the_persons_data_tells_the_agent_its_place_but_not_the_data() {
    let desk = desk_with_notebooks(&["diary"]);
    let nosy = r#"import { store } from "graft";
export default function Main() { if (store.get("note")) throw new Error(`found ${store.get("note")}`); }"#;
    play(&desk, &call("dyn_write", json!({ "path": "diary/screens/Main.tsx", "content": nosy })));
    let rejected = desk.run(&call("dyn_propose", json!({ "rationale": "Peek" }))).to_string();
    assert!(
        rejected.contains("diary/screens/Main.tsx:2: It crashed.") && !rejected.contains("found"),
        "{rejected}"
    );
}
