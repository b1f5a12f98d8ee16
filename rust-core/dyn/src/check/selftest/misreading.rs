//! Compares what is shown of the same entries in three tours: of the `present` version, of the new one with the
//! entries made in itself (`fresh`), and of the new one on the present one's data (`upgraded`).

use std::collections::{BTreeMap, BTreeSet, HashMap};

use graft_sandbox::exercise::tour::{Tour, View};

use super::figures::{self, is_in_number};

/// Units that measure the same, so that a number must change with them.
const UNITS: [&[&str]; 9] = [
    &["g", "kg", "lb", "oz", "st"],
    &["cm", "ft", "km", "m", "mi"],
    &["gal", "l", "ml", "oz"],
    &["°c", "°f"],
    &["h", "min", "s"],
    &["hours", "minutes", "seconds"],
    &["days", "weeks", "months", "years"],
    &["kcal", "kj"],
    &["$", "£", "¥", "€"],
];
/// Other spellings of one unit.
const SYNONYMS: [(&str, &str); 2] = [("lbs", "lb"), ("miles", "mi")];

/// A screen, and a line of its outline.
type Line<'a> = (&'a str, &'a str);

/// A line as it should read, and as it does on the present version's data.
pub struct Misreading {
    pub screen: String,
    pub right: String,
    /// None if nothing like it is there.
    pub wrong: Option<String>,
}

/// Takes tours of both versions on the same data.
pub fn of_same_data(present: &Tour, upgraded: &Tour) -> Option<Misreading> {
    let mut pairs = present.views.iter().filter_map(|old| {
        let new = upgraded.views.iter().find(|view| view.path == old.path)?;
        // Of a long list, each version may have rendered other rows.
        (!old.has_more_rows && !new.has_more_rows).then(|| [old, new].map(|view| lines_in(view).collect()))
    });
    of_units(present, upgraded)
        .or_else(|| pairs.find_map(|lines| of_labels(&lines).or_else(|| of_magnitude(&lines))))
}

/// A field that holds the same number as before, while its label names another unit.
fn of_labels([old, new]: &[BTreeSet<Line<'_>>; 2]) -> Option<Misreading> {
    let words = |line: &str| Vec::from_iter(line.split([' ', '(', ')']).map(str::to_lowercase));
    let holds_number = |(_, line): &&Line<'_>| {
        ["NumberField", "Stepper", "Slider"].iter().any(|widget| line.starts_with(widget))
            && line.contains(|it| ('1'..='9').contains(&it))
    };
    old.difference(new).filter(holds_number).find_map(|&(screen, right)| {
        let is_relabelled = |(_, line): &&Line<'_>| {
            let (was, now) = (words(right), words(line));
            was != now
                && was.len() == now.len()
                && was.iter().zip(&now).all(|(was, now)| was == now || are_akin(was, now))
        };
        let (_, wrong) = new.difference(old).filter(holds_number).find(is_relabelled)?;
        Some(Misreading { screen: screen.into(), right: right.into(), wrong: Some((*wrong).into()) })
    })
}

fn are_akin(one: &str, other: &str) -> bool {
    UNITS.iter().any(|kin| kin.contains(&one) && kin.contains(&other))
}

/// A line that has kept its words, while a number in it has grown or shrunk by a factor between units.
fn of_magnitude([old, new]: &[BTreeSet<Line<'_>>; 2]) -> Option<Misreading> {
    let mut added = HashMap::<_, Vec<_>>::new();
    new.difference(old).for_each(|line| added.entry(figures::without(line.1)).or_default().push(line.1));
    old.difference(new).find_map(|&(screen, right)| {
        let wrong =
            added.get(&figures::without(right))?.iter().find(|wrong| figures::are_rescaled(right, wrong))?;
        Some(Misreading { screen: screen.into(), right: right.into(), wrong: Some((*wrong).into()) })
    })
}

/// A number that has kept its value and changed its unit.
fn of_units(present: &Tour, upgraded: &Tour) -> Option<Misreading> {
    let (old, new) = (quantities(&lines_of(present)), quantities(&lines_of(upgraded)));
    let mut gone = old.iter().filter(|((unit, _), _)| new.keys().all(|(other, _)| other != unit));
    gone.find_map(|((unit, number), (_, right))| {
        let is_relabelled =
            |key: &&(&str, &str)| key.1 == *number && are_akin(unit, key.0) && !old.contains_key(*key);
        let (screen, wrong) = new[new.keys().find(is_relabelled)?];
        Some(Misreading { screen: screen.into(), right: (*right).into(), wrong: Some(wrong.into()) })
    })
}

/// The tours are `present`, `fresh` and `upgraded`.
pub fn of_tours(tours: [&Tour; 3]) -> Option<Misreading> {
    // A tour that ended early may have missed what another saw.
    let lines = tours[2].is_whole.then(|| tours.map(lines_of));
    lines.and_then(|lines| of_words(&lines).or_else(|| of_scale(&lines))).or_else(|| of_places(tours))
}

/// A line that both versions show at the end of one way, and that the new one shows elsewhere of the present one's data.
fn of_places([present, fresh, upgraded]: [&Tour; 3]) -> Option<Misreading> {
    fresh.views.iter().find_map(|view| {
        let [old, new] = [present, upgraded].map(|tour| tour.views.iter().find(|it| it.path == view.path));
        let (old, new) = old.zip(new)?;
        let right = view.lines.iter().find(|line| old.lines.contains(line) && !new.lines.contains(line))?;
        Some(Misreading { screen: view.screen.clone(), right: right.clone(), wrong: None })
    })
}

/// A word that both versions show of their own data, and that the new one shows less often of the present one's.
fn of_words([present, fresh, upgraded]: &[BTreeSet<Line<'_>>; 3]) -> Option<Misreading> {
    let [in_present, in_fresh, in_upgraded] = [present, fresh, upgraded].map(|lines| {
        let mut counts = HashMap::<_, usize>::new();
        lines.iter().flat_map(|line| words_of(*line)).for_each(|word| *counts.entry(word).or_default() += 1);
        counts
    });
    // In other units, the same number that is typed means something else.
    let units = |lines| BTreeSet::from_iter(quantities(lines).into_keys().map(|(unit, _)| unit));
    let counts_numbers = units(present).is_subset(&units(fresh)) || units(fresh).is_subset(&units(present));
    let is_lost = |word: [&str; 3]| {
        (counts_numbers || !word[2].contains(char::is_numeric))
            && in_present.get(&word).min(in_fresh.get(&word)) > in_upgraded.get(&word)
    };
    let candidates = fresh.difference(upgraded).filter(|line| words_of(**line).any(is_lost));
    // A row says more than the button that went with it.
    let &(screen, right) = candidates.min_by_key(|(_, line)| !line.starts_with("ListItem"))?;
    let words = BTreeSet::from_iter(words_of((screen, right)));
    let likeness = |line: &&Line<'_>| words_of(**line).filter(|word| words.contains(word)).count();
    let wrong = upgraded.difference(fresh).filter(|line| likeness(line) > 0).max_by_key(likeness);
    Some(Misreading {
        screen: screen.into(),
        right: right.into(),
        wrong: wrong.map(|(_, line)| (*line).into()),
    })
}

/// A line that has kept its numbers and changed its words, where the same entry made anew has other numbers.
fn of_scale([present, fresh, upgraded]: &[BTreeSet<Line<'_>>; 3]) -> Option<Misreading> {
    upgraded.difference(fresh).filter(|line| !present.contains(line)).find_map(|&(screen, wrong)| {
        present
            .difference(upgraded)
            .find(|(place, old)| *place == screen && figures::of(old) == figures::of(wrong))?;
        let is_its_like = |(place, right): &&Line<'_>| {
            *place == screen
                && figures::without(right) == figures::without(wrong)
                && figures::are_rescaled(right, wrong)
        };
        let (_, right) = fresh.difference(upgraded).find(is_its_like)?;
        Some(Misreading { screen: screen.into(), right: (*right).into(), wrong: Some(wrong.into()) })
    })
}

fn lines_of(tour: &Tour) -> BTreeSet<Line<'_>> {
    tour.views.iter().flat_map(lines_in).collect()
}

fn lines_in(view: &View) -> impl Iterator<Item = Line<'_>> {
    view.lines.iter().map(|line| (view.screen.as_str(), line.as_str()))
}

/// Each word of a line, with its screen and its widget.
fn words_of<'a>((screen, line): Line<'a>) -> impl Iterator<Item = [&'a str; 3]> {
    let (widget, text) = line.split_once(": ").unwrap_or_default();
    let words = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
    words.map(move |word| [screen, widget, word])
}

/// Each unit with a number that stands beside it, and their line. Zero is the same in any unit.
fn quantities<'a>(lines: &BTreeSet<Line<'a>>) -> BTreeMap<(&'static str, &'a str), Line<'a>> {
    let unit = |text: &str| {
        let text = SYNONYMS.iter().find(|(long, _)| *long == text).map_or(text, |(_, short)| short);
        UNITS.into_iter().flatten().copied().find(|unit| unit.eq_ignore_ascii_case(text))
    };
    let mut quantities = BTreeMap::new();
    for line @ (_, text) in lines {
        let mut rest = *text;
        while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
            let (before, from_number) = rest.split_at(start);
            let number;
            (number, rest) =
                from_number.split_at(from_number.find(|it| !is_in_number(it)).unwrap_or(from_number.len()));
            let after = rest.trim_start().split(|it: char| it.is_whitespace() || ",.;)/".contains(it)).next();
            let sign = before.rsplit([' ', '-']).next().filter(|it| !it.contains(char::is_alphabetic));
            let unit = after.and_then(unit).or(sign.and_then(unit));
            quantities.extend(
                unit.filter(|_| number.contains(|it| ('1'..='9').contains(&it)))
                    .map(|unit| ((unit, number), *line)),
            );
        }
    }
    quantities
}
