//! Letter case by locale, and `Intl.Segmenter`.

use icu_casemap::CaseMapper;
use icu_locale_core::LanguageIdentifier;
use jiff::tz::TimeZone;
use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::Service;
use super::options::Options;
use super::parts::{LITERAL, Parts};
use crate::Locale;

pub struct LetterCase {
    language: LanguageIdentifier,
    is_upper: bool,
}

impl LetterCase {
    pub fn new(locale: &Locale, is_upper: bool) -> Self {
        Self { language: locale.icu.id.clone(), is_upper }
    }
}

impl Service for LetterCase {
    fn apply(&self, text: &str, _: &TimeZone) -> Result<Parts, String> {
        let mapped = match self.is_upper {
            true => CaseMapper::new().uppercase_to_string(text, &self.language),
            false => CaseMapper::new().lowercase_to_string(text, &self.language),
        };
        Ok(Parts::single(LITERAL, &mapped))
    }
}

/// Words need dictionaries, which would add megabytes to the app.
pub struct Graphemes;

impl Graphemes {
    pub fn new(options: &mut Options) -> Result<Self, String> {
        options.choice_or_first("granularity", &["grapheme"]).map(|_| Self)
    }
}

impl Service for Graphemes {
    /// Gives each one's length in UTF-16, as JSON.
    fn apply(&self, text: &str, _: &TimeZone) -> Result<Parts, String> {
        let lengths = text.graphemes(true).map(|grapheme| grapheme.encode_utf16().count());
        Ok(Parts::single(LITERAL, &Value::from_iter(lengths).to_string()))
    }
}
