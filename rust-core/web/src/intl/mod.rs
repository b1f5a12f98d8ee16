//! `Intl` on ICU4X.
//!
//! A service is prepared from two lines: its name, and its `[locale, options]` as JSON. A request about one that is
//! prepared begins with a line that names its slot.

mod calendars;
mod collation;
mod currency;
mod data;
mod date_pattern;
mod date_range;
mod date_time;
mod digits;
mod lists;
mod locale_info;
mod number;
mod options;
mod parts;
mod plurals;
mod relative_time;
mod text;
mod units;

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use jiff::tz::TimeZone;
use parking_lot::Mutex;
use serde_json::{Map, Value};

pub use number::NumberFormat;
pub use parts::{Parts, is_direction_mark};

use crate::{Locale, from_json};
use collation::Collation;
use date_time::{Caller, DateTimeFormat};
use lists::ListFormat;
use locale_info::LocaleInfo;
use options::Options;
use plurals::Plurals;
use relative_time::RelativeTimeFormat;
use text::{Graphemes, LetterCase};

const SETTINGS_BYTES: usize = 2_000;
const SLOTS: usize = 32;
const KEPT_SERVICES: usize = 64;

/// Each sandbox of an app asks for the same few.
static KEPT: LazyLock<Mutex<HashMap<String, Arc<Prepared>>>> = LazyLock::new(Mutex::default);

trait Service: Send + Sync {
    fn apply(&self, argument: &str, phone_zone: &TimeZone) -> Result<Parts, String>;

    fn range(&self, _start: &str, _end: &str, _phone_zone: &TimeZone) -> Result<String, String> {
        Err("This service has no ranges.".into())
    }

    fn compare(&self, _left: &[u8], _right: &[u8]) -> Ordering {
        Ordering::Equal
    }

    /// Bytes that are ordered as `compare` orders the text.
    fn sort_key(&self, _text: &str) -> Vec<u8> {
        Vec::new()
    }
}

struct Prepared {
    service: Box<dyn Service>,
    resolved_options: String,
}

/// The services that one sandbox has prepared. The SDK chooses their slots.
#[derive(Default)]
pub struct Formatters([Option<Arc<Prepared>>; SLOTS]);

impl Formatters {
    pub(crate) fn prepare(&mut self, request: &str, locale: &Locale, zone: &TimeZone) -> Result<(), String> {
        let (slot, description) = slot_of(request)?;
        self.0[slot] = Some(look_up(description, locale, zone)?);
        Ok(())
    }

    pub(crate) fn resolved_options(&self, request: &str) -> Result<String, String> {
        Ok(self.find(request)?.0.resolved_options.clone())
    }

    pub(crate) fn apply(&self, request: &str, zone: &TimeZone) -> Result<Parts, String> {
        let (prepared, argument) = self.find(request)?;
        prepared.service.apply(argument, zone)
    }

    /// Its argument is the start, a space and the end.
    pub(crate) fn range(&self, request: &str, zone: &TimeZone) -> Result<String, String> {
        let (prepared, argument) = self.find(request)?;
        let (start, end) = argument.split_once(' ').unwrap_or_default();
        prepared.service.range(start, end, zone)
    }

    /// Takes a collator's slot and a text.
    pub fn sort_key(&self, request: &str) -> Result<Vec<u8>, String> {
        let (prepared, text) = self.find(request)?;
        Ok(prepared.service.sort_key(text))
    }

    /// Takes UTF-8, which need not be well formed.
    pub fn collate(&self, slot: u32, left: &[u8], right: &[u8]) -> Ordering {
        let prepared = self.0.get(slot as usize).and_then(Option::as_ref);
        prepared.map_or(Ordering::Equal, |prepared| prepared.service.compare(left, right))
    }

    fn find<'a>(&self, request: &'a str) -> Result<(&Prepared, &'a str), String> {
        let (slot, argument) = slot_of(request)?;
        Ok((self.0[slot].as_ref().ok_or("That slot is empty.")?, argument))
    }
}

fn slot_of(request: &str) -> Result<(usize, &str), String> {
    let (slot, rest) = request.split_once('\n').unwrap_or_default();
    Ok((slot.parse().ok().filter(|slot| *slot < SLOTS).ok_or("There is no such slot.")?, rest))
}

pub fn apply_once(
    description: &str,
    argument: &str,
    locale: &Locale,
    zone: &TimeZone,
) -> Result<Parts, String> {
    look_up(description, locale, zone)?.service.apply(argument, zone)
}

fn look_up(description: &str, locale: &Locale, zone: &TimeZone) -> Result<Arc<Prepared>, String> {
    if description.len() > SETTINGS_BYTES {
        return Err(format!("The options are over {SETTINGS_BYTES} bytes, which is the limit."));
    }
    let key = [description, locale.tag(), zone.iana_name().unwrap_or_default()].join("\n");
    if let Some(prepared) = KEPT.lock().get(&key) {
        return Ok(prepared.clone());
    }
    let (kind, settings) = description.split_once('\n').unwrap_or_default();
    let prepared = Arc::new(prepare(kind, settings, locale, zone)?);
    let mut kept = KEPT.lock();
    if kept.len() == KEPT_SERVICES {
        kept.clear();
    }
    kept.insert(key, prepared.clone());
    Ok(prepared)
}

fn prepare(kind: &str, settings: &str, phone_locale: &Locale, zone: &TimeZone) -> Result<Prepared, String> {
    let (tag, given): (Option<String>, Map<String, Value>) = from_json(settings)?;
    // "default" is no language, which has made it a common way to ask for the user's.
    let named = tag.filter(|tag| tag != "default").map(|tag| Locale::new(&tag)).transpose()?;
    let is_named = named.is_some();
    let mut locale = named.unwrap_or_else(|| phone_locale.clone());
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
        "ListFormat" => Box::new(ListFormat::new(&locale, &mut options)?),
        "Segmenter" => Box::new(Graphemes::new(&mut options)?),
        "Locale" => Box::new(LocaleInfo::new(&locale)?),
        "toLocaleLowerCase" | "toLocaleUpperCase" => {
            Box::new(LetterCase::new(&locale, kind == "toLocaleUpperCase"))
        }
        _ => {
            let calendar = calendars::choose(&locale, is_named, &mut options)?;
            Box::new(DateTimeFormat::new(Caller::named(kind)?, &locale, calendar, zone, &mut options)?)
        }
    };
    Ok(Prepared { service, resolved_options: options.finish()? })
}
