//! Changes that hide or garble what is stored.

use graft_tests::rig::{Rig, assert_contains, file, tap};

use crate::watching::{ADD, STORED, list, main};

#[test]
fn a_change_that_hides_stored_data_is_named_without_that_data_for_the_model() {
    let rig = Rig::with([list(
        STORED,
        "setRows([...rows, { name: text, secret: 7 }])",
        "<Text>{rows[0]?.secret}</Text>",
    )]);
    tap(&rig.open("a"), "追加").unwrap();
    let report = rig.offer([list(STORED, ADD, "")]).report;
    let told = "a/Main no longer reads or shows 1 stored value that the present version shows. Unless that is meant, carry the data over.";
    assert_eq!(
        report.warnings,
        [format!("{told} It is stored at \"rows/#/secret\", each a key and its fields, with # for any row.")]
    );
    assert_eq!((&report.quotes[0].text, report.quotes[0].redacted.as_str()), (&report.warnings[0], told));
    let declared = rig.proposals.propose_dropping("Forget it", &["a".into()]).unwrap();
    assert_eq!(declared.report.warnings, [""; 0]);
}

#[test]
fn a_stored_category_that_the_new_code_no_longer_knows_is_named() {
    let kinds = |stored: &str, labels: &str| {
        let add = format!("setRows([...rows, {{ name: text, kind: \"{stored}\" }}])");
        list(
            STORED,
            &add,
            &format!(
                "{{rows.map((row, at) => <Text key={{at}}>{{{labels}[row.kind] ?? \"Other\"}}</Text>)}}"
            ),
        )
    };
    let rig = Rig::with([kinds("tome", r#"{ tome: "Book" }"#)]);
    tap(&rig.open("a"), "追加").unwrap();
    assert_contains(&rig.offer([kinds("media", r#"{ media: "Film" }"#)]).report.warnings[0], "rows/#/kind");
    assert_eq!(rig.offer([kinds("media", r#"{ media: "Book", tome: "Book" }"#)]).report.warnings, [""; 0]);
}

#[test]
fn a_number_that_changes_its_unit_must_change_with_it() {
    let weight = |shown: &str| {
        main(&format!(
            r#"const [kg, setKg] = useStored("kg", 0);
const [text, setText] = useState("");
return <Screen><TextField label="Weight" placeholder="70" value={{text}} onChange={{setText}} />
<Button onPress={{() => setKg(Number(text) || 5)}}>Save</Button><Text>{shown}</Text></Screen>;"#
        ))
    };
    let rig = Rig::with([weight("{kg} kg")]);
    tap(&rig.open("a"), "Save").unwrap();
    assert_contains(&rig.offer([weight("{kg} lb")]).report.warnings[0], " kg\" reads \"Text: ");
    assert_eq!(rig.offer([weight("{(kg * 2.2).toFixed(1)} lb")]).report.warnings, [""; 0]);
}

#[test]
fn a_renamed_choice_must_be_carried_over_although_its_old_word_is_still_in_the_code() {
    let days = |leave: &str, read: &str| {
        main(&format!(
            r#"const KINDS = ["{leave}", "Sick"];
const kinds = store.get("kinds", []).map((kind) => {read});
return <Screen title="Leave">{{KINDS.map((kind) => <Text key={{kind}}>{{kind}}: {{kinds.filter((it) => it === kind).length}}</Text>)}}
<Text>{{kinds.join(" ")}}</Text></Screen>;"#
        ))
    };
    let rig = Rig::with([days("Leave", "kind")]);
    rig.tamper(r#"INSERT INTO app_data VALUES ('a', 'kinds', '["Leave","Sick","Leave"]')"#);
    let warnings = rig.offer([days("Annual Leave", "kind")]).report.warnings;
    assert_contains(&warnings[0], "no longer reads or shows 2 stored values");
    let carried = days("Annual Leave", r#"kind === "Leave" ? "Annual Leave" : kind"#);
    assert_eq!(rig.offer([carried]).report.warnings, [""; 0]);
}

#[test]
fn a_stored_number_that_is_shown_a_hundred_times_smaller_is_named_without_that_data_for_the_model() {
    let price = |shown: &str| {
        main(&format!(r#"const price = store.get("price", 0); return <Text>€{{{shown}}}</Text>;"#))
    };
    let rig = Rig::with([price("price")]);
    rig.tamper("INSERT INTO app_data VALUES ('a', 'price', '32')");
    let report = rig.offer([price("(price / 100).toFixed(2)")]).report;
    assert_contains(&report.warnings[0], r#"what should read "Text: €32" reads "Text: €0.32""#);
    assert_eq!(report.quotes[0].redacted, "a/Main misreads what the present version stores.");
    assert_eq!(rig.offer([price("price.toFixed(2)")]).report.warnings, [""; 0]);
}

#[test]
fn entries_that_only_a_test_can_make_are_compared() {
    let sums = |stored: &str, read: &str| {
        main(&format!(
            r#"const [rows, setRows] = {STORED};
const [text, setText] = useState(""), [isOpen, setOpen] = useState(false);
const add = () => {{ if (text === "open") setOpen(true); else if (isOpen && text === "sesame") setRows([{stored}]); setText(""); }};
return <Screen><TextField label="Word" value={{text}} onChange={{setText}} /><Button onPress={{add}}>Go</Button>
{{rows.map((row) => <Text key="row">{{{read} ? "Paid" : "Due"}}</Text>)}}</Screen>;"#
        ))
    };
    let test = file(
        "a/a.test.tsx",
        r#"import { expect, mount, test } from "graft"; import Main from "./screens/Main";
test("pays", async () => {
  const screen = await mount(Main);
  for (const word of ["open", "sesame"]) { await screen.set("Word", word); await screen.tap("Go"); }
  expect(screen.text()).toContain("Paid");
});"#,
    );
    let rig = Rig::with([sums("{ state: 1 }", "row.state === 1"), test]);
    rig.tamper("INSERT INTO app_data VALUES ('a', 'other', '1')");
    let warnings = rig.offer([sums("{ state: 2 }", "row.state === 2")]).report.warnings;
    assert_contains(&warnings.concat(), r#"what should read "Text: Paid""#);
}

#[test]
fn a_field_whose_label_changes_its_unit_must_change_its_number() {
    let form = |unit: &str, days: u32| {
        main(&format!(
            r#"const [days, setDays] = useStored("days", 0);
return <NumberField label="{unit} to harvest" value={{days / {days}}} onChange={{(it) => setDays(it * {days})}} />;"#
        ))
    };
    let rig = Rig::with([form("Days", 1)]);
    rig.tamper("INSERT INTO app_data VALUES ('a', 'days', '70')");
    assert_contains(
        &rig.offer([form("Weeks", 1)]).report.warnings[0],
        "reads \"NumberField: Weeks to harvest",
    );
    assert_eq!(rig.offer([form("Weeks", 7)]).report.warnings, [""; 0]);
}

#[test]
fn a_long_list_in_another_order_is_not_taken_for_rescaled() {
    let entries = |order: &str| {
        main(&format!(
            r#"const rows = store.get("rows", []){order};
return <Screen><List items={{rows}} render={{(row) => <ListItem title={{`Entry ${{row.id}}`}} />}} /></Screen>;"#
        ))
    };
    let rig = Rig::with([entries("")]);
    let rows = Vec::from_iter((1..=1000).map(|id| format!(r#"{{"id":{id}}}"#))).join(",");
    rig.tamper(&format!("INSERT INTO app_data VALUES ('a', 'rows', '[{rows}]')"));
    assert_eq!(rig.offer([entries(".toReversed()")]).report.warnings, [""; 0]);
}
