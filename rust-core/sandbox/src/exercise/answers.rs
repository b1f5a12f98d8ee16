//! What a screen is waiting to be told, as far as it and the data give that away.

use super::step::{Scene, Seen};
use crate::leaves::{self, Leaf};
use crate::program::Program;

/// Typing a total back doubles it, and an app may draw as many things as it says.
const MAX_TARGET: u32 = 1_000;
/// More buttons are a keyboard or a board.
const MAX_OPTIONS: usize = 8;

/// A text, a number and a button's label.
#[derive(Clone, Copy, Default)]
pub struct Answers<'a> {
    pub recalled: Option<&'a str>,
    pub target: Option<u32>,
    pub option: Option<&'a str>,
}

/// A text that is stored in one record with a text on show, and is not on show itself.
pub fn recall(scene: &Scene) -> Option<&str> {
    let texts = || {
        scene
            .leaves
            .iter()
            .filter(|leaf| !leaf.is_bookkeeping())
            .filter_map(|it| Some((it, it.value.as_str()?)))
    };
    let asked = scene.widgets.iter().filter(|seen| !seen.takes_input && scene.alike(seen).count() == 1);
    let mut questions = asked.filter_map(|seen| Some(texts().find(|(_, text)| *text == seen.caption)?.0));
    let answer = |question: &Leaf| {
        let mut beside = texts().filter(|(other, _)| leaves::are_in_one_record(question, other));
        beside.find(|(_, text)| scene.showing(text).next().is_none()).map(|(_, text)| text)
    };
    scene.has_typed_field().then(|| questions.find_map(answer))?
}

/// The one option among several that stands beside the question, in a stored record or in a table of the code.
pub fn right_option<'a>(scene: &'a Scene, program: &Program) -> Option<&'a str> {
    let is_option = |seen: &&Seen| {
        seen.is_button && (2..=MAX_OPTIONS).contains(&scene.alike(seen).take(MAX_OPTIONS + 1).count())
    };
    let is_asked = |text: &str| {
        text.chars().count() > 1
            && scene.widgets.iter().any(|it| !it.takes_input && it.caption.contains(text))
    };
    let is_right = |option: &&str| {
        let stored = scene.leaves.iter().filter(|leaf| leaf.value == **option);
        let stored = stored.flat_map(|leaf| leaves::fields_beside(leaf, &scene.leaves).into_values());
        let written = program.texts_beside(option);
        stored.filter_map(|leaf| leaf.value.as_str()).chain(written).any(|it| it != *option && is_asked(it))
    };
    let mut right = scene.widgets.iter().filter(is_option).map(|seen| seen.caption.as_str()).filter(is_right);
    right.next().filter(|_| right.next().is_none())
}

/// The result of a sum on show, or else the least number that stands alone, as what is left to score or to pay does.
pub fn target(scene: &Scene) -> Option<u32> {
    let shown = || scene.widgets.iter().filter(|seen| !seen.takes_input);
    let numbers = shown().filter_map(|it| it.caption.parse().ok().filter(|_| !scene.holds(&it.caption)));
    let least = || numbers.filter(|number| (1..=MAX_TARGET).contains(number)).min();
    shown().find_map(|it| result_of(&it.caption)).or_else(least)
}

/// Takes a text such as `7 × 8 = ?`.
fn result_of(sum: &str) -> Option<u32> {
    let mut words = sum.trim_end_matches([' ', '=', '?']).split(' ');
    let (left, sign, right): (u32, _, u32) =
        (words.next()?.parse().ok()?, words.next()?, words.next()?.parse().ok()?);
    let result = match sign {
        "+" => left.checked_add(right),
        "-" | "−" => left.checked_sub(right),
        "×" | "x" | "*" | "·" => left.checked_mul(right),
        "÷" => left.checked_div(right),
        _ => None,
    };
    result.filter(|result| *result <= MAX_TARGET && words.next().is_none())
}

/// A stored text that stood alone on the screen, and has made way for a field.
pub fn covered<'a>(before: &'a Scene, after: &Scene) -> Option<&'a str> {
    if before.top != after.top || before.has_typed_field() || !after.has_typed_field() {
        return None;
    }
    let mut shown = before.widgets.iter().filter(|seen| !seen.takes_input).map(|seen| seen.caption.as_str());
    shown.find(|text| after.showing(text).next().is_none() && after.holds(text))
}
