//! Numbers as props, and the number that a person types.

use graft_web::Locale;

use super::props::{Kind, kind, marker, number};

const MOST_COLUMNS: f64 = 60.0;

/// Empty text is no number, as a form that keeps its values as text has it.
pub const NUMBER: Kind<Option<f64>> =
    kind("number", |value| if value.as_str() == Some("") { Some(None) } else { number(value).map(Some) });

/// An infinite limit is none.
pub const LIMIT: Kind<Option<f64>> =
    kind(
        "number",
        |value| if marker(value) == Some("Infinity") { Some(None) } else { (NUMBER.parse)(value) },
    );

pub fn columns(_: &Locale, columns: Option<f64>) -> Result<u32, String> {
    Ok(columns.unwrap_or(2.0).clamp(1.0, MOST_COLUMNS) as u32)
}

/// Rounds to as many decimals as `patterns` have, so that three steps of 0.1 make 0.3.
pub fn tidy(number: f64, patterns: &[f64]) -> f64 {
    let decimals_of = |pattern: &f64| pattern.to_string().split_once('.').map_or(0, |(_, rest)| rest.len());
    let decimals = patterns.iter().map(decimals_of).max().unwrap_or(0).min(12);
    // Adding zero turns -0 into 0.
    format!("{number:.decimals$}").parse::<f64>().unwrap_or(number) + 0.0
}

/// What a number field holds.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct NumberEntry {
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// To show while the field has the focus: what was typed, for as long as it means `value`.
    pub text: String,
    /// To show otherwise: `value` as the locale writes it.
    pub resting_text: String,
}

/// An edit of a number field.
pub enum Typed {
    Unanswered { text: String },
    Means { text: String, value: Option<f64> },
}

impl NumberEntry {
    pub(super) fn read(
        locale: &Locale,
        value: Option<f64>,
        min: Option<f64>,
        max: Option<f64>,
    ) -> Result<Self, String> {
        let text = value.map(|value| locale.write_number(value)).unwrap_or_default();
        Ok(Self { value, min, max, resting_text: text.clone(), text })
    }

    /// Where the limits cross, as they can when they come from data, `min` wins.
    pub(super) fn nearest(&self, wanted: f64) -> f64 {
        wanted.min(self.max.unwrap_or(f64::MAX)).max(self.min.unwrap_or(f64::MIN))
    }

    pub(super) fn meaning(&self, text: &str, locale: &Locale) -> Option<f64> {
        locale.read_number(text).filter(|number| number.is_finite()).map(|number| self.nearest(number))
    }

    /// Gives the edit back for as long as its text stands.
    pub(super) fn show_typed(&mut self, typed: Typed, locale: &Locale) -> Option<Typed> {
        let (text, value) = match typed {
            // What is no number yet means what the app makes of `null`, or `?? 1` would undo each erasure.
            Typed::Unanswered { text } => {
                let value = self.meaning(&text, locale).or(self.value);
                (text, value)
            }
            Typed::Means { text, value } => (text, value),
        };
        let stands = value == self.value;
        self.text.clone_from(if stands { &text } else { &self.resting_text });
        stands.then_some(Typed::Means { text, value })
    }
}
