//! `Intl.Collator` and `localeCompare`.

use icu_collator::options::{AlternateHandling, CaseLevel, CollatorOptions, Strength};
use icu_collator::preferences::{CollationCaseFirst, CollationNumericOrdering};
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use jiff::tz::TimeZone;

use super::Service;
use super::data::unavailable;
use super::options::Options;
use super::parts::{LITERAL, Parts};
use crate::{Locale, from_json};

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
    /// Takes two strings as JSON, and gives -1, 0 or 1.
    fn apply(&self, pair: &str, _: &TimeZone) -> Result<Parts, String> {
        let (left, right): (String, String) = from_json(pair)?;
        Ok(Parts::single(LITERAL, &(self.0.compare(&left, &right) as i8).to_string()))
    }
}
