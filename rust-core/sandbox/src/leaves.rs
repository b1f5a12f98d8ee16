//! The single values in an app's stored JSON, and small changes to them.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use crate::store::Writes;

const DAY_MS: f64 = 86_400_000.0;
/// How many of a column are searched for other values to try.
const MAX_OTHERS: usize = 20;

/// A text, a number or a `true`. Zero, `false` and empty text are what a missing value reads as, and so tell nothing.
#[derive(Debug, Clone, PartialEq)]
pub struct Leaf {
    pub key: String,
    /// A JSON pointer into the key's value.
    pub pointer: String,
    pub value: Value,
}

impl Leaf {
    /// Its value, with a number and its digits as the same.
    pub fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }

    /// The same for one field of all the records in a list, or under keys that hold a number.
    pub fn column(&self) -> String {
        let parts = [self.key.as_str()].into_iter().chain(self.pointer.split('/').skip(1));
        let has_digit = |text: &str| text.contains(|it: char| it.is_ascii_digit());
        parts
            .map(|part| match part.split_once(':') {
                _ if !has_digit(part) => part.into(),
                Some((collection, _)) if !has_digit(collection) => format!("{collection}:#"),
                _ => "#".to_owned(),
            })
            .collect::<Vec<_>>()
            .join("/")
    }

    /// An id or the number of a format is the code's own, and a migration may replace it.
    pub fn is_bookkeeping(&self) -> bool {
        let name = self.pointer.rsplit_once('/').map_or(self.key.as_str(), |(_, name)| name).to_lowercase();
        let is_near_top = self.pointer.matches('/').count() <= 1;
        name == "id" || (is_near_top && (name.ends_with("version") || name == "schema" || name == "v"))
    }

    /// Values that code which reads this one would tell from it, yet treat alike. None stands for leaving it out.
    pub fn variants(&self, column: &[&Leaf]) -> Vec<Option<Value>> {
        let mut variants = match &self.value {
            Value::Number(number) => {
                let number = number.as_f64().unwrap_or_default();
                // Code may round, and a time must stay in its season.
                let larger = if number > 1e11 { number + DAY_MS } else { number * 2.0 + 60.0 };
                vec![Some((number + 1.0).into()), Some(larger.into())]
            }
            Value::String(text) => {
                let digits: Vec<usize> =
                    text.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at).collect();
                // The eighth digit of a time is its day.
                let bumped = [digits.last(), digits.get(7)].into_iter().flatten().map(|at| bump(text, *at));
                // A letter before a date would move it past any cut-off.
                let prefixed = (digits.first() != Some(&0)).then(|| format!("x{text}"));
                bumped.chain(prefixed).map(|text| Some(text.into())).collect()
            }
            _ => vec![Some(false.into()), None],
        };
        // Code that maps a few known words to others can only be shown another of them.
        if self.value.as_str().is_some_and(|text| !text.contains(|it: char| it.is_ascii_digit())) {
            let mut others: Vec<&Value> = Vec::new();
            for other in column.iter().map(|leaf| &leaf.value).filter(|other| **other != self.value) {
                others.extend((others.len() < 2 && !others.contains(&other)).then_some(other));
            }
            variants.extend(others.into_iter().cloned().map(Some));
        }
        variants
    }

    /// `json`, which holds this leaf, with a variant in its place.
    pub fn replaced_in(&self, json: &str, variant: Option<Value>) -> Option<String> {
        let mut whole: Value = serde_json::from_str(json).ok()?;
        match variant {
            Some(variant) => *whole.pointer_mut(&self.pointer)? = variant,
            None => {
                let (parent, name) = self.pointer.rsplit_once('/')?;
                let name = name.replace("~1", "/").replace("~0", "~");
                whole.pointer_mut(parent)?.as_object_mut()?.shift_remove(&name);
            }
        }
        Some(whole.to_string())
    }
}

fn bump(text: &str, digit_at: usize) -> String {
    let digit = text.as_bytes()[digit_at] - b'0';
    format!(
        "{}{}{}",
        &text[..digit_at],
        if digit <= 1 { digit + 1 } else { digit - 1 },
        &text[digit_at + 1..]
    )
}

/// The keys that hold these leaves, with that one of its variants in the place of each.
pub fn varied(data: &Writes, leaves: &[Leaf], variant: usize) -> Writes {
    let column = Vec::from_iter(leaves.iter().take(MAX_OTHERS));
    replaced(data, leaves, |leaf| {
        let variants = Vec::from_iter(leaf.variants(&column).into_iter().flatten());
        variants.get(variant).or(variants.first()).cloned()
    })
}

/// The keys that hold these leaves, with another value in the place of each.
pub fn replaced(data: &Writes, leaves: &[Leaf], value_for: impl Fn(&Leaf) -> Option<Value>) -> Writes {
    let vary = |of_a_key: &[Leaf]| {
        let key = &of_a_key.first()?.key;
        let mut whole: Value = serde_json::from_str(data.get(key)?.as_deref()?).ok()?;
        for leaf in of_a_key {
            *whole.pointer_mut(&leaf.pointer)? = value_for(leaf)?;
        }
        Some((key.clone(), Some(whole.to_string())))
    };
    leaves.chunk_by(|one, other| one.key == other.key).filter_map(vary).collect()
}

/// Whether both are fields of one object.
pub fn are_in_one_record(one: &Leaf, other: &Leaf) -> bool {
    let record = |leaf: &Leaf| leaf.pointer.rfind('/').map(|end| leaf.pointer[..end].to_owned());
    one.key == other.key && record(one) == record(other)
}

/// The fields of the object that holds this leaf, by name, each with the first leaf in it. None if it stands alone or in a list.
pub fn fields_beside<'a>(member: &Leaf, leaves: &'a [Leaf]) -> BTreeMap<&'a str, &'a Leaf> {
    let record = member.pointer.rsplit_once('/').filter(|(_, name)| name.parse::<usize>().is_err());
    let field = |leaf: &'a Leaf| {
        let within = leaf.pointer.strip_prefix(record?.0)?.strip_prefix('/')?;
        Some((within.split('/').next()?, leaf)).filter(|_| leaf.key == member.key)
    };
    leaves.iter().rev().filter_map(field).collect()
}

/// How many leaves the field of that name has, in the object that holds `member`.
pub fn count_in(member: &Leaf, field: &str, leaves: &[Leaf]) -> usize {
    let record = member.pointer.rsplit_once('/').unwrap_or_default().0;
    let (whole, part) = (format!("{record}/{field}"), format!("{record}/{field}/"));
    leaves
        .iter()
        .filter(|it| it.key == member.key && (it.pointer == whole || it.pointer.starts_with(&part)))
        .count()
}

pub fn of(data: &Writes) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    for (key, json) in data {
        let value = json.as_deref().and_then(|json| serde_json::from_str(json).ok());
        collect(key, String::new(), value.unwrap_or_default(), &mut leaves);
    }
    leaves
}

fn collect(key: &str, pointer: String, value: Value, leaves: &mut Vec<Leaf>) {
    match value {
        Value::Array(items) => {
            (0..)
                .zip(items)
                .for_each(|(index, item): (u32, _)| collect(key, format!("{pointer}/{index}"), item, leaves));
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                collect(
                    key,
                    format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1")),
                    field,
                    leaves,
                );
            }
        }
        Value::Null | Value::Bool(false) => {}
        value if value == "" || value.as_f64() == Some(0.0) => {}
        value => leaves.push(Leaf { key: key.into(), pointer, value }),
    }
}

/// How often each value stands among them.
pub fn tally<'a>(leaves: impl IntoIterator<Item = &'a Leaf>) -> HashMap<String, usize> {
    let mut tally = HashMap::new();
    leaves.into_iter().for_each(|leaf| *tally.entry(leaf.text()).or_default() += 1);
    tally
}
