//! From `Intl`'s options to a pattern.
//!
//! ICU4X has a long, a medium and a short pattern for each set of fields, while `Intl` gives each field a
//! width of its own. So this takes the nearest pattern, and then changes its fields' widths.

use icu_datetime::DateTimeFormatterPreferences;
use icu_datetime::fieldsets::builder::{DateFields, FieldSetBuilder};
use icu_datetime::options::{Length, SubsecondDigits, TimePrecision, YearStyle};
use icu_datetime::provider::Baked;
use icu_datetime::provider::fields::{DayPeriod, Field, FieldLength, FieldSymbol, Hour, TimeZone};
use icu_datetime::provider::pattern::{GenericPatternItem, PatternItem};
use icu_datetime::provider::semantic_skeletons::DatetimePatternsGlueV1;

use super::calendars::Calendar;
use super::data::{load, unavailable};
use crate::Locale;

/// These write 7.3.2026 for numeric fields, but 07.03. in their short style, which is all that ICU4X keeps.
const UNPADDED_LOCALES: &str = "am be cs cy da de en-IN es et gl id ja ka ms nb nl no si sl sw te vi";

pub type Pattern = Vec<PatternItem>;

/// Each field's option, if it is wanted.
#[derive(Default)]
pub struct Components {
    pub weekday: Option<&'static str>,
    pub year: Option<&'static str>,
    pub month: Option<&'static str>,
    pub day: Option<&'static str>,
    pub hour: Option<&'static str>,
    pub minute: Option<&'static str>,
    pub second: Option<&'static str>,
    pub subsecond_digits: Option<i16>,
    pub zone: Option<&'static str>,
}

impl Components {
    pub fn has_date(&self) -> bool {
        self.weekday.or(self.year).or(self.month).or(self.day).is_some()
    }

    pub fn has_time(&self) -> bool {
        self.hour.or(self.minute).or(self.second).is_some() || self.subsecond_digits.is_some()
    }

    pub fn date_fields(&self) -> Result<DateFields, String> {
        Ok(match [self.year, self.month, self.day, self.weekday].map(|field| field.is_some()) {
            [true, true, true, true] => DateFields::YMDE,
            [true, true, true, false] => DateFields::YMD,
            [true, true, false, false] => DateFields::YM,
            [true, false, false, false] => DateFields::Y,
            [false, true, true, true] => DateFields::MDE,
            [false, true, true, false] => DateFields::MD,
            [false, true, false, false] => DateFields::M,
            [false, false, true, true] => DateFields::DE,
            [false, false, true, false] => DateFields::D,
            [false, false, false, true] => DateFields::E,
            _ => return Err(leaves_a_gap("year, month, day and weekday")),
        })
    }

    pub fn time_precision(&self) -> Result<TimePrecision, String> {
        Ok(match (self.hour, self.minute, self.second, self.subsecond_digits) {
            (Some(_), None, Some(_), _) | (_, _, None, Some(_)) => {
                return Err(leaves_a_gap("hour, minute, second and fractionalSecondDigits"));
            }
            (_, _, _, Some(1)) => TimePrecision::Subsecond(SubsecondDigits::S1),
            (_, _, _, Some(2)) => TimePrecision::Subsecond(SubsecondDigits::S2),
            (_, _, _, Some(_)) => TimePrecision::Subsecond(SubsecondDigits::S3),
            (_, _, Some(_), None) => TimePrecision::Second,
            (_, Some(_), None, None) => TimePrecision::Minute,
            (_, None, None, None) => TimePrecision::Hour,
        })
    }
}

pub struct Patterns<'a> {
    pub locale: &'a Locale,
    pub calendar: Calendar,
    pub preferences: DateTimeFormatterPreferences,
}

impl Patterns<'_> {
    pub fn for_styles(
        &self,
        date_style: Option<&str>,
        time_style: Option<&'static str>,
    ) -> Result<Pattern, String> {
        let length = match date_style {
            Some("full" | "long") => Length::Long,
            Some("medium") => Length::Medium,
            _ => Length::Short,
        };
        // Canadian English is asked for its ISO dates, which CLDR 49 cut to two digits of the year.
        let year = if self.locale.is("en-CA") { YearStyle::Full } else { YearStyle::Auto };
        let date = match date_style {
            None => Pattern::new(),
            Some("full") => {
                stock(self.calendar, self.preferences, length, Some((DateFields::YMDE, year)), None)?
            }
            Some(_) => stock(self.calendar, self.preferences, length, Some((DateFields::YMD, year)), None)?,
        };
        let time = self.time(&Components {
            hour: time_style.and(Some("numeric")),
            minute: time_style.and(Some("numeric")),
            second: time_style.filter(|style| *style != "short").and(Some("numeric")),
            zone: time_style.filter(|style| *style == "long").and(Some("short")),
            ..Components::default()
        })?;
        self.join(length, date, time)
    }

    pub fn for_components(&self, wanted: &Components) -> Result<Pattern, String> {
        let time = self.time(wanted)?;
        if !wanted.has_date() {
            return Ok(time);
        }
        let date_fields = wanted.date_fields()?;
        if date_fields == DateFields::E
            && !time.is_empty()
            && let Some(both) = self.weekday_with(&time)?
        {
            return Ok(self.with_date_widths(both, wanted));
        }
        let date = self.with_date_widths(self.nearest_date(date_fields, wanted)?, wanted);
        let length = match wanted.month {
            Some("long") => Length::Long,
            Some("short") => Length::Medium,
            _ => Length::Short,
        };
        self.join(length, date, time)
    }

    fn stock_date(&self, length: Length, date_fields: DateFields) -> Result<Pattern, String> {
        stock(self.calendar, self.preferences, length, Some((date_fields, YearStyle::Full)), None)
    }

    fn nearest_date(&self, date_fields: DateFields, wanted: &Components) -> Result<Pattern, String> {
        if matches!(wanted.month, Some("numeric" | "2-digit")) {
            return self.stock_date(Length::Short, date_fields);
        }
        let long = self.stock_date(Length::Long, date_fields)?;
        // Where months are numbers with a suffix, as in Japanese, the lengths differ only around the weekday.
        let deciding = if names_month(&long) { wanted.month } else { wanted.weekday.or(wanted.month) };
        if deciding == Some("long") {
            return Ok(long);
        }
        let medium = self.stock_date(Length::Medium, date_fields)?;
        if wanted.month.is_none() || names_month(&medium) || suffixes_month(&medium) {
            return Ok(medium);
        }
        if date_fields != DateFields::YMDE {
            return Ok(long);
        }
        let without_year = self.stock_date(Length::Medium, DateFields::MDE)?;
        let month_and_day = self.stock_date(Length::Medium, DateFields::MD)?;
        let whole_date = self.stock_date(Length::Long, DateFields::YMD)?;
        Ok(replace(&without_year, &month_and_day, &whole_date).unwrap_or(long))
    }

    fn with_date_widths(&self, mut pattern: Pattern, wanted: &Components) -> Pattern {
        let unpads = !matches!(wanted.month, Some("numeric" | "2-digit"))
            || (![wanted.month, wanted.day].contains(&Some("2-digit"))
                && UNPADDED_LOCALES.split(' ').any(|tag| self.locale.is(tag)));
        for field in fields_mut(&mut pattern) {
            let option = match field.symbol {
                FieldSymbol::Year(_) => wanted.year,
                FieldSymbol::Month(_) => wanted.month,
                FieldSymbol::Day(_) => wanted.day,
                FieldSymbol::Weekday(_) => wanted.weekday,
                _ => None,
            };
            let is_name = matches!(field.symbol, FieldSymbol::Weekday(_)) || is_month_name(*field);
            field.length = match option {
                Some("short") if is_name => FieldLength::Three,
                Some("long") if is_name => FieldLength::Four,
                Some("narrow") if is_name => FieldLength::Five,
                Some("2-digit") => FieldLength::Two,
                Some(_) if unpads => FieldLength::One,
                _ => field.length,
            };
        }
        pattern
    }

    /// The time with its zone; empty if neither is wanted.
    fn time(&self, wanted: &Components) -> Result<Pattern, String> {
        let clock = if wanted.has_time() { self.clock(wanted)? } else { Pattern::new() };
        let (symbol, length) = match wanted.zone {
            None => return Ok(clock),
            Some("short") => (TimeZone::SpecificNonLocation, FieldLength::One),
            Some("shortOffset") => (TimeZone::LocalizedOffset, FieldLength::One),
            Some(_) => (TimeZone::LocalizedOffset, FieldLength::Four),
        };
        let zone = vec![PatternItem::Field(Field { symbol: FieldSymbol::TimeZone(symbol), length })];
        if clock.is_empty() { Ok(zone) } else { self.glue("mtz", [clock, Pattern::new(), zone]) }
    }

    fn clock(&self, wanted: &Components) -> Result<Pattern, String> {
        let mut pattern =
            stock(self.calendar, self.preferences, Length::Medium, None, Some(wanted.time_precision()?))?;
        if wanted.hour.is_none() {
            return Ok(without_hour(&pattern, wanted));
        }
        // As in ICU, a 24-hour locale's 09:05 is 9:05 once the minute is asked to be 2-digit.
        let unpads = wanted.minute == Some("2-digit")
            && fields(&self.usual_clock()?).any(|field| field.symbol == FieldSymbol::Hour(Hour::H23));
        for field in fields_mut(&mut pattern) {
            match field.symbol {
                FieldSymbol::Hour(_) if wanted.hour == Some("2-digit") => field.length = FieldLength::Two,
                FieldSymbol::Hour(_) if unpads => field.length = FieldLength::One,
                FieldSymbol::DayPeriod(_) => {
                    *field =
                        Field { symbol: FieldSymbol::DayPeriod(DayPeriod::AmPm), length: FieldLength::One };
                }
                _ => {}
            }
        }
        Ok(pattern)
    }

    /// Hours and minutes as the locale writes them when nothing overrides it.
    fn usual_clock(&self) -> Result<Pattern, String> {
        stock(self.calendar, (&self.locale.icu.id).into(), Length::Medium, None, Some(TimePrecision::Minute))
    }

    /// A weekday alone joins a time in a way of its own: "Fri 2:05 PM".
    fn weekday_with(&self, time: &[PatternItem]) -> Result<Option<Pattern>, String> {
        let weekday = Some((DateFields::E, YearStyle::Full));
        let usual = stock(
            self.calendar,
            (&self.locale.icu.id).into(),
            Length::Medium,
            weekday,
            Some(TimePrecision::Minute),
        )?;
        Ok(replace(&usual, &self.usual_clock()?, time))
    }

    fn join(&self, length: Length, date: Pattern, time: Pattern) -> Result<Pattern, String> {
        if date.is_empty() || time.is_empty() {
            return Ok([date, time].concat());
        }
        let name = match length {
            Length::Long => "ldt",
            Length::Medium => "mdt",
            _ => "sdt",
        };
        self.glue(name, [time, date, Pattern::new()])
    }

    /// Fills one of CLDR's patterns for a time, a date and a zone.
    fn glue(&self, name: &str, pieces: [Pattern; 3]) -> Result<Pattern, String> {
        let glue = load::<DatetimePatternsGlueV1>(&Baked, self.locale, name)?;
        let mut pattern = Pattern::new();
        for item in glue.get().pattern.items.iter() {
            match item {
                GenericPatternItem::Literal(sign) => pattern.push(PatternItem::Literal(sign)),
                GenericPatternItem::Placeholder(index) => {
                    pattern.extend(pieces.get(usize::from(index)).into_iter().flatten().copied());
                }
            }
        }
        Ok(pattern)
    }
}

/// One of ICU4X's own patterns.
fn stock(
    calendar: Calendar,
    preferences: DateTimeFormatterPreferences,
    length: Length,
    date: Option<(DateFields, YearStyle)>,
    time: Option<TimePrecision>,
) -> Result<Pattern, String> {
    let mut builder = FieldSetBuilder::new();
    builder.length = Some(length);
    builder.time_precision = time;
    if let Some((date_fields, year_style)) = date {
        let has_year =
            matches!(date_fields, DateFields::Y | DateFields::YM | DateFields::YMD | DateFields::YMDE);
        builder.date_fields = Some(date_fields);
        builder.year_style = has_year.then_some(year_style);
    }
    (calendar.stock)(preferences, builder.build_composite_datetime().map_err(unavailable)?)
}

pub fn fields(pattern: &[PatternItem]) -> impl Iterator<Item = Field> {
    pattern.iter().filter_map(|item| match item {
        PatternItem::Field(field) => Some(*field),
        PatternItem::Literal(_) => None,
    })
}

fn fields_mut(pattern: &mut [PatternItem]) -> impl Iterator<Item = &mut Field> {
    pattern.iter_mut().filter_map(|item| match item {
        PatternItem::Field(field) => Some(field),
        PatternItem::Literal(_) => None,
    })
}

fn is_month_name(field: Field) -> bool {
    matches!(field.symbol, FieldSymbol::Month(_))
        && matches!(field.length, FieldLength::Three | FieldLength::Four | FieldLength::Five)
}

fn names_month(pattern: &[PatternItem]) -> bool {
    fields(pattern).any(is_month_name)
}

fn suffixes_month(pattern: &[PatternItem]) -> bool {
    pattern.windows(2).any(|pair| match pair {
        [PatternItem::Field(field), PatternItem::Literal(sign)] => {
            matches!(field.symbol, FieldSymbol::Month(_)) && sign.is_alphabetic()
        }
        _ => false,
    })
}

/// Minutes and seconds, as a stopwatch shows them. Either alone is not padded.
fn without_hour(clock: &[PatternItem], wanted: &Components) -> Pattern {
    let is_wanted = |item: &PatternItem| match item {
        PatternItem::Field(Field { symbol: FieldSymbol::Minute, .. }) => wanted.minute.is_some(),
        PatternItem::Field(Field {
            symbol: FieldSymbol::Second(_) | FieldSymbol::DecimalSecond(_), ..
        }) => true,
        _ => false,
    };
    let span = clock.iter().position(is_wanted).zip(clock.iter().rposition(is_wanted));
    let mut pattern = span.map(|(first, last)| clock[first..=last].to_vec()).unwrap_or_default();
    if let [PatternItem::Field(alone)] = pattern.as_mut_slice() {
        alone.length = FieldLength::One;
    }
    pattern
}

fn replace(pattern: &[PatternItem], old: &[PatternItem], new: &[PatternItem]) -> Option<Pattern> {
    let start = (0..pattern.len()).find(|&start| pattern[start..].starts_with(old))?;
    Some([&pattern[..start], new, &pattern[start + old.len()..]].concat())
}

fn leaves_a_gap(options: &str) -> String {
    format!("Graft does not support this mix of {options}. Ask for those in between too.")
}
