//! CLDR's data, read directly where ICU4X's formatters do not offer what `Intl` does.

use std::fmt::Display;

use icu_decimal::DecimalFormatterPreferences;
use icu_decimal::provider::{Baked, DecimalSymbolsV1};
use icu_provider::prelude::{
    DataIdentifierBorrowed, DataMarker, DataMarkerAttributes, DataPayload, DataProvider, DataRequest,
};

use crate::Locale;

pub fn load<M: DataMarker>(
    provider: &impl DataProvider<M>,
    locale: &Locale,
    attributes: &str,
) -> Result<DataPayload<M>, String> {
    let locale = M::INFO.make_locale(DecimalFormatterPreferences::from(&locale.icu).locale_preferences);
    let attributes = DataMarkerAttributes::try_from_str(attributes).map_err(|_| unavailable(attributes))?;
    let id = DataIdentifierBorrowed::for_marker_attributes_and_locale(attributes, &locale);
    let mut request = DataRequest { id, ..DataRequest::default() };
    request.metadata.silent = true;
    provider.load(request).map(|response| response.payload).map_err(unavailable)
}

pub fn numbering_system(locale: &Locale) -> Result<String, String> {
    if let Some(chosen) = DecimalFormatterPreferences::from(&locale.icu).numbering_system {
        return Ok(chosen.as_str().to_owned());
    }
    let symbols = load::<DecimalSymbolsV1>(&Baked, locale, "")?;
    Ok(symbols.get().strings.numsys().to_owned())
}

pub fn unavailable(cause: impl Display) -> String {
    format!("Graft cannot format this: {cause}")
}
