//! The units of `Intl.NumberFormat`.

use fixed_decimal::Decimal;
use icu_experimental::dimension::provider::units::categorized_display_names::{
    UnitsNamesDurationCoreV1, UnitsNamesDurationExtendedV1, UnitsNamesDurationOutlierV1,
    UnitsNamesLengthCoreV1, UnitsNamesLengthExtendedV1, UnitsNamesMassCoreV1, UnitsNamesMassExtendedV1,
    UnitsNamesVolumeCoreV1, UnitsNamesVolumeExtendedV1,
};
use icu_experimental::dimension::provider::units::display_names::UnitsDisplayNames;
use icu_experimental::provider::Baked;
use icu_pattern::PatternItem;
use icu_plurals::PluralRules;
use icu_provider::marker::ErasedMarker;
use icu_provider::{DataMarker, DataPayload, DataProvider};

use super::data::{load, unavailable};
use super::number::NUMBER;
use super::options::Options;
use super::parts::{LITERAL, Parts};
use crate::{Locale, type_error};

type Names = DataPayload<ErasedMarker<UnitsDisplayNames<'static>>>;

/// Units whose names ICU4X lacks, or has only among megabytes of rare ones. Each symbol is as English writes it.
const SYMBOLS: [(&str, &str); 17] = [
    ("celsius", "°C"),
    ("fahrenheit", "°F"),
    ("degree", "°"),
    ("percent", "%"),
    ("millimeter", " mm"),
    ("yard", " yd"),
    ("milliliter", " mL"),
    ("liter", " L"),
    ("hectare", " ha"),
    ("byte", " B"),
    ("kilobyte", " kB"),
    ("megabyte", " MB"),
    ("gigabyte", " GB"),
    ("terabyte", " TB"),
    ("kilometer-per-hour", " km/h"),
    ("mile-per-hour", " mph"),
    ("meter-per-second", " m/s"),
];

pub enum Unit {
    Named(Names, Box<PluralRules>),
    Symbol(&'static str),
}

impl Unit {
    /// The unit, if the style calls for one.
    pub fn take(locale: &Locale, is_wanted: bool, options: &mut Options) -> Result<Option<Self>, String> {
        let (unit, width) =
            (options.text("unit")?, options.choice("unitDisplay", &["short", "narrow", "long"])?);
        if !is_wanted {
            return Ok(None);
        }
        let (unit, width) = (
            unit.ok_or_else(|| type_error("The style \"unit\" needs the option unit."))?,
            width.unwrap_or("short"),
        );
        if let Some(names) = names(locale, &format!("{width}-{unit}")) {
            let rules = PluralRules::try_new_cardinal((&locale.icu).into()).map_err(unavailable)?;
            return Ok(Some(Self::Named(names, Box::new(rules))));
        }
        match SYMBOLS.iter().find(|(name, _)| *name == unit) {
            Some((_, symbol)) if width == "narrow" => Ok(Some(Self::Symbol(symbol.trim_start()))),
            Some((_, symbol)) if width == "short" => Ok(Some(Self::Symbol(symbol))),
            Some(_) => Err(format!("Graft has only a symbol for the unit {unit}. Leave out unitDisplay.")),
            None => Err(format!("Graft does not support the unit \"{unit:.40}\".")),
        }
    }

    /// What stands around that number.
    pub fn frame(&self, number: &Decimal) -> Parts {
        let mut frame = Parts::default();
        match self {
            Self::Named(names, rules) => {
                for item in names.get().get(number.into(), rules).iter() {
                    match item {
                        PatternItem::Placeholder(_) => frame.push(NUMBER, "#"),
                        PatternItem::Literal(text) => frame.push(LITERAL, text),
                    }
                }
            }
            Self::Symbol(symbol) => {
                frame.push(NUMBER, "#");
                frame.push(LITERAL, symbol);
            }
        }
        frame.naming_literals("unit")
    }
}

fn names(locale: &Locale, attributes: &str) -> Option<Names> {
    fn find<M>(locale: &Locale, attributes: &str) -> Option<Names>
    where
        M: DataMarker<DataStruct = UnitsDisplayNames<'static>>,
        Baked: DataProvider<M>,
    {
        load::<M>(&Baked, locale, attributes).ok().map(DataPayload::cast)
    }
    let tables = [
        find::<UnitsNamesLengthCoreV1>,
        find::<UnitsNamesMassCoreV1>,
        find::<UnitsNamesVolumeCoreV1>,
        find::<UnitsNamesDurationCoreV1>,
        find::<UnitsNamesLengthExtendedV1>,
        find::<UnitsNamesMassExtendedV1>,
        find::<UnitsNamesVolumeExtendedV1>,
        find::<UnitsNamesDurationExtendedV1>,
        find::<UnitsNamesDurationOutlierV1>,
    ];
    tables.into_iter().find_map(|find| find(locale, attributes))
}
