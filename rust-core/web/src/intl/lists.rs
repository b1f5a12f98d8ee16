//! `Intl.ListFormat`.

use icu_list::ListFormatter;
use icu_list::options::{ListFormatterOptions, ListLength};
use jiff::tz::TimeZone;

use super::Service;
use super::data::unavailable;
use super::options::Options;
use super::parts::Parts;
use crate::{Locale, from_json};

pub struct ListFormat(ListFormatter);

impl ListFormat {
    pub fn new(locale: &Locale, options: &mut Options) -> Result<Self, String> {
        let construct = match options.choice_or_first("type", &["conjunction", "disjunction", "unit"])? {
            "disjunction" => ListFormatter::try_new_or,
            "unit" => ListFormatter::try_new_unit,
            _ => ListFormatter::try_new_and,
        };
        let length = match options.choice_or_first("style", &["long", "short", "narrow"])? {
            "short" => ListLength::Short,
            "narrow" => ListLength::Narrow,
            _ => ListLength::Wide,
        };
        construct((&locale.icu).into(), ListFormatterOptions::default().with_length(length))
            .map(Self)
            .map_err(unavailable)
    }
}

impl Service for ListFormat {
    /// Takes the items as JSON.
    fn apply(&self, items: &str, _: &TimeZone) -> Result<Parts, String> {
        let items: Vec<String> = from_json(items)?;
        Ok(Parts::of(&self.0.format(items.iter())))
    }
}
