//! `Intl.RelativeTimeFormat`.

use fixed_decimal::Sign;
use icu_experimental::relativetime::options::Numeric;
use icu_experimental::relativetime::{
    RelativeTimeFormatter as Icu, RelativeTimeFormatterOptions, RelativeTimeFormatterPreferences,
};
use icu_provider::DataError;
use jiff::tz::TimeZone;

use super::Service;
use super::data::unavailable;
use super::digits::{Digits, Precision, read_finite};
use super::options::Options;
use super::parts::Parts;
use crate::Locale;

type Constructor =
    fn(RelativeTimeFormatterPreferences, RelativeTimeFormatterOptions) -> Result<Icu, DataError>;

const UNITS: [(&str, [Constructor; 3]); 8] = [
    ("second", [Icu::try_new_long_second, Icu::try_new_short_second, Icu::try_new_narrow_second]),
    ("minute", [Icu::try_new_long_minute, Icu::try_new_short_minute, Icu::try_new_narrow_minute]),
    ("hour", [Icu::try_new_long_hour, Icu::try_new_short_hour, Icu::try_new_narrow_hour]),
    ("day", [Icu::try_new_long_day, Icu::try_new_short_day, Icu::try_new_narrow_day]),
    ("week", [Icu::try_new_long_week, Icu::try_new_short_week, Icu::try_new_narrow_week]),
    ("month", [Icu::try_new_long_month, Icu::try_new_short_month, Icu::try_new_narrow_month]),
    ("quarter", [Icu::try_new_long_quarter, Icu::try_new_short_quarter, Icu::try_new_narrow_quarter]),
    ("year", [Icu::try_new_long_year, Icu::try_new_short_year, Icu::try_new_narrow_year]),
];

pub struct RelativeTimeFormat {
    preferences: RelativeTimeFormatterPreferences,
    style: &'static str,
    numeric: Numeric,
    digits: Digits,
}

impl RelativeTimeFormat {
    pub fn new(locale: &Locale, options: &mut Options) -> Result<Self, String> {
        Ok(Self {
            preferences: (&locale.icu).into(),
            style: options.choice_or_first("style", &["long", "short", "narrow"])?,
            numeric: match options.choice_or_first("numeric", &["always", "auto"])? {
                "auto" => Numeric::Auto,
                _ => Numeric::Always,
            },
            digits: Digits::new(&mut Options::default(), Precision::Fraction(0, 3))?,
        })
    }

    fn formatter_for(&self, unit: &str) -> Result<Icu, String> {
        let singular = unit.strip_suffix('s').unwrap_or(unit);
        let (_, [long, short, narrow]) =
            UNITS.into_iter().find(|(name, _)| *name == singular).ok_or_else(|| {
                format!("\"{unit:.40}\" is not a unit. Use one of {:?}.", UNITS.map(|(name, _)| name))
            })?;
        let construct = match self.style {
            "short" => short,
            "narrow" => narrow,
            _ => long,
        };
        construct(self.preferences, RelativeTimeFormatterOptions::default().with_numeric(self.numeric))
            .map_err(unavailable)
    }
}

impl Service for RelativeTimeFormat {
    /// Takes a number, a space and a unit.
    fn apply(&self, amount: &str, _: &TimeZone) -> Result<Parts, String> {
        let (number, unit) = amount.split_once(' ').unwrap_or_default();
        let finite =
            read_finite(number)?.ok_or_else(|| format!("A relative time must be finite, not {number}."))?;
        let mut rounded = self.digits.round(finite);
        // `Math.round(-0.3)` is -0, which is "today" too.
        if self.numeric == Numeric::Auto && rounded.absolute.is_zero() {
            rounded.sign = Sign::None;
        }
        let formatter = self.formatter_for(unit)?;
        Ok(Parts::of(&formatter.format(rounded)))
    }
}
