//! `formatRange` for dates.
//!
//! ICU4X has ranges for its own few patterns. One of those serves if it writes both ends as the app's pattern does.

use icu_calendar::Gregorian;
use icu_datetime::fieldsets::builder::{DateFields, FieldSetBuilder};
use icu_datetime::options::{Length, TimePrecision, YearStyle};
use icu_datetime::provider::fields::FieldSymbol;
use icu_datetime::range::FixedCalendarDateRangeFormatter;
use icu_datetime::{DateTimeFormatterPreferences, FixedCalendarDateTimeFormatter};
use icu_time::DateTime;

use super::calendars::{Calendar, GREGORIAN, Moment, Writer};
use super::date_pattern::{Components, Pattern, fields};

pub struct Ranges {
    preferences: DateTimeFormatterPreferences,
    /// The pattern's fields; none if ICU4X has no ranges for them.
    fields: Option<(Option<DateFields>, Option<TimePrecision>)>,
    has_year: bool,
}

impl Ranges {
    pub fn new(preferences: DateTimeFormatterPreferences, calendar: Calendar, pattern: &Pattern) -> Self {
        let mut shown = Components::default();
        for field in fields(pattern) {
            *match field.symbol {
                FieldSymbol::Year(_) => &mut shown.year,
                FieldSymbol::Month(_) => &mut shown.month,
                FieldSymbol::Day(_) => &mut shown.day,
                FieldSymbol::Weekday(_) => &mut shown.weekday,
                FieldSymbol::Hour(_) => &mut shown.hour,
                FieldSymbol::Minute => &mut shown.minute,
                FieldSymbol::Second(_) => &mut shown.second,
                _ => continue,
            } = Some("numeric");
        }
        let fields = (shown.date_fields().ok(), shown.time_precision().ok().filter(|_| shown.has_time()));
        Self {
            preferences,
            fields: (calendar.name == GREGORIAN).then_some(fields),
            has_year: shown.year.is_some(),
        }
    }

    pub fn format(&self, writer: &Writer, ends: [Moment; 2]) -> Result<String, String> {
        let [first, last] = [writer(&ends[0])?.text(), writer(&ends[1])?.text()];
        if first == last && (self.has_year || ends[0].date == ends[1].date) {
            return Ok(first);
        }
        let [start, end] = ends.map(|it| DateTime { date: it.date.to_calendar(Gregorian), time: it.time });
        let by_icu = |(length, year_style)| {
            let mut builder = FieldSetBuilder::new();
            (builder.date_fields, builder.time_precision) = self.fields?;
            (builder.length, builder.year_style) = (Some(length), self.has_year.then_some(year_style));
            let field_set = builder.build_composite_datetime().ok()?;
            let single = FixedCalendarDateTimeFormatter::try_new(self.preferences, field_set).ok()?;
            (single.format(&start).to_string() == first && single.format(&end).to_string() == last)
                .then_some(())?;
            Some(
                FixedCalendarDateRangeFormatter::try_new(self.preferences, field_set)
                    .ok()?
                    .format(&start, &end)
                    .to_string(),
            )
        };
        let lengths = [Length::Medium, Length::Long, Length::Short];
        let mut styles =
            lengths.into_iter().flat_map(|length| [(length, YearStyle::Full), (length, YearStyle::Auto)]);
        Ok(styles.find_map(by_icu).unwrap_or_else(|| format!("{first}\u{2009}–\u{2009}{last}")))
    }
}
