//! What exercising reaches, and what it sees of apps that do not crash.

use graft_dyn::Report;
use graft_tests::rig::{File, Rig, assert_contains, file};

const IMPORTS: &str = "import { Button, Checkbox, Dialog, List, ListItem, NumberField, Screen, Switch, Text, TextField, confirm, store, toast, \
    useState, useStored } from \"graft\";";

/// A list with a form. `hook` holds its rows, and `more` stands on line 9.
pub fn list(hook: &str, add: &str, more: &str) -> File {
    main(&format!(
        r#"const [rows, setRows] = {hook};
const [text, setText] = useState("");
return <Screen>
<TextField label="Name" placeholder="perro = dog" value={{text}} onChange={{setText}} />
<Button onPress={{() => {{ {add}; setText(""); }}}}>追加</Button>
<List>{{rows.map((row, at) => <ListItem key={{at}} title={{row.name}} onDelete={{() => setRows(rows.toSpliced(at, 1))}} />)}}</List>
{more}
</Screen>;"#
    ))
}

pub const STORED: &str = r#"useStored("rows", [])"#;
pub const ADD: &str = "setRows([...rows, { name: text }])";

/// `body` begins on line 3.
pub fn main(body: &str) -> File {
    file("a/screens/Main.tsx", &format!("{IMPORTS}\nexport default function Main() {{\n{body}\n}}"))
}

fn report(files: impl IntoIterator<Item = File>) -> Report {
    Rig::new().offer(files).report
}

fn failure(rig: &Rig, files: impl IntoIterator<Item = File>) -> String {
    rig.rejection(files).selftests.into_iter().find_map(|test| test.failure).unwrap()
}

#[track_caller]
fn assert_warns(screen: File, expected: &str) {
    let warnings = report([screen]).warnings;
    assert_eq!(warnings.len(), 1, "{warnings:#?}");
    assert_contains(&warnings[0], expected);
}

#[test]
fn junk_that_code_made_is_rejected_with_the_steps() {
    for (code, word) in [
        ("`${rows[0].size}`", "undefined"),
        ("rows[0].name / 2", "NaN"),
        ("String(new Date(rows[0].at))", "Invalid Date"),
        ("rows.join()", "[object Object]"),
    ] {
        let screen = list(STORED, ADD, &format!("{{rows.length > 0 && <Text>{{`is ${{{code}}}`}}</Text>}}"));
        let failure = failure(&Rig::new(), [screen]);
        assert!(
            failure.starts_with(&format!("a/screens/Main.tsx:9: It shows \"{word}\", in: Text: is {word}\n")),
            "{failure}"
        );
        assert!(failure.ends_with("tap \"追加\""), "{failure}");
    }
}

#[test]
fn junk_that_the_app_spells_out_or_the_person_typed_or_the_present_version_shows_is_let_through() {
    assert_eq!(
        report([main(r#"return <Text>0 / 0 is NaN, and {"[object Object]"} &amp; undefined</Text>;"#)])
            .warnings,
        [""; 0]
    );

    let rig = Rig::with([list(STORED, ADD, "")]);
    rig.tamper(r#"INSERT INTO app_data VALUES ('a', 'rows', '[{"name":"Why is it undefined?"}]')"#);
    rig.offer([list(STORED, ADD, "<Text>Rows</Text>")]);

    let shows_junk =
        |title: &str| main(&format!("return <Text>{title} {{`${{store.get(\"size\")}}`}}</Text>;"));
    let (path, text) = shows_junk("Size");
    let rig = Rig::seeded(&[(&path, &text)]);
    rig.offer([shows_junk("The size")]);
    assert_contains(&failure(&rig, [main("return <Text>{`${store.get(\"size\") * 2}`}</Text>;")]), "\"NaN\"");
}

#[test]
fn a_control_that_never_has_an_effect_is_named_and_one_that_waits_for_its_moment_is_not() {
    assert_warns(
        list(STORED, ADD, "<Button onPress={() => rows.slice(1)}>Trim</Button>"),
        ":9: The `Button` \"Trim\" had no effect",
    );
    assert_warns(main("return <Button>Go</Button>;"), "\"Go\" has no `onPress`");
    let waits = "<Button onPress={() => { if (rows.length === 3) setRows([]); }}>Bundle</Button>";
    assert_eq!(report([list(STORED, ADD, waits)]).warnings, [""; 0]);
}

#[test]
fn a_button_that_is_disabled_or_that_a_test_uses_is_not_called_dead() {
    let disabled = r#"<Button disabled={text !== "sesame"} onPress={() => setRows([])}>Open</Button>"#;
    assert_eq!(report([list(STORED, ADD, disabled)]).warnings, [""; 0]);

    let guarded =
        || list(STORED, ADD, r#"<Button onPress={() => store.get("key") && toast("Open")}>Open</Button>"#);
    assert_warns(guarded(), "had no effect");
    let test = r#"import { mount, store, test } from "graft"; import Main from "./screens/Main";
test("opens", async () => { store.set("key", 1); const screen = await mount(Main); await screen.tap("Open"); store.set("key", 0); });"#;
    assert_eq!(report([guarded(), file("a/a.test.tsx", test)]).warnings, [""; 0]);
}

#[test]
fn entries_that_are_gone_after_reopening_are_named_and_a_draft_is_not() {
    assert_warns(list("useState([])", ADD, ""), ":6: The `TextField` \"Name\" adds entries that are gone");
    let save = r#"<Button onPress={() => store.set("saved", rows)}>Save</Button>"#;
    assert_eq!(report([list("useState([])", ADD, save)]).warnings, [""; 0]);
}

#[test]
fn a_stored_value_that_is_changed_in_place_is_named_unless_it_is_then_saved_or_only_sorted() {
    assert_warns(
        list(STORED, "rows.push({ name: text })", ""),
        ":7: The `Button` \"追加\" changes the value of \"rows\" in place",
    );
    let sorts = r#"<Button onPress={() => toast(store.get("rows", []).reverse().length)}>Count</Button>"#;
    assert_eq!(report([list(STORED, "rows.push({ name: text }); setRows(rows)", sorts)]).warnings, [""; 0]);
}

#[test]
fn a_deletion_that_cancel_does_not_stop_is_named() {
    let clear = r#"<Button onPress={() => { if (confirm("Sure?")) setRows([]); }}>Clear</Button>"#;
    assert_warns(list(STORED, ADD, clear), "\"Clear\" deletes data even when");
}

#[test]
fn a_form_whose_buttons_only_close_it_is_named() {
    let screen = main(
        r#"const [isOpen, setOpen] = useState(false);
const [note, setNote] = useState("");
return <Screen><Button onPress={() => setOpen(true)}>New</Button><Dialog open={isOpen}>
<TextField label="Note" value={note} onChange={setNote} />
<Button onPress={() => { toast("Saved"); setOpen(false); }}>Save</Button>
</Dialog></Screen>;"#,
    );
    assert_warns(screen, "\"Note\" is in a form that closes without storing");
}

#[test]
fn a_box_that_ticks_another_row_is_named() {
    let boxes = |rows: &str| {
        let tick = "(done) => setRows(rows.with(at, { ...rows[at], done }))";
        list(
            STORED,
            ADD,
            &format!(
                "{{{rows}.map((row, at) => <Checkbox key={{row.name + at}} label={{row.name}} value={{!!row.done}} onChange={{{tick}}} />)}}"
            ),
        )
    };
    assert_warns(boxes("rows.toReversed()"), "changes another row than its own");
    assert_eq!(report([boxes("rows")]).warnings, [""; 0]);
}

#[test]
fn an_edit_that_loses_a_field_or_the_id_is_named() {
    let editor = |saved: &str| {
        main(&format!(
            r#"const [rows, setRows] = useStored("rows", []);
const [last, setLast] = useStored("last", "");
const [text, setText] = useState("");
const [open, setOpen] = useState(null);
const add = (id) => {{ setRows([...rows, {{ id, name: text, since: "May" }}]); setLast(id); setText(""); }};
return <Screen><TextField label="Name" value={{text}} onChange={{setText}} />
<Button onPress={{() => text && add(crypto.randomUUID())}}>Add</Button>
<List>{{rows.slice(-1).map((row) => <ListItem key={{row.id}} title={{row.name}} onPress={{() => setOpen(row)}} />)}}</List>
<Dialog open={{!!open}} onClose={{() => setOpen(null)}}>
<TextField label="New name" value={{open?.name ?? ""}} onChange={{(name) => setOpen({{ ...open, name }})}} />
<Button onPress={{() => {{ setRows(rows.map((row) => row.id === open.id ? {saved} : row)); setOpen(null); }}}}>Save</Button>
</Dialog></Screen>;"#
        ))
    };
    assert_warns(editor("{ id: open.id, name: open.name }"), "saving loses its `since`");
    assert_warns(editor("{ ...open, id: crypto.randomUUID() }"), "saving gives it a new id");
    assert_eq!(report([editor("open")]).warnings, [""; 0]);
}

/// Members with a dialog to edit them. `opened` is the draft that it begins with, and `clash` refuses to save.
fn members(opened: &str, saved: &str, clash: &str) -> File {
    main(&format!(
        r#"const [rows, setRows] = useStored("rows", []);
const [text, setText] = useState("");
const [draft, setDraft] = useState(null);
const add = () => {{ if (text) setRows([...rows, {{ id: crypto.randomUUID(), name: text, active: true }}]); setText(""); }};
const save = () => {{
  if ({clash}) return toast("Taken");
  setRows(rows.map((row) => row.id === draft.id ? {saved} : row)); setDraft(null);
}};
return <Screen><TextField label="Name" value={{text}} onChange={{setText}} /><Button onPress={{add}}>Add</Button>
<List>{{rows.map((row) => <ListItem key={{row.id}} title={{row.name}} onPress={{() => setDraft({opened})}} />)}}</List>
<Dialog open={{!!draft}} onClose={{() => setDraft(null)}}>
<TextField label="New name" value={{draft?.name ?? ""}} onChange={{(name) => setDraft({{ ...draft, name }})}} />
<Switch label="Active" value={{!!draft?.active}} onChange={{(active) => setDraft({{ ...draft, active }})}} />
<Button onPress={{save}}>Save</Button>
</Dialog></Screen>;"#
    ))
}

#[test]
fn a_field_that_is_not_saved_or_not_loaded_is_named() {
    let falls_back = "\"Active\" is changed and saved, but is as before";
    assert_warns(members("row", "{ ...row, name: draft.name }", "false"), falls_back);
    assert_warns(members("{ ...row, active: true }", "draft", "false"), falls_back);
    assert_eq!(report([members("row", "draft", "false")]).warnings, [""; 0]);
}

#[test]
fn an_entry_that_clashes_with_itself_is_named() {
    let clash = "rows.some((row) => row.id === draft.id && row.active === draft.active)";
    assert_warns(members("row", "draft", clash), "the form then refuses to save");
    let clash = "rows.some((row) => row.name === draft.name)";
    assert_warns(members("row", "draft", clash), "the form then refuses to save");
    let clash = "rows.some((row) => row.id !== draft.id && row.name === draft.name)";
    assert_eq!(report([members("row", "draft", clash)]).warnings, [""; 0]);
}

#[test]
fn it_fills_every_box_of_a_scorecard() {
    let screen = main(
        r#"const [scores, setScores] = useState({});
const [box, setBox] = useState(null);
const boxes = Array.from({ length: 18 }, (_, at) => `Hole ${at + 1}`);
const enter = (strokes) => { setScores({ ...scores, [box]: strokes }); setBox(null); };
return <Screen><Text>{boxes.find((it) => !scores[it]).toUpperCase()}</Text>
<List>{boxes.map((it) => <ListItem key={it} title={it} trailing={String(scores[it] ?? "-")} onPress={() => setBox(it)} />)}</List>
<Dialog open={!!box} onClose={() => setBox(null)}>{[1, 2, 3].map((it) => <Button key={it} onPress={() => enter(it)}>{it}</Button>)}</Dialog>
</Screen>;"#,
    );
    assert_contains(&failure(&Rig::new(), [screen]), "'toUpperCase' of undefined");
}

#[test]
fn it_answers_a_whole_quiz_rightly() {
    let screen = main(
        r#"const pairs = [["Peru", "Lima"], ["Cuba", "Havana"], ["Mali", "Bamako"], ["Laos", "Vientiane"], ["Oman", "Muscat"], ["Fiji", "Suva"]];
const [at, setAt] = useState(0);
const [missed, setMissed] = useState([]);
if (at === pairs.length) return <Screen><Text>Learn {missed[0].toUpperCase()}</Text></Screen>;
const [country, right] = pairs[at];
const answer = (city) => { if (city !== right) setMissed([...missed, country]); setAt(at + 1); };
const cities = pairs.map(([, city]) => city).sort();
return <Screen><Text>The capital of {country}?</Text>{cities.map((city) => <Button key={city} onPress={() => answer(city)}>{city}</Button>)}</Screen>;"#,
    );
    assert_contains(&failure(&Rig::new(), [screen]), "'toUpperCase' of undefined");
}

#[test]
fn it_plays_a_game_that_must_be_won_exactly() {
    let screen = main(
        r#"const [left, setLeft] = useState(977);
const [score, setScore] = useState(null);
return <Screen><Text>{left}</Text>{left === 0 && <Text>{left.winner.name}</Text>}
<NumberField label="Score" max={180} value={score} onChange={setScore} />
<Button onPress={() => { if (score > 20 && score <= left) setLeft(left - score); setScore(null); }}>Enter</Button></Screen>;"#,
    );
    assert_contains(&failure(&Rig::new(), [screen]), "'name' of undefined");
}

#[test]
fn it_types_what_a_placeholder_suggests() {
    let add = format!("if (text.includes('=')) {ADD}");
    let failure = failure(
        &Rig::new(),
        [list(STORED, &add, "{rows.length > 0 && <Button onPress={() => rows.remove(0)}>Drop</Button>}")],
    );
    assert!(failure.ends_with("set \"Name\" \"perro = dog\"\n  tap \"追加\"\n  tap \"Drop\""), "{failure}");
}

#[test]
fn it_goes_on_from_the_end_of_a_test() {
    let screen = main(
        r#"const [code, setCode] = useState("");
const keys = [..."0123456789"].map((key) => <Button key={key} onPress={() => setCode((code + key).slice(-6))}>{key}</Button>);
return <Screen>{code === "904172" ? <Button onPress={() => code.open()}>Open</Button> : keys}<Text>{code}</Text></Screen>;"#,
    );
    let test = r#"import { mount, test } from "graft"; import Main from "./screens/Main";
test("it unlocks", async () => { const screen = await mount(Main); for (const key of "904172") await screen.tap(key); });"#;
    let notes = report([screen.clone()]).notes;
    assert_eq!(
        notes,
        ["Neither a test nor exercising has run these handlers: `onPress` at a/screens/Main.tsx:5."]
    );
    let failure = failure(&Rig::new(), [screen, file("a/a.test.tsx", test)]);
    assert!(failure.ends_with("tap \"7\"\n  tap \"2\"\n  tap \"Open\""), "{failure}");
}

#[test]
fn the_model_and_the_location_answer_plausibly_and_also_fail() {
    let asking = |call: &str| {
        let manifest = file("a/app.json", r#"{ "permissions": { "ai": true, "location": true } }"#);
        let body = format!(
            r#"const [said, say] = useState("");
return <Screen><Text>{{said}}</Text><Button onPress={{async () => {{ {call} }}}}>Ask</Button></Screen>;"#
        );
        let (path, text) = main(&body);
        [manifest, (path, text.replacen("confirm", "ai, location", 1))]
    };
    let schema = r#"{ schema: { type: "object", properties: { kcal: { type: "number" } } } }"#;
    let misreads = format!(
        "say(`${{(await ai.ask('Soup', {schema}).catch(() => ({{ calories: 0 }}))).calories}} kcal`)"
    );
    assert_contains(&failure(&Rig::new(), asking(&misreads)), "Text: undefined kcal");
    let misreads =
        "const here = await location.current().catch(() => null); if (here) say(here.coords.latitude)";
    assert_contains(&failure(&Rig::new(), asking(misreads)), "'latitude' of undefined");
    assert_contains(
        &report(asking("say((await location.current()).latitude)")).warnings[0],
        "does not handle a failure",
    );
    let parses = "say(JSON.parse(await ai.ask('As JSON').catch(() => '1')))";
    assert_contains(&report(asking(parses)).warnings[0], "crashes when `ai.ask` answers in other words");
}

#[test]
fn a_number_that_is_read_only_up_to_its_comma_is_named() {
    let weights = |number: &str| {
        main(&format!(
            r#"const [rows, setRows] = {STORED};
const [text, setText] = useState("");
return <Screen>
<TextField label="Gewicht" placeholder="82,4" value={{text}} onChange={{setText}} />
<Button onPress={{() => setRows([...rows, {number} || 0])}}>Eintragen</Button>
<Text>{{rows.join(" kg ")}}</Text>
</Screen>;"#
        ))
    };
    assert_warns(
        weights("parseFloat(text)"),
        "The `Button` \"Eintragen\" reads \"82,4\" only up to its comma",
    );
    assert_eq!(report([weights(r#"parseFloat(text.replace(",", "."))"#)]).warnings, [""; 0]);
}

#[test]
fn a_sum_on_the_screen_is_worked_out() {
    let drill = main(
        r#"const [right, setRight] = useState(0);
const [answer, setAnswer] = useState(null);
if (right === 3) throw new Error("All were right");
return <Screen>
<Text>{`${right + 7} × 19 = ?`}</Text>
<NumberField label="Answer" value={answer} onChange={setAnswer} />
<Button onPress={() => { setRight(answer === (right + 7) * 19 ? right + 1 : 0); setAnswer(null); }}>Check</Button>
</Screen>;"#,
    );
    assert_contains(&failure(&Rig::new(), [drill]), "All were right");
}
