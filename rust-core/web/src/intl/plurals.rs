//! `Intl.PluralRules`.

use icu_plurals::{PluralCategory, PluralRules};
use jiff::tz::TimeZone;

use super::Service;
use super::data::unavailable;
use super::digits::{Digits, Precision, read_finite};
use super::options::Options;
use super::parts::{LITERAL, Parts};
use crate::Locale;

pub struct Plurals {
    rules: PluralRules,
    digits: Digits,
}

impl Plurals {
    pub fn new(locale: &Locale, options: &mut Options) -> Result<Self, String> {
        let rules = match options.choice_or_first("type", &["cardinal", "ordinal"])? {
            "ordinal" => PluralRules::try_new_ordinal((&locale.icu).into()),
            _ => PluralRules::try_new_cardinal((&locale.icu).into()),
        };
        Ok(Self {
            rules: rules.map_err(unavailable)?,
            digits: Digits::new(options, Precision::Fraction(0, 3))?,
        })
    }
}

impl Service for Plurals {
    fn apply(&self, number: &str, _: &TimeZone) -> Result<Parts, String> {
        let category = read_finite(number)?.map(|number| self.rules.category_for(&self.digits.round(number)));
        let name = match category.unwrap_or(PluralCategory::Other) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        };
        Ok(Parts::single(LITERAL, name))
    }
}
