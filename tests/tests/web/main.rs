//! The web's globals give what Node gives. `scripts/node-table.mjs` writes the table.

use std::sync::Arc;

use graft_sandbox::limits::{CpuLimit, SCREEN_EVENT, SCREEN_SELFTEST, TOOL_CALL, TOOL_TIMEOUT};
use graft_sandbox::{
    Cancel, Clock, Compiler, DataCopy, GestureState, Halt, Host, Input, Outcome, Program, Sandbox, Setup,
    Start, guest_thread,
};
use graft_web::Locale;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

const TABLE: &str = include_str!("../../tables/node.json");
const TOOL: &str = "web/tools/evaluate.ts";

/// A locale, a part of the expressions that may differ in it, and why.
const KNOWN_DIFFERENCES: [(&str, &str, &str); 12] = [
    ("de-DE", r#"{ hour: "numeric", hour12: true }"#, "ICU4X has \"2 Uhr PM\" for \"2 PM\""),
    ("fr-FR", r#"{ hour: "numeric" }).format"#, "ICU4X has no \"h\" after an hour that stands alone"),
    ("fr-FR", "America/New_York", "ICU4X signs an offset with the numbers' hyphen, not U+2212"),
    ("fr-FR", r#"currency: "JPY""#, "the yen is \"JP¥\" in CLDR 49, and \"JPY\" in 48"),
    ("fr-FR", UTC_BY_NAME, "ICU4X calls UTC \"TU\""),
    ("ar-EG", UTC_BY_NAME, "ICU4X spells UTC out in Arabic"),
    ("hi-IN", r#"dateStyle: "full""#, COMMA_BEFORE_YEAR),
    ("hi-IN", r#"dateStyle: "long""#, COMMA_BEFORE_YEAR),
    ("hi-IN", r#"year: "numeric", month: "long""#, COMMA_BEFORE_YEAR),
    ("ar-EG", r#"timeStyle: "long""#, MARK_BEFORE_OFFSET),
    ("ar-EG", "America/New_York", MARK_BEFORE_OFFSET),
    ("ar-EG", "Asia/Kolkata", MARK_BEFORE_OFFSET),
];
const UTC_BY_NAME: &str = r#"timeZone: "UTC", hour: "2-digit", minute: "2-digit", timeZoneName"#;
const COMMA_BEFORE_YEAR: &str = "ICU4X's CLDR 49 has a comma before the year, and Node's CLDR 48 has none";
const MARK_BEFORE_OFFSET: &str = "ICU4X puts an invisible direction mark before an offset's sign";

#[test]
fn expressions_give_what_node_gives() {
    let table: Value = serde_json::from_str(TABLE).unwrap();
    let mut mismatches = Vec::new();
    for group in table["groups"].as_array().unwrap() {
        let (locale, zone) = (group["locale"].as_str().unwrap(), group["zone"].as_str().unwrap());
        let cases = group["cases"].as_object().unwrap();
        let functions: Vec<String> = cases.keys().map(|expression| format!("() => ({expression})")).collect();
        let body =
            format!("{}\nreturn evaluate([{}]);", table["prelude"].as_str().unwrap(), functions.join(",\n"));
        let results = run(&body, locale, zone);
        for (index, (expression, nodes)) in cases.iter().enumerate() {
            let (ours, nodes) = (results[index].as_str().unwrap(), nodes.as_str().unwrap());
            if with_plain_spaces(ours) != with_plain_spaces(nodes) && !is_known(locale, expression) {
                mismatches.push(format!("{locale}, {zone}, {expression}: {ours} / {nodes}"));
            }
        }
    }
    assert!(mismatches.is_empty(), "{} differ (ours / Node's):\n{}", mismatches.len(), mismatches.join("\n"));
}

#[test]
fn an_option_that_is_not_supported_is_a_range_error_that_names_it() {
    for (call, name) in [
        (r#"DateTimeFormat("en", { era: "long" })"#, "era"),
        (r#"DateTimeFormat("en", { timeZoneName: "long" })"#, "timeZoneName"),
        (r#"DateTimeFormat("en", { calendar: "hebrew" })"#, "calendar"),
        (r#"DateTimeFormat("en-u-ca-hebrew")"#, "calendar"),
        (r#"DateTimeFormat("en", { year: "numeric", day: "numeric" })"#, "month"),
        (r#"NumberFormat("en", { style: "unit", unit: "furlong" })"#, "unit"),
        (r#"NumberFormat("en", { notation: "scientific" })"#, "notation"),
        (r#"NumberFormat("en", { roundingIncrement: 5 })"#, "roundingIncrement"),
        (r#"Collator("en", { usage: "search" })"#, "usage"),
    ] {
        let body = format!("try {{ Intl.{call}; }} catch (error) {{ return String(error); }}");
        let error = run(&body, "en-US", "UTC");
        let error = error.as_str().unwrap_or("no error");
        assert!(error.starts_with("RangeError") && error.contains(name), "{call}: {error}");
    }
}

fn is_known(locale: &str, expression: &str) -> bool {
    KNOWN_DIFFERENCES.iter().any(|(known, part, _reason)| *known == locale && expression.contains(part))
}

fn with_plain_spaces(text: &str) -> String {
    text.replace(char::is_whitespace, " ")
}

/// Runs a function's body as a tool, on a phone with that locale and zone.
fn run(body: &str, locale: &str, zone: &str) -> Value {
    match run_within(TOOL_CALL, body, locale, zone) {
        Ok(Outcome::Value(value)) => value,
        other => panic!("{locale}, {zone}: {other:?}"),
    }
}

#[test]
fn a_selftest_fails_a_step_that_ends_but_takes_over_half_of_a_screens_time() {
    assert_eq!(SCREEN_SELFTEST.per_step, Some(SCREEN_EVENT.time / 2));
    let no_time = CpuLimit { per_step: Some(std::time::Duration::ZERO), ..SCREEN_SELFTEST };
    let Err(Halt::Crashed(crash)) = run_within(no_time, "return 1;", "en-US", "UTC") else {
        panic!("it passed")
    };
    assert!(crash.to_string().contains("The step did end, so this is no endless loop."), "{crash}");
}

/// A host that grants nothing.
struct DenyAll;

impl Host for DenyAll {
    fn prepare(&self, _: &str, _: &str, _: &mut GestureState) -> Result<Result<Start, String>, String> {
        Ok(Err("This code has no permissions.".into()))
    }

    fn is_test(&self) -> bool {
        false
    }
}

fn run_within(cpu: CpuLimit, body: &str, locale: &str, zone: &str) -> Result<Outcome, Halt> {
    let source = format!(
        "import {{ tool }} from 'graft';\nexport default tool({{ description: 'Evaluates', run() {{ {body} }} }});"
    );
    let outcome = guest_thread::run(|| {
        let mut sandbox = Sandbox::new(Setup {
            program: Arc::new(compile(&source)),
            entry: TOOL.into(),
            data: Box::new(DataCopy::default()),
            clock: Clock::simulated(0, TimeZone::get(zone).expect("a zone")),
            cpu,
            cancel: Cancel::default(),
            host: Box::new(DenyAll),
            locale: Locale::new(locale).expect("a locale"),
        })?;
        sandbox.run(Input::CallTool { path: TOOL.into(), args: json!({}) }, TOOL_TIMEOUT, Sandbox::step)
    });
    outcome.expect("a thread")
}

fn compile(source: &str) -> Program {
    let mut compiler = Compiler::default();
    let analysis = compiler.analyse(TOOL, source).expect("an engine");
    assert!(analysis.problems.is_empty(), "{:?}", analysis.problems);
    let module = compiler.compile(TOOL, &analysis.javascript, analysis.mappings).expect("an engine");
    let mut program = Program::default();
    program.modules.insert(TOOL.into(), Arc::new(module.expect("bytecode")));
    program
}
