//! A language and a region, with the way that they write numbers.

use icu_locale_core::extensions::unicode::{Value, key};

use crate::intl::NumberFormat;
use crate::typed_number::Notation;

const TAG_BYTES: usize = 200;
const DEFAULT_TAG: &str = "en-US";

#[derive(Debug, Clone)]
pub struct Locale {
    pub(crate) icu: icu_locale_core::Locale,
    tag: String,
}

impl Default for Locale {
    fn default() -> Self {
        Self { icu: icu_locale_core::locale!("en-US"), tag: DEFAULT_TAG.into() }
    }
}

impl Locale {
    /// Takes a BCP 47 tag, or a POSIX name such as `de_DE.UTF-8`.
    pub fn new(tag: &str) -> Result<Self, String> {
        let name = tag.split(['.', '@']).next().unwrap_or(tag).trim();
        if matches!(name, "C" | "POSIX") {
            return Ok(Self::default());
        }
        (name.len() <= TAG_BYTES)
            .then(|| icu_locale_core::Locale::try_from_str(&name.replace('_', "-")).ok())
            .flatten()
            .map(|icu| Self { tag: icu.to_string(), icu })
            .ok_or_else(|| format!("\"{tag:.40}\" is not a locale. One looks like \"{DEFAULT_TAG}\"."))
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// The number that a person of this locale means; none if the text is empty or no number.
    pub fn read_number(&self, typed: &str) -> Option<f64> {
        Notation::of(self).read(typed)
    }

    /// The number as text to edit, which `read_number` reads back exactly.
    pub fn write_number(&self, number: f64) -> String {
        Notation::of(self).write(number)
    }

    /// The number in little room, as on a chart's axis.
    pub fn short_number(&self, number: f64) -> String {
        let text = number.to_string();
        NumberFormat::short(self).and_then(|format| format.parts(&text)).map_or(text, |parts| parts.text())
    }

    /// Whether this is `"de"`, or `"en-IN"`, whatever else it says.
    pub(crate) fn is(&self, prefix: &str) -> bool {
        self.tag.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    }

    pub(crate) fn calendar(&self) -> Option<String> {
        self.icu.extensions.unicode.keywords.get(&key!("ca")).map(Value::to_string)
    }

    pub(crate) fn set_numbering_system(&mut self, name: &str) -> Result<(), String> {
        let value =
            Value::try_from_str(name).map_err(|_| format!("\"{name:.40}\" is no numberingSystem."))?;
        self.icu.extensions.unicode.keywords.set(key!("nu"), value);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn posix_names_are_forgiven() {
        for name in ["de-DE", "de-de", "de_DE", "de_DE.UTF-8", "de_DE@euro"] {
            assert_eq!(Locale::new(name).unwrap().tag(), "de-DE");
        }
        assert_eq!(Locale::new("C.UTF-8").unwrap().tag(), "en-US");
        assert!(Locale::new("").is_err());
        assert!(Locale::new("not a locale").is_err());
    }

    #[test]
    fn short_numbers_are_compact() {
        let short =
            [0.0, 0.1 + 0.2, -250.0, 1250.0, 2e6].map(|number| Locale::default().short_number(number));
        assert_eq!(short, ["0", "0.3", "-250", "1.25K", "2M"]);
    }
}
