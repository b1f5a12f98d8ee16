//! The check of types, and the lints that rest on it.

use graft_tests::rig::{File, assert_contains, file};

use crate::boot_with_types;

const IMPORTS: &str =
    r#"import { Button, Text, TextField, confirm, store, useRef, useState, useStored } from "graft";"#;

/// Each line of `code` is a line of the file, from the second on.
fn module(name: &str, code: &str) -> File {
    file(&format!("a/{name}.tsx"), &format!("{IMPORTS}\n{code}"))
}

fn warnings(files: impl IntoIterator<Item = File>) -> Vec<String> {
    boot_with_types().offer(files).report.warnings
}

#[track_caller]
fn assert_warnings(code: &str, expected: &[&str]) {
    let found = warnings([module("m", code)]);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    found.iter().zip(expected).for_each(|(found, expected)| assert_contains(found, expected));
}

#[test]
fn a_type_error_is_a_warning_with_its_file_line_and_text() {
    let found = warnings([
        file("lib/books.ts", "export type Book = { title: string };"),
        file("a/names.json", r#"{ "first": "Emma" }"#),
        module(
            "m",
            r#"import type { Book } from "../lib/books"; import names from "./names.json";
export const name = (book: Book) => book.name;
export const first = (books: Book[]) => books.find((book) => book.title === names.first).title;"#,
        ),
    ]);
    assert_eq!(
        found,
        [
            "a/m.tsx:3:42: Property 'name' does not exist on type 'Book'.",
            "a/m.tsx:4:41: Object is possibly 'undefined'."
        ]
    );
}

#[test]
fn code_in_the_style_of_javascript_gets_no_warning() {
    assert_warnings(
        r#"export function Loose({ title }) {
  const [rows, setRows] = useState([]);
  const [chosen, setChosen] = useState(null);
  const timer = useRef(null);
  const [watch, setWatch] = useStored("watch", { start: null, laps: [] });
  const [error, setError] = useState(false);
  const [place, setPlace] = useState();
  const lap = (at, note) => setWatch({ start: at, laps: [...watch.laps, note ?? watch.start * 2] });
  const Stat = ({ label, color }) => <Text color={color}>{label}</Text>;
  const loan = { sum: isNaN("1") ? 0 : "2" * 3, stat: <Stat label={watch.laps[0].at} /> };
  loan.interest = [lap(1), setError("Too late"), setPlace(3)];
  const totals = {};
  for (const row of rows) totals[row.kind] = row.amount;
  totals.all = rows.sort((a, b) => new Date(a.at) - new Date(b.at)).length + new Float64Array(2)[0];
  try { JSON.parse(title); } catch (error) { console.log(error.message); }
  timer.current = setTimeout(() => setRows([...rows, { kind: "a" }]), 10);
  return <Button onPress={() => setChosen(rows[0])}>{chosen?.kind}{new Set([1]).union(new Set([2])).size}</Button>;
}"#,
        &[],
    );
}

#[test]
fn a_missing_await_and_an_unused_result_are_named() {
    assert_warnings(
        r#"export function one() { if (!confirm("Sure?")) return; }
export function two() { const sure = confirm("Sure?"); return sure && 1; }
export async function three() { await confirm("Sure?"); }
export const Four = () => <Button onPress={() => one}>Go</Button>;
export function five(rows: number[]) { rows.filter(Boolean); }
export async function right() { if (await confirm("Sure?")) confirm("Really?").then(one); }
let cached: Promise<number> | undefined;
export function cache() { if (!cached) cached = Promise.resolve(1); return cached; }"#,
        &[
            ":2:30: This is a promise",
            ":3:63: This is a promise",
            ":4:39: The answer to `confirm`",
            ":5:50: `one` is named",
            ":6:40: `filter` gives a copy",
        ],
    );
}

#[test]
fn a_day_from_iso_text_is_named_unless_it_is_meant_to_be_utc() {
    assert_warnings(
        r#"export const today = () => new Date().toISOString().slice(0, 10);
export const day = (date: Date) => date.toISOString().split("T")[0];
export function next(day: string) { const date = new Date(day); date.setUTCDate(date.getUTCDate() + 1); return date.toISOString().slice(0, 10); }
export const moment = () => new Date().toISOString();"#,
        &[":2:28: `toISOString()` gives the day in UTC", ":3:36: `toISOString()`"],
    );
}

#[test]
fn a_loop_that_keeps_only_its_last_entry_is_named() {
    assert_warnings(
        r#"const newId = () => String(Date.now());
export function useRows(names: string[]) {
  const [rows, setRows] = useState<object[]>([]);
  const add = (name: string) => setRows([...rows, { name }]);
  const addOne = (name: string) => setRows([...rows, { id: newId(), name }]);
  const addAll = () => names.forEach((name) => add(name));
  const replace = () => setRows(names.map((name) => ({ id: newId(), name })));
  const right = () => names.forEach((name, at) => setRows((old) => [...old, { id: Date.now() + at, name }]));
  const first = () => { for (const name of names) if (name) return setRows([...rows, { name }]); };
  const buttons = names.map((name) => <Button onPress={() => addOne(name)}>{name}</Button>);
  return { addAll, replace, right, first, buttons };
}"#,
        &[":5:33: This runs in a loop, and `rows` stays", ":8:56: This runs in a loop, which is quicker"],
    );
}

#[test]
fn state_that_does_not_reach_the_code_that_needs_it_is_named() {
    assert_warnings(
        r#"export function Form({ rows }: { rows: string[] }) {
  const [note, setNote] = useState("");
  const [name, setName] = useState("");
  const [title, setTitle] = useState("");
  return <Button onPress={() => console.log({ title }, rows.includes(name))}>
    <TextField value={note} onChange={setNote} /><TextField value={name} onChange={setName} />
    <TextField value={title} onChange={setTitle} /></Button>;
}
export function Card() { const [guess, setGuess] = useState(""); return <TextField value={guess} onChange={setGuess} />; }
export function useGoal() { const [goal] = useStored("goal", 8); return goal; }
export function useSetting() { const [goal, setGoal] = useState(8); return { goal, setGoal }; }"#,
        &[":3:9: Nothing reads `note`", "a/m.tsx keeps `goal` in `useState`"],
    );
}

#[test]
fn a_length_that_would_show_as_0_is_named() {
    assert_warnings(
        r#"export const Hint = ({ rows }: { rows: string[] }) => <Text>{rows.length && "Some"}{rows.length > 0 && "!"}</Text>;"#,
        &[r#":2:62: This shows "0""#],
    );
}

#[test]
fn a_key_that_is_only_read_beside_one_that_is_only_written_is_named() {
    assert_warnings(
        r#"const keyOf = (day: string) => `glasses:${day}`;
export const save = (day: string) => store.set(keyOf(day), 1);
export const load = () => store.list("cups:");"#,
        &[
            r#":4:27: The key "cups:…" is read and never written, while "glasses:…" is written and never read"#,
        ],
    );
    let carried_over = r#"export const useItems = () => useStored("items-v2", store.get("items", []));"#;
    let reads_a_slip =
        r#"export function useCount() { const [notes] = useStored("note", []); return notes.length; }"#;
    let found = warnings([
        module("m", carried_over),
        module("n", r#"export const use = () => useStored("notes", []);"#),
        module("o", reads_a_slip),
    ]);
    assert_eq!(
        found,
        [r#"a/o.tsx:2:46: The key "note" is read and never written, while "notes" is written, in a/n.tsx."#]
    );
}

#[test]
fn a_rejection_carries_the_type_error_that_explains_it() {
    let screen =
        "export default function Main() { const rows: string[] = []; return <Text>{rows.size()}</Text>; }";
    let rejection = boot_with_types().rejection([module("screens/Main", screen)]);
    assert_contains(
        &rejection.to_string(),
        "\nWarning: a/screens/Main.tsx:2:80: Property 'size' does not exist",
    );
}

#[test]
fn code_that_is_too_much_for_the_checker_is_proposed_and_said_to_be_unchecked() {
    let fields: String = (0..2_000).map(|field| format!("a{field}:[{{b:[1]}}],")).collect();
    let files = (0..12).map(|number| module(&format!("m{number}"), &format!("export default {{{fields}}};")));
    assert_eq!(warnings(files), ["The types of A were not checked, since the checker ran out of memory."]);
}

#[test]
fn props_of_another_name_and_a_choice_that_there_is_not_are_named() {
    let main = r#"import { Tabs, navigate } from "graft";
export const open = () => [navigate("Book", { bookId: 1 }), navigate("Book"), navigate("Book", { id: 1 })];
export function Shelf() {
  const [tab, setTab] = useState("Read");
  return <><Tabs tabs={["Read", "Unread"]} value={tab} onChange={setTab} />{tab === "unread" && <Text>None</Text>}</>;
}"#;
    let book =
        "export default function Book({ id }: { id: number; title?: string }) { return <Text>{id}</Text>; }";
    assert_eq!(
        warnings([module("m", main), module("screens/Book", book)]),
        [
            "a/m.tsx:3:28: Book takes `id`, and is given `bookId`.",
            "a/m.tsx:6:12: `tab` is compared with \"unread\", which is none of these choices."
        ]
    );
}

#[test]
fn a_choice_among_a_union_may_come_back_as_text() {
    let code = r#"import { Select } from "graft"; type Kind = "a" | "b";
const options = [{ value: "a", label: "A" }, { value: "b", label: "B" }];
export function Picker() { const [kind, setKind] = useState<Kind>("a"); return <Select label={kind} options={options} value={kind} onChange={setKind} />; }"#;
    assert_warnings(code, &[]);
}

#[test]
fn a_member_of_intl_that_graft_lacks_is_named_unless_the_code_looks_for_it() {
    let call = r#"new Intl.DisplayNames([], { type: "region" })"#;
    assert_warnings(&format!("export const names = () => {call};"), &["has no `DisplayNames`"]);
    assert_warnings(&format!("export const names = () => Intl.DisplayNames && {call};"), &[]);
}

#[test]
fn the_rows_of_a_collection_have_their_types_in_a_list() {
    let code = r#"import { List, collection } from "graft"; const rows = collection<{ day: string }>("r");
export const A = () => <List items={rows.query({ where: { day: { gte: "2026" } } })} render={(row) => <Text>{row.id}{row.date}</Text>} />;"#;
    assert_warnings(code, &["Property 'date' does not exist"]);
}

#[test]
fn a_column_that_no_row_has_is_named() {
    let table = |field: &str| {
        format!(
            r#"import {{ Table }} from "graft"; const rows = [3, 4].map((score) => ({{ score, {field}: score / 2 }}));
export const A = () => <Table columns={{[{{ key: "score", title: "Score" }}, {{ key: "mean", title: "Mean" }}]}} rows={{rows}} />;"#
        )
    };
    assert_warnings(&table("average"), &["The rows have no `mean`"]);
    assert_warnings(&table("mean"), &[]);
}

#[test]
fn a_key_that_is_only_read_is_named_in_a_new_app_and_may_be_an_old_one_in_a_change() {
    let reads = || module("m", r#"export const length = () => store.get("length", 10);"#);
    assert_contains(&warnings([reads()])[0], "\"length\" is read and never written, so it always");
    let rig = boot_with_types();
    rig.install([module("m", "export const length = 10;")]);
    assert_eq!(rig.offer([reads()]).report.warnings, [""; 0]);
}

#[test]
fn rows_of_a_declared_type_may_have_more_fields_but_none_that_is_named_nowhere() {
    let table = |key: &str| {
        format!(
            r#"import {{ Table }} from "graft"; const games = [{{ score: 3, aces: 1 }}]; const rows: {{ score: number }}[] = games;
export const A = () => <Table columns={{[{{ key: "{key}", title: "Aces" }}]}} rows={{rows}} />;"#
        )
    };
    assert_warnings(&table("holesInOne"), &["The rows have no `holesInOne`"]);
    assert_warnings(&table("aces"), &[]);
}

#[test]
fn a_result_that_is_stored_without_its_last_answer_is_named() {
    let quiz = |handler: &str| {
        format!(
            r#"export function Quiz() {{
const [score, setScore] = useState(0), [turn, setTurn] = useState(0), [answers, setAnswers] = useState<boolean[]>([]);
const [last, setLast] = useStored<unknown>("last", 0);
const answer = (isRight: boolean) => {{ {handler} }};
return <Button onPress={{() => answer(true)}}>{{`${{[score, turn, answers, last]}}`}}</Button>; }}"#
        )
    };
    for stale in [
        "if (isRight) setScore(score + 1); if (turn === 9) setLast({ score });",
        "setScore((old) => old + (isRight ? 1 : 0)); setLast(score);",
        "const all = [...answers, isRight]; setAnswers(all); setLast({ answers });",
    ] {
        assert_warnings(&quiz(stale), &["stays as it was until the next render, so what is stored below"]);
    }
    let meant = [
        "if (isRight) setScore(score + 1); setLast(score + (isRight ? 1 : 0));",
        "if (isRight) setScore(score + 1); else setLast(score);",
        "if (isRight) setScore(score + 1); if (!isRight) setLast(score);",
        "if (isRight) return setScore(score + 1); setLast(score);",
        "setTurn(turn + 1); setLast({ turn });",
        "setAnswers([...answers, isRight]); setLast([...answers, isRight]);",
        "setAnswers([...answers, isRight]); setLast({ position: answers.length });",
    ];
    let files =
        meant.iter().enumerate().map(|(number, handler)| module(&format!("m{number}"), &quiz(handler)));
    assert_eq!(warnings(files), [""; 0]);
}

#[test]
fn a_checker_that_was_loaded_early_finds_the_same_and_so_does_the_one_after_it() {
    let rig = boot_with_types();
    let assert_finds = |field: &str| {
        let code = format!(r#"export const size = () => useState("Tea")[0].{field};"#);
        let found = rig.offer([module("m", &code)]).report.warnings;
        assert_eq!(found, [format!("a/m.tsx:2:46: Property '{field}' does not exist on type 'string'.")]);
    };
    rig.proposals.warm_up();
    assert_finds("warm");
    assert_finds("next");
    rig.proposals.warm_up();
    rig.proposals.cool_down();
    assert_finds("freed");
}

#[test]
fn an_edit_that_leaves_out_overwrites_or_resets_a_field_is_named() {
    let form = |name: &str, room: &str, patch: &str| {
        let code = format!(
            r#"import {{ collection }} from "graft";
const boxes = collection<{{ label: string; room: string; state: string }}>("boxes");
export const seal = (id: string) => boxes.update(id, {{ state: "sealed" }});
export function Form({{ id }}: {{ id?: string }}) {{
const box = id ? boxes.get(id) : undefined;
const [label, setLabel] = useState(box?.label ?? ""), [room, setRoom] = useState({room});
const fields = {{ label: label.trim(), room }};
const save = () => {{ if (box) boxes.update(box.id, {patch}); else boxes.add({{ ...fields, state: "open" }}); }};
return <><TextField value={{label}} onChange={{setLabel}} /><TextField value={{room}} onChange={{setRoom}} />
<Button onPress={{save}}>Save</Button></>; }}"#
        );
        module(name, &code)
    };
    let loaded = r#"box?.room ?? """#;
    assert_eq!(
        warnings([
            form("m1", loaded, "fields"),
            form("m2", loaded, "{ label }"),
            form("m3", r#""Hall""#, "fields"),
            form("m4", loaded, r#"{ ...fields, state: "open" }"#),
        ]),
        [
            "a/m2.tsx:9:31: This saves an edit without `room`, so a change to that is lost.",
            "a/m3.tsx:9:31: `room` does not start from the entry, so each edit overwrites its `room`.",
            "a/m4.tsx:9:31: Each edit puts `state` back to \"open\". Set it only for a new entry.",
        ]
    );
}

#[test]
fn a_dropped_copy_from_a_function_of_the_app_is_named() {
    let code = |body: &str| {
        format!(
            "const rotate = (deck: string[]) => {body};\nexport function pass(deck: string[]) {{ rotate(deck); }}"
        )
    };
    assert_warnings(&code("[...deck.slice(1), deck[0]]"), &["`rotate` gives a copy and changes nothing"]);
    assert_warnings(&code("[deck.push(deck.shift()!)]"), &[]);
}

#[test]
fn a_promise_is_known_behind_a_declared_type() {
    let code =
        r#"export function ask() { const ok: unknown = confirm("Sure?"); if (ok) store.set("a", 1); }"#;
    assert_contains(&warnings([module("m", code)]).concat(), "This is a promise");
}
