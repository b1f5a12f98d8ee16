//! How many digits of a number are shown, and how it is rounded to them.

use fixed_decimal::{Decimal, SignedRoundingMode, UnsignedRoundingMode};

use super::options::Options;

const NUMBER_BYTES: usize = 1_000;
const ROUNDING_MODES: [&str; 9] =
    ["halfExpand", "ceil", "floor", "expand", "trunc", "halfCeil", "halfFloor", "halfTrunc", "halfEven"];

#[derive(Clone, Copy)]
pub enum Precision {
    /// The least and the most digits.
    Fraction(i16, i16),
    Significant(i16, i16),
    /// Whole numbers, but at least two significant digits.
    Compact,
}

pub struct Digits {
    least_integer: i16,
    precision: Precision,
    mode: SignedRoundingMode,
    strips_zero_fraction: bool,
}

impl Digits {
    pub fn new(options: &mut Options, usual: Precision) -> Result<Self, String> {
        let least_integer = options.integer("minimumIntegerDigits", 1..=21)?.unwrap_or(1);
        options.resolve("minimumIntegerDigits", least_integer);
        options.choice_or_first("roundingPriority", &["auto"])?;
        let mode = match options.choice_or_first("roundingMode", &ROUNDING_MODES)? {
            "ceil" => SignedRoundingMode::Ceil,
            "floor" => SignedRoundingMode::Floor,
            "halfCeil" => SignedRoundingMode::HalfCeil,
            "halfFloor" => SignedRoundingMode::HalfFloor,
            "expand" => SignedRoundingMode::Unsigned(UnsignedRoundingMode::Expand),
            "trunc" => SignedRoundingMode::Unsigned(UnsignedRoundingMode::Trunc),
            "halfTrunc" => SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfTrunc),
            "halfEven" => SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfEven),
            _ => SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand),
        };
        let trailing_zeros = options.choice_or_first("trailingZeroDisplay", &["auto", "stripIfInteger"])?;
        let precision = precision(options, usual)?;
        Ok(Self { least_integer, precision, mode, strips_zero_fraction: trailing_zeros == "stripIfInteger" })
    }

    pub fn round(&self, mut number: Decimal) -> Decimal {
        let magnitude = number.absolute.nonzero_magnitude_start();
        let last_kept = match self.precision {
            Precision::Fraction(_, most) => -most,
            Precision::Significant(_, most) => magnitude - most + 1,
            Precision::Compact => (magnitude - 1).min(0),
        };
        number.round_with_mode(last_kept, self.mode);

        let digits = &mut number.absolute;
        digits.trim_start();
        digits.trim_end();
        let last_shown = match self.precision {
            Precision::Fraction(least, _) => -least,
            Precision::Significant(least, _) => digits.nonzero_magnitude_start() - least + 1,
            Precision::Compact => 0,
        };
        digits.pad_end(last_shown);
        digits.pad_start(self.least_integer);
        if self.strips_zero_fraction {
            digits.trim_end_if_integer();
        }
        number
    }
}

fn precision(options: &mut Options, usual: Precision) -> Result<Precision, String> {
    let significant = (
        options.integer("minimumSignificantDigits", 1..=21)?,
        options.integer("maximumSignificantDigits", 1..=21)?,
    );
    let fraction = (
        options.integer("minimumFractionDigits", 0..=100)?,
        options.integer("maximumFractionDigits", 0..=100)?,
    );
    let precision = match (significant, fraction, usual) {
        ((None, None), (None, None), _) => usual,
        ((None, None), (least, most), Precision::Fraction(usual_least, usual_most)) => {
            let least = least.unwrap_or(usual_least.min(most.unwrap_or(usual_least)));
            Precision::Fraction(least, most.unwrap_or(usual_most.max(least)))
        }
        ((None, None), (least, most), _) => {
            let least = least.unwrap_or(0);
            Precision::Fraction(least, most.unwrap_or(least.max(3)))
        }
        ((least, most), _, _) => Precision::Significant(least.unwrap_or(1), most.unwrap_or(21)),
    };
    let (name, least, most) = match precision {
        Precision::Fraction(least, most) => ("FractionDigits", least, most),
        Precision::Significant(least, most) => ("SignificantDigits", least, most),
        Precision::Compact => return Ok(precision),
    };
    if least > most {
        return Err(format!("The option minimum{name} is more than maximum{name}."));
    }
    options.resolve(&format!("minimum{name}"), least);
    options.resolve(&format!("maximum{name}"), most);
    Ok(precision)
}

/// Reads a number or a BigInt as JavaScript writes it; none if it is infinite or NaN.
pub fn read_finite(text: &str) -> Result<Option<Decimal>, String> {
    if text.len() > NUMBER_BYTES {
        return Err(format!("The number has over {NUMBER_BYTES} digits, which is the limit."));
    }
    if !text.contains(['e', 'E']) {
        return Ok(Decimal::try_from_str(text).ok());
    }
    // Passing through `f64` bounds the exponent, and writes it out.
    Ok(text.parse::<f64>().ok().and_then(|number| Decimal::try_from_str(&number.to_string()).ok()))
}
