//! A currency's symbol, its place beside the number, and its usual digits.

use icu_experimental::dimension::currency::CurrencyType;
use icu_experimental::dimension::provider::currency::essentials::CurrencyEssentialsV1;
use icu_experimental::dimension::provider::currency::fractions::CurrencyFractionsV1;
use icu_experimental::dimension::provider::currency::symbols::CurrencySymbolsV1;
use icu_experimental::provider::Baked;
use icu_pattern::{DoublePlaceholderKey, DoublePlaceholderPattern, PatternItem};
use icu_provider::{DataProvider, DataRequest};

use super::data::{load, unavailable};
use super::digits::Precision;
use super::number::{Frame, NUMBER};
use super::options::Options;
use super::parts::{LITERAL, Parts};
use crate::Locale;

pub struct Currency {
    id: CurrencyType,
    display: &'static str,
    is_accounting: bool,
}

impl Currency {
    pub fn take(options: &mut Options) -> Result<Option<Self>, String> {
        // The currencies' names in every language would add over 2 MB to the app.
        let display =
            options.choice("currencyDisplay", &["symbol", "narrowSymbol", "code"])?.unwrap_or("symbol");
        let is_accounting =
            options.choice("currencySign", &["standard", "accounting"])? == Some("accounting");
        let Some(code) = options.text("currency")? else { return Ok(None) };
        let id = CurrencyType::try_from_str(&code)
            .map_err(|_| format!("\"{code}\" is not a currency code. One looks like \"USD\"."))?;
        options.resolve("currency", id.iso_code().as_str());
        Ok(Some(Self { id, display, is_accounting }))
    }

    pub fn precision(&self) -> Result<Precision, String> {
        let fractions =
            DataProvider::<CurrencyFractionsV1>::load(&Baked, DataRequest::default()).map_err(unavailable)?;
        let digits = i16::from(fractions.payload.get().resolve(self.id).digits);
        Ok(Precision::Fraction(digits, digits))
    }

    pub fn frame(&self, locale: &Locale) -> Result<Frame, String> {
        let code = self.id.iso_code();
        let find = |suffix: &str| load::<CurrencySymbolsV1>(&Baked, locale, &format!("{code}{suffix}")).ok();
        let found = match self.display {
            "narrowSymbol" => find("n").or_else(|| find("")),
            "symbol" => find(""),
            _ => None,
        };
        // A letter is kept apart from the digits, where a sign such as $ is not.
        let (symbol, letter_first, letter_last) = match &found {
            Some(found) => {
                (found.get().as_str(), found.get().starts_with_letter(), found.get().ends_with_letter())
            }
            None => (code.as_str(), true, true),
        };
        let essentials = load::<CurrencyEssentialsV1>(&Baked, locale, "")?;
        let patterns = essentials.get();
        let (positive, negative) = if self.is_accounting {
            (
                patterns.get_positive_accounting(letter_first, letter_last),
                patterns.get_negative_accounting(letter_first, letter_last),
            )
        } else {
            (
                patterns.get_positive(letter_first, letter_last),
                patterns.get_negative(letter_first, letter_last),
            )
        };
        Ok(Frame {
            positive: fill(positive, symbol),
            negative: negative.map(|pattern| fill(pattern, symbol)),
        })
    }
}

fn fill(pattern: &DoublePlaceholderPattern, symbol: &str) -> Parts {
    let mut frame = Parts::default();
    for item in pattern.iter() {
        match item {
            PatternItem::Placeholder(DoublePlaceholderKey::Place0) => frame.push(NUMBER, "#"),
            PatternItem::Placeholder(_) => frame.push("currency", symbol),
            PatternItem::Literal(text) => frame.push(LITERAL, text),
        }
    }
    frame
}
