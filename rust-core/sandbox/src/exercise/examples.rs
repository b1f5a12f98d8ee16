//! What an app expects to be typed or pasted, as its tests and placeholders show, and how real text strays from that.

use std::collections::HashMap;

use graft_protocol::Junk;
use graft_widgets::samples::FormPart;
use graft_widgets::{ActionKind, Node, ScriptedAction};

const MAX_FOR_A_LABEL: usize = 3;
const MAX_WORDS_VARIED: usize = 8;
/// What stands between the parts of a line, in Latin and in Japanese text.
const SEPARATORS: &str = "=,;:|@\t/–→、，；：＝";

/// The ways in which pasted text differs from an example. Each is applied to every line.
const SLIPS: [fn(&str) -> String; 16] = [
    // The last part is blank, or missing.
    |line| line.rfind(is_separator).map_or(line, |at| &line[..line.ceil_char_boundary(at + 1)]).into(),
    |line| line.rfind(is_separator).or(line.rfind(' ')).map_or(line, |at| &line[..at]).into(),
    // The first part is blank.
    |line| line.find(is_separator).map_or(line, |at| &line[at..]).into(),
    // A word that the app does not know, for a heading, a unit or a category.
    |line| replace_run(line, char::is_alphabetic, |_| "Other".into()),
    // Signs that mean something in a pattern.
    |line| replace_run(line, char::is_alphabetic, |word| format!("{word}(+")),
    // A range, and a word, for a number.
    |line| replace_run(line, |it| it.is_ascii_digit(), |digits| format!("{digits}-9")),
    |line| replace_run(line, |it| it.is_ascii_digit(), |_| "some".into()),
    |line| format!("{line}\n{line}"),
    |line| format!(" {line} \n"),
    // It ends early, it lacks a word, or a word is one that the app does not know: a line for each word.
    |line| for_each_word(line, |before, word, _| format!("{before}{word}")),
    |line| for_each_word(line, |before, _, after| format!("{before}{}", after.trim_start())),
    |line| for_each_word(line, |before, word, after| format!("{before}{}{after}", unknown(word))),
    str::to_uppercase,
    |line| replace_run(line, |it| it.is_ascii_digit(), |_| "0".into()),
    without_last_figure,
    without_each_part,
];

pub const SLIP_COUNT: usize = SLIPS.len();

#[derive(Clone, Default)]
pub struct Examples {
    /// What tests have typed, by label.
    typed: HashMap<String, Vec<String>>,
}

impl Examples {
    pub fn learn(&mut self, actions: &[ScriptedAction]) {
        let is_usable = |value: &str| !value.trim().is_empty() && Junk::in_text(value).next().is_none();
        for action in actions.iter().filter(|it| it.kind == ActionKind::Set && is_usable(&it.value)) {
            let values = self.typed.entry(action.label.clone()).or_default();
            if values.len() < MAX_FOR_A_LABEL && !values.contains(&action.value) {
                values.push(action.value.clone());
            }
        }
    }

    /// Those of the tests, and then the placeholder's.
    pub fn for_field<'a>(&'a self, node: &'a Node) -> Vec<&'a str> {
        let placeholder = match node.control().map(|control| control.form_part) {
            Some(FormPart::Text { placeholder }) => placeholder,
            _ => None,
        };
        let labels = [node.caption(), node.a11y_label.as_deref(), placeholder];
        let typed = labels.into_iter().flatten().filter_map(|label| self.typed.get(label)).flatten();
        let suggested = placeholder.filter(|text| Junk::in_text(text).next().is_none());
        let mut examples: Vec<&str> = typed.map(String::as_str).collect();
        examples.extend(suggested.into_iter().flat_map(|text| [without_lead_in(text), text]));
        examples.dedup();
        examples
    }
}

/// Whether it has a format, so that a plain word may not do in its place.
pub fn has_format(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit() || it == '\n' || is_separator(it)) || text.contains(" - ")
}

pub fn with_slip(example: &str, slip: usize) -> String {
    Vec::from_iter(example.lines().map(SLIPS[slip])).join("\n")
}

/// Drops what introduces an example: "e.g.", "z. B.", or a few words and a colon.
fn without_lead_in(placeholder: &str) -> &str {
    let mut rest = placeholder;
    while let Some((word, after)) = rest.split_once(' ')
        && word.trim_end_matches(',').ends_with('.')
        && word.starts_with(char::is_alphabetic)
    {
        rest = after;
    }
    let after_colon = rest.split_once(": ").or(rest.split_once('：')).map(|(_, after)| after);
    after_colon.filter(|after| !rest.contains('\n') && has_format(after)).unwrap_or(rest)
}

fn is_separator(character: char) -> bool {
    SEPARATORS.contains(character)
}

/// A line for each word, made of what is before it, the word, and what is after it.
fn for_each_word(line: &str, vary: fn(&str, &str, &str) -> String) -> String {
    let mut start = 0;
    let words = line.split_inclusive(|it: char| it.is_whitespace() || is_separator(it)).filter_map(|part| {
        let word = part.trim_end_matches(|it: char| it.is_whitespace() || is_separator(it));
        let (before, after) = (&line[..start], &line[start + word.len()..]);
        start += part.len();
        (!word.is_empty()).then(|| vary(before, word, after))
    });
    Vec::from_iter(words.take(MAX_WORDS_VARIED)).join("\n")
}

/// A line for each part between spaces, such as a date or a time, that lacks it.
fn without_each_part(line: &str) -> String {
    let parts = Vec::from_iter(line.split_whitespace());
    let without = |at: usize| [&parts[..at], &parts[at + 1..]].concat().join(" ");
    Vec::from_iter((0..parts.len().min(MAX_WORDS_VARIED)).map(without)).join("\n")
}

/// A date lacks its year, or a time or a score its second half.
fn without_last_figure(line: &str) -> String {
    let is_digit = |it: char| it.is_ascii_digit();
    let is_in_figure = |it: char| is_digit(it) || "./:-".contains(it);
    let mut figures = line.split(|it| !is_in_figure(it)).map(|it| it.trim_matches(|it| !is_digit(it)));
    match figures.find(|figure| !figure.chars().all(is_digit)) {
        Some(figure) => line.replacen(figure, figure.trim_end_matches(is_digit), 1),
        None => line.into(),
    }
}

/// Another word with the same ending, and the same sign before it.
fn unknown(word: &str) -> String {
    replace_run(word, char::is_alphabetic, |letters| format!("un{letters}"))
}

/// Replaces the first run of such characters.
fn replace_run(line: &str, is_in_run: fn(char) -> bool, replace: fn(&str) -> String) -> String {
    let Some(start) = line.find(is_in_run) else { return line.into() };
    let end = line[start..].find(|it| !is_in_run(it)).map_or(line.len(), |length| start + length);
    [&line[..start], &replace(&line[start..end]), &line[end..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_gives_its_example_in_any_language() {
        for placeholder in [
            "perro = dog",
            "e.g. perro = dog",
            "z. B. perro = dog",
            "例：perro = dog",
            "One a line: perro = dog",
        ] {
            assert_eq!(without_lead_in(placeholder), "perro = dog");
        }
    }

    #[test]
    fn slips_change_every_line() {
        assert_eq!(with_slip("tea、2\n3 figs; 4", 0), "tea、\n3 figs;");
        assert_eq!(with_slip("tea、2\n3 figs; 4", 5), "tea、2-9\n3-9 figs; 4");
        assert_eq!(with_slip("23.02.2026 Anna\nBo - Cy 3:1", 14), "23.02. Anna\nBo - Cy 3:");
    }

    #[test]
    fn each_word_of_a_line_is_varied() {
        assert_eq!(with_slip("Bins、2 @Sam", 9), "Bins\nBins、2\nBins、2 @Sam");
        assert_eq!(with_slip("Bins、2 @Sam", 10), "、2 @Sam\nBins、@Sam\nBins、2 @");
        assert_eq!(with_slip("Bins、2 @Sam", 11), "unBins、2 @Sam\nBins、2 @Sam\nBins、2 @unSam");
        assert_eq!(with_slip("3.2. 07:30 128/82", 15), "07:30 128/82\n3.2. 128/82\n3.2. 07:30");
    }
}
