//! Stored words that the present version's code knows and the new one's does not, such as a renamed category.

use graft_sandbox::Program;
use graft_sandbox::leaves::Leaf;

/// A longer text is no category.
const MAX_BYTES: usize = 40;

/// Whether the value is a literal in the present code, and stands nowhere in the new.
pub fn is_dropped(leaf: &Leaf, present: &Program, new: &Program) -> bool {
    let Some(word) = leaf.value.as_str().filter(|text| is_word(text)) else { return false };
    // These go to a widget as they are, and need no mention.
    if ["color", "colour", "icon"].iter().any(|name| leaf.column().to_lowercase().contains(name)) {
        return false;
    }
    let literal = format!("\"{word}\"");
    present.code().any(|code| code.contains(&literal)) && !new.code().any(|code| names(code, word))
}

/// Whether the present code lists it with others, of which the new code still has some.
pub fn was_an_option(leaf: &Leaf, present: &Program, new: &Program) -> bool {
    let others = present.texts_beside(&leaf.text());
    others.iter().filter(|other| new.code().any(|code| names(code, other))).count() > 1
}

/// The word that has taken its place in a list of the code, all of whose other words have stayed.
pub fn successor<'a>(word: &str, present: &Program, new: &'a Program) -> Option<&'a str> {
    if !is_word(word) {
        return None;
    }
    present.lists_with(word).into_iter().find_map(|old| {
        let is_successor = |list: &Vec<&str>| {
            list.len() == old.len()
                && !list.contains(&word)
                && old.iter().zip(list).all(|(was, now)| was == now || *was == word)
        };
        let candidates = new.lists_with(old.iter().find(|other| **other != word)?);
        let list = candidates
            .into_iter()
            .find(|list| is_successor(list) && !present.lists_with(list[0]).contains(list))?;
        Some(list[old.iter().position(|it| *it == word)?])
    })
}

/// Whether it stands in that text as a word of its own.
pub fn is_in(leaf: &Leaf, text: &str) -> bool {
    let word = leaf.text();
    text.match_indices(&word).any(|(at, _)| {
        let is_letter = |it: char| it.is_ascii_alphabetic();
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    })
}

fn is_word(text: &str) -> bool {
    text.len() <= MAX_BYTES && text.contains(char::is_alphabetic)
}

/// As a literal, or as the name of a field in a table that converts it.
fn names(code: &str, word: &str) -> bool {
    let is_whole = |(at, _)| !code[..at].ends_with(char::is_alphanumeric);
    code.contains(&format!("\"{word}\"")) || code.match_indices(&format!("{word}:")).any(is_whole)
}
