//! `Intl.Collator` and `localeCompare`.

use std::cmp::Ordering;

use icu_collator::options::{AlternateHandling, CaseLevel, CollatorOptions, Strength};
use icu_collator::preferences::{CollationCaseFirst, CollationNumericOrdering};
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use jiff::tz::TimeZone;

use super::Service;
use super::data::unavailable;
use super::options::Options;
use super::parts::Parts;
use crate::Locale;

pub struct Collation(CollatorBorrowed<'static>);

impl Collation {
    pub fn new(locale: &Locale, options: &mut Options) -> Result<Self, String> {
        options.choice_or_first("usage", &["sort"])?;
        let mut preferences = CollatorPreferences::from(&locale.icu);
        if let Some(numeric) = options.flag("numeric") {
            preferences.numeric_ordering =
                Some(if numeric { CollationNumericOrdering::True } else { CollationNumericOrdering::False });
        }
        if let Some(case) = options.choice("caseFirst", &["upper", "lower", "false"])? {
            preferences.case_first = Some(match case {
                "upper" => CollationCaseFirst::Upper,
                "lower" => CollationCaseFirst::Lower,
                _ => CollationCaseFirst::False,
            });
        }
        let sensitivity = options.choice_or_first("sensitivity", &["variant", "base", "accent", "case"])?;
        let mut settings = CollatorOptions::default();
        settings.strength = Some(match sensitivity {
            "variant" => Strength::Tertiary,
            "accent" => Strength::Secondary,
            _ => Strength::Primary,
        });
        settings.case_level = (sensitivity == "case").then_some(CaseLevel::On);
        settings.alternate_handling = options.flag("ignorePunctuation").map(|ignores| {
            if ignores { AlternateHandling::Shifted } else { AlternateHandling::NonIgnorable }
        });
        Collator::try_new(preferences, settings).map(Self).map_err(unavailable)
    }
}

impl Service for Collation {
    fn apply(&self, _: &str, _: &TimeZone) -> Result<Parts, String> {
        Err("A collator formats nothing.".into())
    }

    fn compare(&self, left: &[u8], right: &[u8]) -> Ordering {
        self.0.compare_utf8(left, right)
    }

    fn sort_key(&self, text: &str) -> Vec<u8> {
        let mut key = Vec::new();
        let Ok(()) = self.0.write_sort_key_to(text, &mut key);
        key
    }
}
