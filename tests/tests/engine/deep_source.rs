//! No source can overflow the stack of the process that compiles it.

use graft_dyn::Stage;

use crate::lab::Lab;

const PATH: &str = "lab/deep.tsx";

/// What opens a level, what stands innermost, and what closes a level.
const SHAPES: [(&str, &str, &str); 11] = [
    ("[", "", "]"),
    ("(", "1", ")"),
    ("!", "1", ""),
    ("1+", "1", ""),
    ("", "Math", ".a"),
    ("", "Number", "()"),
    ("{", "", "}"),
    ("a=>", "1", ""),
    ("1?1:", "1", ""),
    ("`${", "1", "}`"),
    ("<>", "", "</>"),
];

fn source((open, core, close): (&str, &str, &str), depth: usize) -> String {
    format!("export const deep = () => {}{core}{};", open.repeat(depth), close.repeat(depth))
}

fn assert_too_deep(lab: &Lab, source: &str) {
    let rejection = lab.rejection(PATH, source);
    let found: Vec<String> = (rejection.violations.iter())
        .map(|violation| {
            format!("{}:{}: {}", violation.path, violation.line, violation.message.replace(',', ""))
        })
        .collect();
    let advice = "Split it into smaller expressions and functions.";
    let expected = format!("{PATH}:1: The source is nested more than 1000 levels deep. {advice}");
    assert_eq!((rejection.stage, found), (Stage::Check, vec![expected]), "{source:.60}");
}

#[test]
fn source_990_deep_passes_in_every_shape() {
    let lab = Lab::boot();
    for shape in SHAPES {
        assert_eq!(
            lab.propose(PATH, &source(shape, 990)).err().map(|error| error.to_string()),
            None,
            "{shape:?}"
        );
    }
}

#[test]
fn source_just_past_the_limit_is_rejected_in_every_shape() {
    let lab = Lab::boot();
    for shape in SHAPES {
        assert_too_deep(&lab, &source(shape, 1_010));
    }
}

#[test]
fn source_100_000_deep_is_rejected_and_the_compiler_goes_on_working() {
    let lab = Lab::boot();
    for shape in SHAPES {
        // Wordier shapes go as deep as a source file has room for.
        let room = 250_000 / (shape.0.len() + shape.2.len());
        assert_too_deep(&lab, &source(shape, room.min(100_000)));
    }
    assert_too_deep(&lab, &source(("(", "", ""), 100_000));
    assert_too_deep(&lab, &format!("export type Deep = {}{};", "[".repeat(100_000), "]".repeat(100_000)));
    lab.propose(PATH, "export const shallow = 1;").unwrap();
}
