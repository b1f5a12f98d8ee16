//! `Intl.NumberFormat`. ICU4X's own currency and percent formatters take no digits and give no parts.

use fixed_decimal::{Decimal, Sign, SignDisplay};
use icu_decimal::options::{DecimalFormatterOptions, GroupingStrategy};
use icu_decimal::{CompactDecimalFormatter, DecimalFormatter};
use icu_experimental::dimension::provider::percent::DecimalPercentV1;
use icu_experimental::provider::Baked;
use icu_pattern::PatternItem;
use jiff::tz::TimeZone;
use serde_json::Value;

use super::Service;
use super::currency::Currency;
use super::data::{load, numbering_system, unavailable};
use super::digits::{Digits, Precision, read_finite};
use super::options::Options;
use super::parts::{LITERAL, Parts};
use super::units::Unit;
use crate::{Locale, type_error};

/// The kind of the piece that stands for the number in a frame.
pub const NUMBER: &str = "number";

/// What a style writes around the number.
pub struct Frame {
    pub positive: Parts,
    /// Without it, the minus sign goes around the positive frame.
    pub negative: Option<Parts>,
}

pub struct NumberFormat {
    plain: DecimalFormatter,
    compact: Option<CompactDecimalFormatter>,
    digits: Digits,
    sign_display: SignDisplay,
    frame: Frame,
    unit: Option<Unit>,
    is_percent: bool,
}

impl NumberFormat {
    pub(super) fn new(locale: &Locale, options: &mut Options) -> Result<Self, String> {
        let style = options.choice_or_first("style", &["decimal", "currency", "percent", "unit"])?;
        let unit = Unit::take(locale, style == "unit", options)?;
        let (frame, usual) = match (style, Currency::take(options)?) {
            ("currency", Some(currency)) => (currency.frame(locale)?, currency.precision()?),
            ("currency", None) => {
                return Err(type_error("The style \"currency\" needs the option currency."));
            }
            ("percent", _) => (percent_frame(locale)?, Precision::Fraction(0, 0)),
            _ => (Frame { positive: Parts::single(NUMBER, "#"), negative: None }, Precision::Fraction(0, 3)),
        };
        let is_compact = options.choice_or_first("notation", &["standard", "compact"])? == "compact";
        let is_long = options.choice("compactDisplay", &["short", "long"])? == Some("long");
        let grouping = DecimalFormatterOptions::from(grouping(options, is_compact)?);
        let compact = match (is_compact, is_long) {
            (false, _) => None,
            (true, false) => {
                Some(CompactDecimalFormatter::try_new_short((&locale.icu).into(), grouping.into()))
            }
            (true, true) => {
                Some(CompactDecimalFormatter::try_new_long((&locale.icu).into(), grouping.into()))
            }
        };
        Ok(Self {
            plain: DecimalFormatter::try_new((&locale.icu).into(), grouping).map_err(unavailable)?,
            compact: compact.transpose().map_err(unavailable)?,
            digits: Digits::new(options, if is_compact { Precision::Compact } else { usual })?,
            sign_display: sign_display(options)?,
            frame,
            unit,
            is_percent: style == "percent",
        })
    }

    /// Compact, but with digits enough to tell an axis's neighbouring marks apart.
    pub fn short(locale: &Locale) -> Result<Self, String> {
        let given = [
            ("notation", Value::from("compact")),
            ("maximumSignificantDigits", Value::from(4)),
            ("signDisplay", Value::from("negative")),
        ];
        let given = given.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        Self::new(locale, &mut Options::new(given))
    }

    pub fn parts(&self, number: &str) -> Result<Parts, String> {
        // Only the sign of `shown` is used, and whether it is zero.
        let (shown, digits) = match (read_finite(number)?, number) {
            (Some(finite), _) => self.unsigned(finite)?,
            (None, "Infinity") => (Decimal::from(1), Parts::single("infinity", "∞")),
            (None, "-Infinity") => (Decimal::from(-1), Parts::single("infinity", "∞")),
            (None, _) => (Decimal::from(0), Parts::single("nan", "NaN")),
        };
        let unit = self.unit.as_ref().map(|unit| unit.frame(&shown));
        let sign = shown.with_sign_display(self.sign_display).sign;
        if let (Sign::Negative, Some(frame)) = (sign, &self.frame.negative) {
            return Ok(frame.replacing(NUMBER, &digits));
        }
        let signed_zero = Parts::of(&self.plain.format(&Decimal::from(0).with_sign(sign)));
        let signed = signed_zero.replacing("integer", &self.frame.positive.replacing(NUMBER, &digits));
        Ok(unit.map(|unit| unit.replacing(NUMBER, &signed)).unwrap_or(signed))
    }

    /// Gives the rounded number, and its text without the sign.
    fn unsigned(&self, mut number: Decimal) -> Result<(Decimal, Parts), String> {
        if self.is_percent {
            number.absolute.multiply_pow10(2);
        }
        let Some(compact) = &self.compact else {
            let rounded = self.digits.round(number);
            let digits = Parts::of(&self.plain.format(&rounded.clone().with_sign(Sign::None)));
            return Ok((rounded, digits));
        };
        let scaled_for = |magnitude: i16| {
            let exponent = compact.compact_exponent_for_magnitude(magnitude);
            let mut scaled = number.clone();
            scaled.absolute.multiply_pow10(-i16::from(exponent));
            (self.digits.round(scaled), exponent)
        };
        // Rounding may carry 999,999 over into the millions.
        let (first_try, exponent) = scaled_for(number.absolute.nonzero_magnitude_start());
        let (rounded, exponent) =
            scaled_for(first_try.absolute.nonzero_magnitude_start() + i16::from(exponent));
        let size = rounded.clone().with_sign(Sign::None);
        let digits = Parts::of(&compact.format_with_exponent(&size, exponent).map_err(unavailable)?);
        Ok((rounded, digits.naming_literals("compact")))
    }
}

impl Service for NumberFormat {
    fn apply(&self, number: &str, _: &TimeZone) -> Result<Parts, String> {
        self.parts(number)
    }

    /// ICU4X has no patterns for it, so this is CLDR's most usual: a dash, and what follows both numbers only once.
    fn range(&self, start: &str, end: &str, _: &TimeZone) -> Result<String, String> {
        if start == "NaN" || end == "NaN" {
            return Err("A range cannot begin or end at NaN.".into());
        }
        let (start, end) = (self.parts(start)?, self.parts(end)?);
        let (first, last) = (start.text(), end.text());
        let trailing =
            |parts: &Parts| Some(parts.after_number()).filter(|text| text.starts_with(char::is_whitespace));
        Ok(
            match trailing(&start).filter(|text| self.unit.is_some() || Some(text) == trailing(&end).as_ref())
            {
                _ if first == last => format!("~{first}"),
                Some(shared) => format!("{}–{last}", first.trim_end_matches(&shared)),
                None if first.starts_with(char::is_numeric) && first.ends_with(char::is_numeric) => {
                    format!("{first}–{last}")
                }
                None => format!("{first} – {last}"),
            },
        )
    }
}

fn percent_frame(locale: &Locale) -> Result<Frame, String> {
    let mut frame = Parts::default();
    if numbering_system(locale)? == "arab" {
        // ICU4X has only the patterns that go with Western digits.
        frame.push(NUMBER, "#");
        frame.push(LITERAL, "٪\u{61c}");
    } else {
        let patterns = load::<DecimalPercentV1>(&Baked, locale, "")?;
        for item in patterns.get().unsigned_pattern.iter() {
            match item {
                PatternItem::Placeholder(_) => frame.push(NUMBER, "#"),
                PatternItem::Literal(text) => frame.push(LITERAL, text),
            }
        }
    }
    Ok(Frame { positive: frame.naming_literals("percentSign"), negative: None })
}

fn grouping(options: &mut Options, is_compact: bool) -> Result<GroupingStrategy, String> {
    let given =
        options.take("useGrouping").unwrap_or_else(|| Value::from(if is_compact { "min2" } else { "auto" }));
    match (given.as_bool(), given.as_str()) {
        (Some(false), _) => Ok(GroupingStrategy::Never),
        (Some(true), _) | (_, Some("always")) => Ok(GroupingStrategy::Always),
        (_, Some("auto")) => Ok(GroupingStrategy::Auto),
        (_, Some("min2")) => Ok(GroupingStrategy::Min2),
        _ => Err(format!("Graft does not support useGrouping: {given}. Use true, false or \"min2\".")),
    }
}

fn sign_display(options: &mut Options) -> Result<SignDisplay, String> {
    Ok(
        match options
            .choice_or_first("signDisplay", &["auto", "always", "exceptZero", "negative", "never"])?
        {
            "always" => SignDisplay::Always,
            "exceptZero" => SignDisplay::ExceptZero,
            "negative" => SignDisplay::Negative,
            "never" => SignDisplay::Never,
            _ => SignDisplay::Auto,
        },
    )
}
