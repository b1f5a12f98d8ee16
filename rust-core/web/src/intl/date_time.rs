//! `Intl.DateTimeFormat` and `Date`'s `toLocale…String`, in the Gregorian calendar.

use icu_calendar::{Date, Gregorian};
use icu_datetime::DateTimeFormatterPreferences;
use icu_datetime::fieldsets::enums::CompositeFieldSet;
use icu_datetime::pattern::{
    DateTimePattern, DayPeriodNameLength, FixedCalendarDateTimeNames, MonthNameLength, PatternLoadError,
    WeekdayNameLength, YearNameLength,
};
use icu_datetime::preferences::HourCycle;
use icu_datetime::provider::fields::{Field, FieldLength, FieldSymbol, Hour, Month, Weekday};
use icu_datetime::provider::pattern::runtime;
use icu_time::zone::{UtcOffset, ZoneNameTimestamp};
use icu_time::{Time, ZonedDateTime};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use writeable::TryWriteable;

use super::Service;
use super::data::unavailable;
use super::date_pattern::{Components, Patterns, fields};
use super::options::Options;
use super::parts::Parts;
use crate::{Locale, type_error};

const NUMERIC: [&str; 2] = ["numeric", "2-digit"];

type Names = FixedCalendarDateTimeNames<Gregorian, CompositeFieldSet>;

/// Decides what is shown when the options do not.
#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    Constructor,
    DateAndTimeString,
    DateString,
    TimeString,
}

impl Caller {
    pub fn named(name: &str) -> Result<Self, String> {
        match name {
            "DateTimeFormat" => Ok(Self::Constructor),
            "toLocaleString" => Ok(Self::DateAndTimeString),
            "toLocaleDateString" => Ok(Self::DateString),
            "toLocaleTimeString" => Ok(Self::TimeString),
            _ => Err(format!("Intl has no {name}.")),
        }
    }

    fn add_defaults(self, wanted: &mut Components) {
        let (has_date, has_time) = (wanted.has_date(), wanted.has_time());
        let has_neither = !has_date && !has_time;
        let (adds_date, adds_time) = match self {
            Self::Constructor => (has_neither, false),
            Self::DateAndTimeString => (has_neither, has_neither),
            Self::DateString => (!has_date, false),
            Self::TimeString => (false, !has_time),
        };
        if adds_date {
            [wanted.year, wanted.month, wanted.day] = [Some("numeric"); 3];
        }
        if adds_time {
            [wanted.hour, wanted.minute, wanted.second] = [Some("numeric"); 3];
        }
    }
}

pub struct DateTimeFormat {
    pattern: DateTimePattern,
    names: Names,
    /// None for the phone's.
    zone: Option<TimeZone>,
}

impl DateTimeFormat {
    pub fn new(
        caller: Caller,
        locale: &Locale,
        phone_zone: &TimeZone,
        options: &mut Options,
    ) -> Result<Self, String> {
        options.choice_or_first("calendar", &["gregory"])?;
        options.choice("formatMatcher", &["best fit", "basic"])?;
        let find_zone = |name: String| {
            TimeZone::get(&name)
                .map_err(|_| format!("\"{name}\" is not a timeZone. One looks like \"Europe/Paris\"."))
        };
        let zone = options.text("timeZone")?.map(find_zone).transpose()?;
        options.resolve("timeZone", zone.as_ref().unwrap_or(phone_zone).iana_name().unwrap_or("Etc/Unknown"));

        let mut preferences = DateTimeFormatterPreferences::from(&locale.icu);
        preferences.hour_cycle = hour_cycle(options)?.or(preferences.hour_cycle);
        let patterns = Patterns { locale, preferences };
        let mut wanted = components(options)?;
        let date_style = options.choice("dateStyle", &["full", "long", "medium", "short"])?;
        // "full" spells out the zone, and the zones' long names would add megabytes to the app.
        let time_style = options.choice("timeStyle", &["long", "medium", "short"])?;
        let pattern = match (caller, date_style, time_style) {
            (_, None, None) => {
                caller.add_defaults(&mut wanted);
                patterns.for_components(&wanted)?
            }
            (Caller::DateString, _, Some(_)) => {
                return Err(type_error("toLocaleDateString takes no timeStyle."));
            }
            (Caller::TimeString, Some(_), _) => {
                return Err(type_error("toLocaleTimeString takes no dateStyle."));
            }
            _ if wanted.has_date() || wanted.has_time() || wanted.zone.is_some() => {
                return Err(type_error(
                    "dateStyle and timeStyle cannot be mixed with options such as month or hour.",
                ));
            }
            _ => patterns.for_styles(date_style, time_style)?,
        };

        let mut names = Names::try_new(preferences).map_err(unavailable)?;
        for field in fields(&pattern) {
            include_names(&mut names, field).map_err(unavailable)?;
            if let FieldSymbol::Hour(hour) = field.symbol {
                resolve_hour_cycle(options, hour);
            }
        }
        Ok(Self { pattern: runtime::Pattern::from(pattern).into(), names, zone })
    }
}

impl Service for DateTimeFormat {
    /// Takes milliseconds since 1970.
    fn apply(&self, milliseconds: &str, phone_zone: &TimeZone) -> Result<Parts, String> {
        let milliseconds: i64 = milliseconds.parse().map_err(|_| "Invalid time value".to_owned())?;
        let instant = Timestamp::from_millisecond(milliseconds)
            .map_err(|_| "Graft formats dates only as far as the year 9999.".to_owned())?;
        let zone = self.zone.as_ref().unwrap_or(phone_zone);
        let local = zone.to_datetime(instant);
        let [month, day, hour, minute, second] =
            [local.month(), local.day(), local.hour(), local.minute(), local.second()].map(i8::unsigned_abs);
        let moment = ZonedDateTime {
            date: Date::try_new_gregorian(local.year().into(), month, day).map_err(unavailable)?,
            time: Time::try_new(hour, minute, second, local.subsec_nanosecond().unsigned_abs())
                .map_err(unavailable)?,
            zone: icu_time::TimeZone::from_iana_id(zone.iana_name().unwrap_or_default())
                .with_offset(UtcOffset::try_from_seconds(zone.to_offset(instant).seconds()).ok())
                .with_zone_name_timestamp(ZoneNameTimestamp::from_epoch_seconds(instant.as_second())),
        };
        let mut parts = Parts::default();
        let written =
            self.names.with_pattern_unchecked(&self.pattern).format(&moment).try_write_to_parts(&mut parts);
        written.map_err(unavailable)?.map_err(unavailable)?;
        Ok(parts)
    }
}

fn components(options: &mut Options) -> Result<Components, String> {
    Ok(Components {
        weekday: options.choice("weekday", &["long", "short", "narrow"])?,
        year: options.choice("year", &NUMERIC)?,
        month: options.choice("month", &["numeric", "2-digit", "long", "short", "narrow"])?,
        day: options.choice("day", &NUMERIC)?,
        hour: options.choice("hour", &NUMERIC)?,
        minute: options.choice("minute", &NUMERIC)?,
        second: options.choice("second", &NUMERIC)?,
        subsecond_digits: options.integer("fractionalSecondDigits", 1..=3)?,
        zone: options.choice("timeZoneName", &["short", "shortOffset", "longOffset"])?,
    })
}

fn hour_cycle(options: &mut Options) -> Result<Option<HourCycle>, String> {
    Ok(match (options.flag("hour12"), options.choice("hourCycle", &["h11", "h12", "h23"])?) {
        (None, None) => None,
        (Some(true), _) => Some(HourCycle::Clock12),
        (None, Some("h11")) => Some(HourCycle::H11),
        (None, Some("h12")) => Some(HourCycle::H12),
        _ => Some(HourCycle::H23),
    })
}

fn resolve_hour_cycle(options: &mut Options, hour: Hour) {
    let cycle = match hour {
        Hour::H11 => "h11",
        Hour::H12 => "h12",
        Hour::H23 => "h23",
    };
    options.resolve("hourCycle", cycle);
    options.resolve("hour12", hour != Hour::H23);
}

/// ICU4X's own `include_for_pattern` would link every name of every zone.
fn include_names(names: &mut Names, field: Field) -> Result<&mut Names, PatternLoadError> {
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
