//! `Intl` on ICU4X.
//!
//! A request is three lines: which service, its `[locale, options]` as JSON, and the argument.

mod collation;
mod currency;
mod data;
mod date_pattern;
mod date_time;
mod digits;
mod number;
mod options;
mod parts;
mod plurals;
mod relative_time;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use jiff::tz::TimeZone;
use serde_json::{Map, Value};

pub use number::NumberFormat;
pub use parts::{Parts, is_direction_mark};

use crate::{Locale, from_json};
use collation::Collation;
use date_time::{Caller, DateTimeFormat};
use options::Options;
use plurals::Plurals;
use relative_time::RelativeTimeFormat;

const SETTINGS_BYTES: usize = 2_000;
const KEPT_SERVICES: usize = 32;

thread_local! {
    /// Each row of a list asks for the same few.
    static KEPT: RefCell<HashMap<String, Rc<Prepared>>> = RefCell::default();
}

trait Service {
    fn apply(&self, argument: &str, phone_zone: &TimeZone) -> Result<Parts, String>;
}

struct Prepared {
    service: Box<dyn Service>,
    resolved_options: String,
}

pub fn resolved_options(request: &str, locale: &Locale, zone: &TimeZone) -> Result<String, String> {
    Ok(look_up(request, locale, zone)?.0.resolved_options.clone())
}

pub fn apply(request: &str, locale: &Locale, zone: &TimeZone) -> Result<Parts, String> {
    let (prepared, argument) = look_up(request, locale, zone)?;
    prepared.service.apply(argument, zone)
}

/// Gives the request's service and its argument.
fn look_up<'a>(
    request: &'a str,
    locale: &Locale,
    zone: &TimeZone,
) -> Result<(Rc<Prepared>, &'a str), String> {
    let (kind, rest) = request.split_once('\n').unwrap_or_default();
    let (settings, argument) = rest.split_once('\n').unwrap_or_default();
    if kind.len() + settings.len() > SETTINGS_BYTES {
        return Err(format!("The options are over {SETTINGS_BYTES} bytes, which is the limit."));
    }
    let key = [kind, settings, locale.tag(), zone.iana_name().unwrap_or_default()].join("\n");
    if let Some(prepared) = KEPT.with_borrow(|kept| kept.get(&key).cloned()) {
        return Ok((prepared, argument));
    }
    let prepared = Rc::new(prepare(kind, settings, locale, zone)?);
    KEPT.with_borrow_mut(|kept| {
        if kept.len() == KEPT_SERVICES {
            kept.clear();
        }
        kept.insert(key, Rc::clone(&prepared));
    });
    Ok((prepared, argument))
}

fn prepare(kind: &str, settings: &str, phone_locale: &Locale, zone: &TimeZone) -> Result<Prepared, String> {
    let (tag, given): (Option<String>, Map<String, Value>) = from_json(settings)?;
    let mut locale = match tag.as_deref() {
        // "default" is no language, which has made it a common way to ask for the user's.
        None | Some("default") => phone_locale.clone(),
        Some(tag) => with_gregorian_calendar(Locale::new(tag)?)?,
    };
    let mut options = Options::new(given);
    options.resolve("locale", locale.tag());
    options.choice("localeMatcher", &["best fit", "lookup"])?;
    if let Some(name) = options.text("numberingSystem")? {
        locale.set_numbering_system(&name)?;
    }
    options.resolve("numberingSystem", data::numbering_system(&locale)?);

    let service: Box<dyn Service> = match kind {
        "NumberFormat" => Box::new(NumberFormat::new(&locale, &mut options)?),
        "RelativeTimeFormat" => Box::new(RelativeTimeFormat::new(&locale, &mut options)?),
        "PluralRules" => Box::new(Plurals::new(&locale, &mut options)?),
        "Collator" => Box::new(Collation::new(&locale, &mut options)?),
        _ => Box::new(DateTimeFormat::new(Caller::named(kind)?, &locale, zone, &mut options)?),
    };
    Ok(Prepared { service, resolved_options: options.finish()? })
}

fn with_gregorian_calendar(locale: Locale) -> Result<Locale, String> {
    match locale.calendar().filter(|calendar| calendar != "gregory") {
        Some(calendar) => {
            Err(format!("Graft does not support the calendar \"{calendar}\", only \"gregory\"."))
        }
        None => Ok(locale),
    }
}
