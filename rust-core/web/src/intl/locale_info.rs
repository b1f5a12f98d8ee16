//! `Intl.Locale`: a tag's parts, and its week.

use icu_calendar::week::WeekInformation;
use icu_locale_core::extensions::unicode::key;
use jiff::tz::TimeZone;
use serde_json::json;

use super::Service;
use super::data::unavailable;
use super::parts::{LITERAL, Parts};
use crate::Locale;

/// As JSON.
pub struct LocaleInfo(String);

impl LocaleInfo {
    pub fn new(locale: &Locale) -> Result<Self, String> {
        let week = WeekInformation::try_new((&locale.icu).into()).map_err(unavailable)?;
        let mut weekend = Vec::from_iter(week.weekend().map(|day| day as u8));
        weekend.sort_unstable();
        let id = &locale.icu.id;
        let mut info = json!({
            "tag": locale.tag(),
            "baseName": id.to_string(),
            "language": id.language.as_str(),
            "week": { "firstDay": week.first_weekday as u8, "weekend": weekend },
        });
        let optional = [
            ("script", id.script.map(|script| script.to_string())),
            ("region", id.region.map(|region| region.to_string())),
            ("hourCycle", locale.icu.extensions.unicode.keywords.get(&key!("hc")).map(ToString::to_string)),
        ];
        for (name, value) in optional.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            info[name] = value.into();
        }
        Ok(Self(info.to_string()))
    }
}

impl Service for LocaleInfo {
    fn apply(&self, _: &str, _: &TimeZone) -> Result<Parts, String> {
        Ok(Parts::single(LITERAL, &self.0))
    }
}
