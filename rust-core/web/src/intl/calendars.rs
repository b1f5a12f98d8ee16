//! The calendars that some locale has as its own. Each further one would add its names in every language to the app.

use icu_calendar::cal::{Buddhist, Persian};
use icu_calendar::{Date, Gregorian, Iso};
use icu_datetime::fieldsets::enums::{CompositeDateTimeFieldSet, CompositeFieldSet};
use icu_datetime::pattern::{
    DateTimePattern, DayPeriodNameLength, FixedCalendarDateTimeNames, MonthNameLength, PatternLoadError,
    WeekdayNameLength, YearNameLength,
};
use icu_datetime::provider::Baked;
use icu_datetime::provider::fields::{Field, FieldLength, FieldSymbol, Month, Weekday};
use icu_datetime::provider::pattern::runtime;
use icu_datetime::scaffold::CldrCalendar;
use icu_datetime::{DateTimeFormatterPreferences, FixedCalendarDateTimeFormatter};
use icu_provider::DataProvider;
use icu_time::zone::models::AtTime;
use icu_time::{DateTime, Time, TimeZoneInfo, ZonedDateTime};
use writeable::TryWriteable;

use super::data::unavailable;
use super::date_pattern::{Pattern, fields};
use super::options::Options;
use super::parts::Parts;
use crate::Locale;

pub type Moment = ZonedDateTime<Iso, TimeZoneInfo<AtTime>>;
pub type Writer = Box<dyn Fn(&Moment) -> Result<Parts, String> + Send + Sync>;
type Names<C> = FixedCalendarDateTimeNames<C, CompositeFieldSet>;

/// ICU4X has a type for each calendar, so this holds what differs between them.
#[derive(Clone, Copy)]
pub struct Calendar {
    pub name: &'static str,
    /// One of ICU4X's own patterns, which it hands out only with a formatted date.
    pub stock: fn(DateTimeFormatterPreferences, CompositeDateTimeFieldSet) -> Result<Pattern, String>,
    pub writer: fn(DateTimeFormatterPreferences, Pattern) -> Result<Writer, String>,
}

macro_rules! calendar {
    ($name:literal, $type:ident) => {
        Calendar {
            name: $name,
            stock: |preferences, field_set| {
                let formatter = FixedCalendarDateTimeFormatter::<$type, _>::try_new(preferences, field_set)
                    .map_err(unavailable)?;
                let date = Date::try_new_iso(2020, 1, 1).map_err(unavailable)?.to_calendar($type);
                let pattern = formatter.format(&DateTime { date, time: Time::noon() }).pattern();
                Ok(runtime::Pattern::from(pattern).items.iter().collect())
            },
            writer: |preferences, pattern| {
                let mut names = Names::<$type>::try_new(preferences).map_err(unavailable)?;
                for field in fields(&pattern) {
                    include_names(&mut names, field).map_err(unavailable)?;
                }
                let pattern = DateTimePattern::from(runtime::Pattern::from(pattern));
                Ok(Box::new(move |&Moment { date, time, zone }| {
                    let (moment, mut parts) =
                        (ZonedDateTime { date: date.to_calendar($type), time, zone }, Parts::default());
                    let written =
                        names.with_pattern_unchecked(&pattern).format(&moment).try_write_to_parts(&mut parts);
                    written.map_err(unavailable)?.map_err(unavailable)?;
                    Ok(parts)
                }))
            },
        }
    };
}

pub const GREGORIAN: &str = "gregory";
const CALENDARS: [Calendar; 3] =
    [calendar!("gregory", Gregorian), calendar!("buddhist", Buddhist), calendar!("persian", Persian)];

/// An app that names another calendar is refused. A phone that is set to one gets its region's, so that apps work there.
pub fn choose(locale: &Locale, is_named: bool, options: &mut Options) -> Result<Calendar, String> {
    let id = &locale.icu.id;
    let usual = match (id.language.as_str(), id.region.as_ref().map(|region| region.as_str())) {
        (_, Some("TH")) | ("th", None) => "buddhist",
        (_, Some("IR" | "AF")) | ("fa" | "ps", None) => "persian",
        _ => GREGORIAN,
    };
    let find = |name: &str| CALENDARS.into_iter().find(|calendar| calendar.name == name);
    let asked =
        options.text("calendar")?.or(locale.calendar().filter(|name| is_named || find(name).is_some()));
    let name = asked.as_deref().unwrap_or(usual);
    options.resolve("calendar", name);
    find(name).ok_or_else(|| {
        format!(
            "Graft does not support the calendar \"{name:.40}\". Use one of {:?}.",
            CALENDARS.map(|it| it.name)
        )
    })
}

/// ICU4X's own `include_for_pattern` would link every name of every zone.
fn include_names<C: CldrCalendar>(
    names: &mut Names<C>,
    field: Field,
) -> Result<&mut Names<C>, PatternLoadError>
where
    Baked: DataProvider<C::YearNamesV1> + DataProvider<C::MonthNamesV1>,
{
    use FieldLength::{Five, Four, Six, Three};
    match field.symbol {
        FieldSymbol::Era => names.include_year_names(match field.length {
            Four => YearNameLength::Wide,
            Five => YearNameLength::Narrow,
            _ => YearNameLength::Abbreviated,
        }),
        FieldSymbol::Month(month) => {
            names.include_month_names(match (month == Month::StandAlone, field.length) {
                (false, Three) => MonthNameLength::Abbreviated,
                (false, Four) => MonthNameLength::Wide,
                (false, Five) => MonthNameLength::Narrow,
                (false, _) => MonthNameLength::Numeric,
                (true, Three) => MonthNameLength::StandaloneAbbreviated,
                (true, Four) => MonthNameLength::StandaloneWide,
                (true, Five) => MonthNameLength::StandaloneNarrow,
                (true, _) => MonthNameLength::StandaloneNumeric,
            })
        }
        FieldSymbol::Weekday(weekday) => {
            names.include_weekday_names(match (weekday == Weekday::StandAlone, field.length) {
                (false, Four) => WeekdayNameLength::Wide,
                (false, Five) => WeekdayNameLength::Narrow,
                (false, Six) => WeekdayNameLength::Short,
                (false, _) => WeekdayNameLength::Abbreviated,
                (true, Four) => WeekdayNameLength::StandaloneWide,
                (true, Five) => WeekdayNameLength::StandaloneNarrow,
                (true, Six) => WeekdayNameLength::StandaloneShort,
                (true, _) => WeekdayNameLength::StandaloneAbbreviated,
            })
        }
        FieldSymbol::DayPeriod(_) => names.include_day_period_names(DayPeriodNameLength::Abbreviated),
        FieldSymbol::TimeZone(_) => {
            names.include_time_zone_essentials()?.include_time_zone_specific_short_names()
        }
        _ => Ok(names),
    }
}
