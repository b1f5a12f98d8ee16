//! The day of a `DatePicker`, and the time of a `TimePicker`.

use graft_web::Locale;
use jiff::civil::Date;
use serde_json::Value;

use super::props::{Kind, kind};

/// Each is a valid `2026-03-29` or `07:30`, and `min` is not after `max`.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Moment {
    /// None while nothing is chosen. What the app stored earlier may lie outside the limits.
    pub value: Option<String>,
    pub min: Option<String>,
    pub max: Option<String>,
}

pub const DATE: Kind<Option<String>> = kind(r#""YYYY-MM-DD""#, |value| unless_empty(value, date))
    .within(", a real day as text")
    .declared_as("string");
pub const TIME: Kind<Option<String>> = kind(r#""HH:MM""#, |value| unless_empty(value, time))
    .within(r#", from "00:00" to "23:59""#)
    .declared_as("string");

fn unless_empty(value: &Value, read: fn(&str) -> Option<String>) -> Option<Option<String>> {
    match value.as_str()? {
        "" => Some(None),
        text => read(text).map(Some),
    }
}

fn parts(text: &str, separator: char) -> Option<Vec<i16>> {
    text.split(separator).map(|part| part.parse().ok()).collect()
}

/// Forgives missing zeros.
pub fn date(text: &str) -> Option<String> {
    match parts(text, '-')?[..] {
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => {
            Date::new(year, month as i8, day as i8).ok().map(|date| date.to_string())
        }
        _ => None,
    }
}

/// Forgives missing zeros, and drops seconds.
pub fn time(text: &str) -> Option<String> {
    match parts(text, ':')?[..] {
        [hour @ 0..=23, minute @ 0..=59] | [hour @ 0..=23, minute @ 0..=59, 0..=59] => {
            Some(format!("{hour:02}:{minute:02}"))
        }
        _ => None,
    }
}

// Written in full, days and times sort as their text does.
impl Moment {
    /// Where the limits cross, as they can when they come from data, `min` wins.
    pub(super) fn read(
        _: &Locale,
        value: Option<String>,
        min: Option<String>,
        max: Option<String>,
    ) -> Result<Self, String> {
        let max = max.map(|max| max.max(min.clone().unwrap_or_default()));
        Ok(Self { value, min, max })
    }

    pub(super) fn nearest(&self, wanted: String) -> String {
        match (&self.min, &self.max) {
            (Some(min), _) if wanted < *min => min.clone(),
            (_, Some(max)) if wanted > *max => max.clone(),
            _ => wanted,
        }
    }
}
