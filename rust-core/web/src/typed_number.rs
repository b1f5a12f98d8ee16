//! Numbers as people type them, on a keyboard that may not have their locale's signs.

use fixed_decimal::Decimal;
use icu_decimal::DecimalFormatter;

use crate::Locale;
use crate::intl::{Parts, is_direction_mark};

/// Room for any `f64`, written out in any digits.
const TYPED_BYTES: usize = 2_000;
/// Western, Arabic, Persian, Devanagari and full-width.
const COMMON_ZEROS: [char; 5] = ['0', '٠', '۰', '०', '０'];
/// Stands for every sign that can only group.
const GAP: char = ' ';

pub struct Notation {
    zero: char,
    decimal: char,
    group: char,
}

impl Notation {
    pub fn of(locale: &Locale) -> Self {
        let mut number = Decimal::from(10_000_000);
        number.absolute.pad_end(-1);
        let sample = DecimalFormatter::try_new((&locale.icu).into(), Default::default())
            .map(|formatter| Parts::of(&formatter.format(&number)))
            .unwrap_or_default();
        let sign = |kind: &str| sample.find(kind).and_then(|text| text.chars().next());
        Self {
            zero: sign("fraction").unwrap_or('0'),
            decimal: sign("decimal").unwrap_or('.'),
            group: sign("group").unwrap_or(','),
        }
    }

    pub fn write(&self, number: f64) -> String {
        if !number.is_finite() {
            return String::new();
        }
        // Chinese numerals are the only digits that do not follow their zero in Unicode.
        let zero = if self.zero == '〇' { '0' } else { self.zero };
        let localise = |sign: char| match sign.to_digit(10) {
            Some(digit) => char::from_u32(u32::from(zero) + digit).unwrap_or(sign),
            None if sign == '.' => self.decimal,
            None => sign,
        };
        // Adding zero turns -0 into 0.
        (number + 0.0).to_string().chars().map(localise).collect()
    }

    pub fn read(&self, typed: &str) -> Option<f64> {
        if typed.len() > TYPED_BYTES {
            return None;
        }
        let plain: String =
            typed.chars().filter(|&sign| !is_direction_mark(sign)).map(|sign| self.to_ascii(sign)).collect();
        let plain = plain.trim();
        let unsigned = plain.strip_prefix(['-', '+']).unwrap_or(plain).trim_start();
        let (whole, fraction) = self.split_at_decimal(unsigned);
        let whole = ungroup(whole)?;
        if !is_digits(fraction) || (whole.is_empty() && fraction.is_empty()) {
            return None;
        }
        let size: f64 = format!("0{whole}.{fraction}0").parse().ok()?;
        size.is_finite().then_some(if plain.starts_with('-') { 0.0 - size } else { size })
    }

    fn to_ascii(&self, sign: char) -> char {
        let digit = |zero: &char| char::from_digit(u32::from(sign).checked_sub(u32::from(*zero))?, 10);
        match sign {
            '٫' | '．' => '.',
            '٬' | '،' | '，' => ',',
            '\u{2212}' | '–' | '－' => '-',
            '\'' | '’' => GAP,
            _ if sign.is_whitespace() => GAP,
            _ => COMMON_ZEROS.iter().chain([&self.zero]).find_map(digit).unwrap_or(sign),
        }
    }

    /// The last point or comma is the decimal sign, unless it repeats, or is the locale's grouping sign
    /// and stands where that would.
    fn split_at_decimal<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let Some(at) = text.rfind(['.', ',']) else { return (text, "") };
        let (whole, sign, fraction) = (&text[..at], char::from(text.as_bytes()[at]), &text[at + 1..]);
        let groups_thousands = sign == self.to_ascii(self.group)
            && is_leading_group(whole)
            && is_digits(whole)
            && fraction.len() == 3;
        if groups_thousands || whole.contains(sign) { (text, "") } else { (whole, fraction) }
    }
}

/// The digits alone, if they are grouped in threes, in India's twos, or not at all.
fn ungroup(whole: &str) -> Option<String> {
    let groups: Vec<&str> = whole.split(['.', ',', GAP]).collect();
    let is_regular = match groups.as_slice() {
        [first, middle @ .., last] => {
            is_leading_group(first)
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3
        }
        _ => true,
    };
    let digits = groups.concat();
    (is_regular && is_digits(&digits)).then_some(digits)
}

fn is_leading_group(group: &str) -> bool {
    matches!(group.len(), 1..=3) && !group.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use crate::Locale;

    fn assert_reads(tag: &str, cases: &[(&str, f64)]) {
        let locale = Locale::new(tag).unwrap();
        for &(typed, meant) in cases {
            assert_eq!(locale.read_number(typed), Some(meant), "{typed:?} in {tag}");
        }
    }

    #[test]
    fn the_locale_decides_between_decimal_and_grouping() {
        assert_reads("en-US", &[("1,500", 1500.0), ("1.500", 1.5), ("1,234,567.5", 1_234_567.5)]);
        assert_reads("de-DE", &[("1,5", 1.5), ("1,500", 1.5), ("1.500", 1500.0), ("1.234,5", 1234.5)]);
    }

    #[test]
    fn a_sign_that_cannot_be_grouping_is_the_decimal_sign() {
        assert_reads("de-DE", &[("1.5", 1.5), ("0.500", 0.5), ("1234.567", 1234.567), ("1,234.5", 1234.5)]);
        assert_reads("en-US", &[("1,5", 1.5), ("12,50", 12.5)]);
        assert_reads("fr-FR", &[("1.500", 1.5)]);
    }

    #[test]
    fn other_ways_to_group_are_read() {
        assert_reads("hi-IN", &[("12,34,567.5", 1_234_567.5), ("1,00,000", 100_000.0)]);
        assert_reads("fr-FR", &[("1 234,5", 1234.5), ("1\u{202f}234\u{a0}567", 1_234_567.0)]);
        assert_reads("de-CH", &[("1'234.5", 1234.5), ("1’234", 1234.0)]);
    }

    #[test]
    fn other_digits_and_minus_signs_are_read() {
        assert_reads("ar-EG", &[("١٬٢٣٤٫٥", 1234.5), ("\u{61c}-٣", -3.0), ("1,500", 1500.0), ("1.5", 1.5)]);
        assert_reads("hi-IN", &[("१२.५", 12.5)]);
        assert_reads("sv-SE", &[("\u{2212}2,5", -2.5), (" +7 ", 7.0)]);
    }

    #[test]
    fn a_number_is_read_while_it_is_typed() {
        assert_reads("en-US", &[("1.", 1.0), (".5", 0.5), ("1,", 1.0), ("1,500.", 1500.0)]);
        assert_reads("de-DE", &[("1,", 1.0), (",5", 0.5), ("1.500,", 1500.0)]);
    }

    #[test]
    fn nonsense_is_no_number() {
        let too_large = "9".repeat(400);
        for typed in
            ["", " ", "-", ".", "abc", "1e5", "NaN", "1.2.3", "1,,5", "1 5", "--1", "1-", "5€", &too_large]
        {
            assert_eq!(Locale::default().read_number(typed), None, "{typed:?}");
        }
    }

    #[test]
    fn what_is_written_reads_back() {
        assert_eq!(Locale::new("de-DE").unwrap().write_number(-1234.5), "-1234,5");
        for tag in ["en-US", "de-DE", "fr-FR", "ar-EG", "fa-IR", "bn-BD", "sv-SE"] {
            let locale = Locale::new(tag).unwrap();
            for number in [0.0, 1.125, -1500.0, 0.1 + 0.2, 1e21, f64::MAX, f64::MIN_POSITIVE] {
                assert_eq!(locale.read_number(&locale.write_number(number)), Some(number), "{tag}");
            }
        }
    }
}
