//! A byte-order mark or CRLF makes no difference.

use serde_json::{Value, json};

use crate::desk::{COUNTER, Desk, answers, counter_outline, pick};

const SCENARIO: &str = "propose apps -m 'Add a counter'
approve --yes
# Use it.
open counter
tap 'Add one'
tap Break
call verse
propose broken -m 'Break it'
log
";

/// A line break inside a template is part of its value.
const VERSE: &str = "import { tool } from \"graft\";
export default tool({ description: \"Recites.\", selftest() {}, run: () => `one
two` });
";

fn as_windows_saves_it(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

fn play(save: fn(&str) -> String) -> Vec<Value> {
    let desk = Desk::empty();
    for (path, text) in COUNTER.into_iter().chain([("counter/tools/verse.ts", VERSE)]) {
        desk.write(&format!("apps/{path}"), &save(text));
    }
    desk.write("broken/counter/app.json", &save(COUNTER[0].1));
    desk.write("broken/counter/goal.ts", &save("export const goal = first;\nexport const rest = second;\n"));
    desk.write("scenario", &save(SCENARIO));
    let mut answers =
        answers(&desk.output("--data data --json --no-seed --now 2026-03-29T08:00:00Z script scenario", ""));
    answers[0] = pick(&answers[0], "generation diff selftests");
    answers
}

#[test]
fn sources_and_scenarios_with_a_bom_and_crlf_give_the_same_answers() {
    let clean = play(str::to_owned);
    assert_eq!(clean[3]["text"], counter_outline(1));
    assert_eq!(clean[4]["error"]["message"], "counter/screens/Main.tsx:4: Error: broken");
    assert_eq!(clean[5], json!({ "ok": true, "result": "one\ntwo" }));
    assert!(clean[6]["error"]["message"].as_str().unwrap().contains("counter/goal.ts:1:21: `first`"));
    assert_eq!(play(as_windows_saves_it), clean);
}

#[test]
fn saving_with_a_bom_and_crlf_is_no_change() {
    let desk = Desk::with_counter();
    for (path, text) in COUNTER {
        desk.write(&format!("apps/{path}"), &as_windows_saves_it(text));
    }
    assert_eq!(desk.run("propose apps -m Resaved")["error"]["code"], "no_changes");
}
