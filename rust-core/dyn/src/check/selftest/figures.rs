//! Numbers as a screen shows them, in a locale that is not known.

/// From cents to euros, and from grams to kilograms.
const FACTORS: [f64; 2] = [100.0, 1000.0];

pub fn is_in_number(character: char) -> bool {
    character.is_ascii_digit() || character == '.' || character == ','
}

/// Whether two lines have the same numbers, but for some that differ by one of the `FACTORS`.
pub fn are_rescaled(one: &str, other: &str) -> bool {
    let (one, other) = (of(one), of(other));
    let mut changed = one.iter().zip(&other).filter(|(one, other)| !differ_by(1.0, one, other)).peekable();
    one.len() == other.len()
        && changed.peek().is_some()
        && changed.all(|(one, other)| {
            FACTORS.iter().any(|it| differ_by(*it, one, other) || differ_by(*it, other, one))
        })
}

/// The words of a line.
pub fn without(line: &str) -> String {
    line.replace(is_in_number, "")
}

pub fn of(line: &str) -> Vec<&str> {
    let figures = line.split(|it| !is_in_number(it)).map(|it| it.trim_matches(['.', ',']));
    figures.filter(|it| !it.is_empty()).collect()
}

fn differ_by(factor: f64, small: &str, large: &str) -> bool {
    let is_close = |small: f64, large: f64| (small * factor - large).abs() <= large * 1e-9;
    (factor == 1.0 && small == large)
        || readings(small).any(|small| readings(large).any(|large| is_close(small, large)))
}

/// With a decimal point, and with a decimal comma.
fn readings(figure: &str) -> impl Iterator<Item = f64> {
    [('.', ','), (',', '.')].into_iter().filter_map(|(decimal, group)| {
        let (whole, fraction) = figure.split_once(decimal).unwrap_or((figure, "0"));
        let is_grouped_well = whole.split(group).skip(1).all(|digits| digits.len() == 3);
        format!("{}.{fraction}", whole.replace(group, "")).parse().ok().filter(|_| is_grouped_well)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_factor_is_told_from_another_way_to_write_the_number() {
        assert!(are_rescaled("2 at €32.00.", "2 at €0.32."));
        assert!(are_rescaled("62.000 im Jahr", "62.000.000 im Jahr"));
        for (one, other) in
            [("32", "32.00"), ("1500", "1.500"), ("1,5", "1.5"), ("0", "0.00"), ("1 of 2", "100 of 3")]
        {
            assert!(!are_rescaled(one, other), "{one}");
        }
    }
}
