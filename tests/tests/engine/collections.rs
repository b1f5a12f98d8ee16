//! `collection`: its answers against plain JavaScript's, and its stored indexes.

use graft_dyn::Subject;
use graft_sandbox::Cancel;
use graft_tests::rig::{Rig, assert_contains, file};
use serde_json::{Value, json};

/// One tool for each body, named `t0`, `t1` and so on. Each is given `args`.
fn with_tools(bodies: &[&str]) -> Rig {
    Rig::with(bodies.iter().enumerate().map(|(number, body)| {
        let source = format!(
            r#"import {{ collection, expect, store, tool }} from "graft";
const rows = collection("row");
export default tool({{ description: "For a test.", selftest() {{}}, run(args) {{ {body} }} }});"#
        );
        file(&format!("a/tools/t{number}.ts"), &source)
    }))
}

fn result(body: &str) -> Value {
    with_tools(&[body]).call("t0").unwrap()
}

/// Writes and queries at random, with the seed `args.seed`, and compares each answer with one from a plain list.
const AT_RANDOM: &str = r#"
let state = args.seed;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const pick = (...values) => values[below(values.length)];
const word = () => pick("Äpfel", "apfel", "Zebra", "éclair", "Eclair", "ober", "Öl", "b 10", "b 9");
const number = () => pick(-7.5, -1, 0, 2, 10, 1e21);
const fields = () => ({ name: word(), amount: number(), done: pick(true, false, undefined) });
const model = new Map(store.list("row:").map(([, row]) => [row.id, row]));
const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const compare = (a, b) => (typeof a === "string" ? a.localeCompare(b) : a - b);
const tests = { gt: (n) => n > 0, gte: (n) => n >= 0, lt: (n) => n < 0, lte: (n) => n <= 0 };
const matches = (value, wanted) =>
  wanted === undefined ||
  (typeof wanted !== "object" ? (value ?? false) === wanted : Object.entries(wanted).every(([test, operand]) =>
    test === "in" ? operand.includes(value) : tests[test](compare(value, operand))));
const condition = (value) =>
  pick(undefined, undefined, value(), { [pick("gt", "gte")]: value() }, { gte: value(), [pick("lt", "lte")]: value() }, { in: [value(), value()] });
for (let round = 0; round < 12; round++) {
  for (let writes = below(2) * 12; writes > 0; writes--) {
    const id = pick(...model.keys());
    if (model.size < 130 || below(3) === 0) { const made = rows.add(fields()); model.set(made, rows.get(made)); }
    else if (below(2)) { rows.update(id, fields()); model.set(id, rows.get(id)); }
    else { rows.remove(id); model.delete(id); }
  }
  const where = { name: condition(word), amount: condition(number), done: pick(undefined, true, false) };
  const [search, orderBy, desc, limit] = [pick("", "", "APF", "ecl", "b 1"), pick(undefined, "name", "amount"), pick(true, false), pick(undefined, 70)];
  const all = [...model.values()].filter((row) => Object.keys(where).every((field) => matches(row[field], where[field])));
  expect(rows.count(where)).toBe(all.length);
  const small = { ...where, amount: { lt: 100 } };
  const summed = [...model.values()].filter((row) => Object.keys(small).every((field) => matches(row[field], small[field])));
  expect(rows.sum("amount", small)).toBe(summed.reduce((sum, row) => sum + row.amount, 0));
  const found = all.filter((row) => fold(search).split(" ").every((part) => fold(row.name).includes(part)));
  found.sort((a, b) => (orderBy && compare(a[orderBy], b[orderBy])) || (a.id < b.id ? -1 : 1));
  const expected = (desc ? found.reverse() : found).slice(0, limit);
  const got = rows.query({ where, search, orderBy, desc, limit });
  expect([got.length, got.at(-1), got.slice(45, 60), [...got]]).toEqual([expected.length, expected.at(-1), expected.slice(45, 60), expected]);
}
return model.size;"#;

const FILL: &str = "for (let n = 0; n < 300; n++) rows.add({ n, secret: `word ${n}` }); return 0;";
const LARGEST: &str = r#"return [rows.count(), rows.query({ orderBy: "n", desc: true }).at(0)?.n];"#;
const INDEXES: &str = "SELECT shape FROM indexes WHERE NOT is_stale";

#[test]
fn queries_answer_as_a_plain_list_does_in_memory_and_from_stored_indexes() {
    let rig = with_tools(&[AT_RANDOM]);
    for seed in 1..=12 {
        rig.runtime.call_tool("t0", json!({ "seed": seed * 7_919 }), &Cancel::default()).unwrap();
    }
    assert_eq!(rig.column(INDEXES).len(), 16);
}

#[test]
fn a_stored_index_follows_writes_and_is_made_anew_after_one_that_passed_it_by() {
    let rig = with_tools(&[FILL, LARGEST, "rows.add({ n: 500 }); return 0;"]);
    rig.call("t0").unwrap();
    assert_eq!(rig.call("t1").unwrap(), json!([300, 299]));
    rig.call("t2").unwrap();
    assert_eq!(rig.column(INDEXES).len(), 2);
    assert_eq!(rig.call("t1").unwrap(), json!([301, 500]));

    rig.tamper(r#"INSERT INTO app_data VALUES ('a', 'row:x', '{"n":900}')"#);
    assert_eq!(rig.call("t1").unwrap(), json!([302, 900]));
}

#[test]
fn deleting_an_apps_data_leaves_none_of_it_in_an_index() {
    let rig = with_tools(&[FILL, r#"return rows.query({ search: "word 29" }).length;"#]);
    rig.call("t0").unwrap();
    assert_eq!(rig.call("t1").unwrap(), 13);
    assert_eq!(rig.column("SELECT text FROM index_entries").len(), 300);
    rig.carry_out(Subject::DeleteData { app: "a".into() }).unwrap();
    assert_eq!(rig.column("SELECT text FROM index_entries"), Vec::<String>::new());
}

#[test]
fn a_result_keeps_its_rows_while_a_loop_removes_them() {
    for visit in [
        "for (const row of all) rows.remove(row.id);",
        "for (let at = 0; at < all.length; at++) rows.remove(all.at(at).id);",
    ] {
        let body = format!(
            "for (let n = 0; n < 1200; n++) rows.add({{ n }}); const all = rows.query(); {visit} return [all.length, rows.count()];"
        );
        assert_eq!(result(&body), json!([1200, 0]));
    }
}

#[test]
fn objects_under_a_prefix_are_its_rows_and_a_given_id_is_kept_once() {
    let body = r#"store.set("row:old", { n: 1 }); store.set("row:count", 7); store.set("rows:x", { n: 2 });
        collection("row:deep").add({ n: 3 });
        rows.add({ id: "z", n: 4 });
        expect(() => rows.add({ id: "z", n: 5 })).toThrow("Use update()");
        return [rows.query(), rows.update("gone", { n: 6 }), rows.get("gone") ?? null];"#;
    assert_eq!(result(body), json!([[{ "n": 1, "id": "old" }, { "id": "z", "n": 4 }], false, null]));
}

#[test]
fn a_mistaken_query_names_its_mistake() {
    for (call, cause) in [
        ("query({ sort: 'n' })", "unknown field `sort`"),
        ("count({ n: { ne: 1 } })", "but not `ne`"),
        ("count({ n: [1] })", "{ in: […] }"),
        ("count({ n: { gt: NaN } })", "takes a number or a text"),
        ("sum('n')", "no number in some row"),
        ("add([1])", "takes an object"),
    ] {
        let body = format!(
            "rows.add({{ n: '1' }}); try {{ rows.{call}; }} catch (error) {{ return error.message; }}"
        );
        assert_contains(result(&body).as_str().unwrap(), cause);
    }
}
