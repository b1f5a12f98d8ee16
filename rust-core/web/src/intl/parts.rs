//! Formatted text in the pieces that `formatToParts` gives.

use std::fmt;

use serde_json::{Value, json};
use writeable::{Part, PartsWrite, Writeable};

pub const LITERAL: &str = "literal";

#[derive(Default, Clone)]
pub struct Parts {
    /// Each with its kind.
    pieces: Vec<(&'static str, String)>,
    /// What ICU4X is writing.
    open: Option<Part>,
}

impl Parts {
    pub fn of(formatted: &impl Writeable) -> Self {
        let mut parts = Self::default();
        // Only the sink could fail, and this one never does.
        _ = formatted.write_to_parts(&mut parts);
        parts
    }

    pub fn single(kind: &'static str, text: &str) -> Self {
        let mut parts = Self::default();
        parts.push(kind, text);
        parts
    }

    pub fn push(&mut self, kind: &'static str, text: &str) {
        match self.pieces.last_mut() {
            _ if text.is_empty() => {}
            Some((last, so_far)) if *last == kind => so_far.push_str(text),
            _ => self.pieces.push((kind, text.into())),
        }
    }

    pub fn find(&self, kind: &str) -> Option<&str> {
        self.pieces.iter().find(|piece| piece.0 == kind).map(|piece| piece.1.as_str())
    }

    /// Puts `inner` in the place of the piece of that kind.
    pub fn replacing(&self, placeholder: &str, inner: &Self) -> Self {
        let mut parts = Self::default();
        for piece in &self.pieces {
            let pieces =
                if piece.0 == placeholder { inner.pieces.as_slice() } else { std::slice::from_ref(piece) };
            for (kind, text) in pieces {
                parts.push(kind, text);
            }
        }
        parts
    }

    /// Gives a kind to what is literal, other than the space around it.
    pub fn naming_literals(self, name: &'static str) -> Self {
        let is_filler = |sign: char| sign.is_whitespace() || is_direction_mark(sign);
        let mut parts = Self::default();
        for (kind, text) in self.pieces {
            if kind != LITERAL {
                parts.push(kind, &text);
                continue;
            }
            let (before, rest) = text.split_at(text.len() - text.trim_start_matches(is_filler).len());
            let (word, after) = rest.split_at(rest.trim_end_matches(is_filler).len());
            parts.push(LITERAL, before);
            parts.push(name, word);
            parts.push(LITERAL, after);
        }
        parts
    }

    /// What follows the last digit.
    pub fn after_number(&self) -> String {
        let end = self.pieces.iter().rposition(|piece| ["integer", "fraction", "compact"].contains(&piece.0));
        self.pieces.iter().skip(end.map_or(0, |end| end + 1)).map(|piece| piece.1.as_str()).collect()
    }

    pub fn text(&self) -> String {
        self.pieces.iter().map(|piece| piece.1.as_str()).collect()
    }

    pub fn to_json(&self) -> String {
        let pieces = self.pieces.iter().map(|(kind, text)| json!({ "type": kind, "value": text }));
        Value::Array(pieces.collect()).to_string()
    }
}

impl fmt::Write for Parts {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(self.open.map_or(LITERAL, |part| part.value), text);
        Ok(())
    }
}

impl PartsWrite for Parts {
    type SubPartsWrite = Self;

    fn with_part(&mut self, part: Part, mut write: impl FnMut(&mut Self) -> fmt::Result) -> fmt::Result {
        let outer = self.open;
        // A separator within an integer is a piece of its own, but the integer within a day is not.
        self.open = outer.filter(|outer| outer.category == "datetime").or(Some(part));
        let written = write(self);
        self.open = outer;
        written
    }
}

pub fn is_direction_mark(sign: char) -> bool {
    matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}')
}
