//! `NumberField` reads what is typed as the person means it.

use super::steps::{INSTALL, play, script_with};
use crate::desk::{Desk, all_ok};

const SCREEN: &str = r#"import { Column, NumberField, Text, useState } from "graft";
export default function Main() {
  const [amount, setAmount] = useState<number | null>(7);
  return <Column><NumberField label="Amount" value={amount} onChange={setAmount} /><Text>{JSON.stringify(amount)}</Text></Column>;
}"#;

/// What the app is given for each text, as JSON.
fn read_in(locale: &str, typed: &[&str]) -> Vec<String> {
    let desk = Desk::empty();
    desk.write("apps/bill/screens/Main.tsx", SCREEN);
    play(&desk, INSTALL);
    let lines: Vec<String> = typed.iter().map(|text| format!("set Amount '{text}'")).collect();
    let answers =
        script_with(&desk, &format!("--locale {locale}"), &format!("open bill\n{}", lines.join("\n")));
    all_ok(&answers);
    let outlines = answers[1..].iter().map(|answer| answer["text"].as_str().unwrap());
    outlines.map(|outline| outline.rsplit_once("Text: ").unwrap().1.to_owned()).collect()
}

#[test]
fn in_german_a_comma_is_the_decimal_sign() {
    assert_eq!(read_in("de-DE", &["1,5", "1.234,5", "-0,25", ""]), ["1.5", "1234.5", "-0.25", "null"]);
}

#[test]
fn in_english_a_comma_groups_thousands() {
    assert_eq!(read_in("en-US", &["1,500", "1,234.5", "1.5", ""]), ["1500", "1234.5", "1.5", "null"]);
}

#[test]
fn a_number_as_json_writes_it_means_the_same_in_german() {
    assert_eq!(read_in("de-DE", &["1.255", "1.250", "1.255,0"]), ["1.255", "1250", "1255"]);
}
