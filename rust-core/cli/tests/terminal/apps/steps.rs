//! Steps that these tests share, and a small app that has data.

use serde_json::{Value, json};

use crate::desk::{Desk, all_ok, answers};

/// A Monday, at 07:00 on the desk's clock.
const NOW: &str = "2026-03-02T12:00:00Z";

pub const PROPOSE: &str = "propose apps -m 'Change the apps'";
pub const INSTALL: &str = "propose apps -m 'Change the apps'\napprove --yes";

const NOTEBOOK_SCREEN: &str = r#"import { Text, store } from "graft";
export default function Main() {
  return <Text>Edition EDITION: {store.get("note", "blank")}</Text>;
}"#;

const NOTEBOOK_TOOL: &str = r#"import { store, tool } from "graft";
export default tool({
  description: "Write the note.",
  run({ note }) {
    if (note === "crash") throw new Error("broken");
    store.set("note", note);
  },
  selftest() {},
});"#;

/// An app whose screen shows its edition and its note, and whose tool `write_{app}` sets the note.
pub fn write_notebook(desk: &Desk, app: &str, edition: u32) {
    let screen = NOTEBOOK_SCREEN.replace("EDITION", &edition.to_string());
    desk.write(&format!("apps/{app}/screens/Main.tsx"), &screen);
    desk.write(&format!("apps/{app}/tools/write_{app}.ts"), NOTEBOOK_TOOL);
}

/// With each of these as a notebook in its first edition, and its own name as its note.
pub fn desk_with_notebooks(apps: &[&str]) -> Desk {
    let desk = Desk::empty();
    apps.iter().for_each(|app| write_notebook(&desk, app, 1));
    let notes: Vec<String> = apps.iter().map(|app| note(app, app)).collect();
    play(&desk, &format!("{INSTALL}\n{}", notes.join("\n")));
    desk
}

/// The line that sets a notebook's note.
pub fn note(app: &str, note: &str) -> String {
    call(&format!("write_{app}"), json!({ "note": note }))
}

pub fn crash_until_reverted(desk: &Desk, app: &str) {
    script_with(desk, &format!("--now {NOW}"), &format!("{0}\n{0}\n{0}", note(app, "crash")));
}

/// The line that calls a tool.
pub fn call(tool: &str, arguments: Value) -> String {
    format!("call {tool} {}", shlex::try_quote(&arguments.to_string()).unwrap())
}

pub fn script_with(desk: &Desk, options: &str, lines: &str) -> Vec<Value> {
    answers(&desk.output(&format!("--data data --json --no-seed {options} script -"), lines))
}

/// The last answer of a scenario in which every line must succeed.
pub fn play_at(desk: &Desk, now: &str, lines: &str) -> Value {
    let mut answers = script_with(desk, &format!("--now {now}"), lines);
    all_ok(&answers);
    assert_eq!(answers.len(), lines.lines().count(), "{answers:#?}");
    answers.pop().unwrap()
}

pub fn play(desk: &Desk, lines: &str) -> Value {
    play_at(desk, NOW, lines)
}

/// The whole answer of a command that fails with no further detail.
pub fn failure(code: &str, message: &str) -> Value {
    json!({ "ok": false, "error": { "code": code, "message": message } })
}

#[track_caller]
pub fn assert_nothing_logged(desk: &Desk) {
    assert_eq!(desk.run("log")["entries"], json!([]));
}
