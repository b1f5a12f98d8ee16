//! An index: a collection's rows in an order, each with what a query must know to choose it.

use graft_web::{Locale, TextOrder, fold};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

/// An entry's key begins with so many bytes, which stand for its group.
pub const GROUP_BYTES: usize = 16;
/// Texts that agree this far sort as equals.
const SORTED_BYTES: usize = 256;

/// What an index holds. Queries that differ only in their values have the same shape.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub prefix: String,
    pub(super) locale: String,
    /// Rows that agree in these fields are one group, and stand together.
    pub(super) grouped: Vec<String>,
    /// Within a group, rows are ordered by this field and then by id.
    pub(super) order: Option<String>,
    pub(super) carried: Vec<String>,
    pub(super) is_searched: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct IndexEntry {
    pub key: Vec<u8>,
    pub id: String,
    /// The values of the carried fields, as a JSON array.
    pub carried: String,
    /// All its text, folded for searching.
    pub text: String,
}

impl IndexEntry {
    pub fn group(&self) -> &[u8] {
        &self.key[..GROUP_BYTES]
    }

    pub(super) fn carried_values(&self) -> Vec<Value> {
        serde_json::from_str(&self.carried).unwrap_or_default()
    }
}

/// The entries whose keys are from one on and before another.
pub struct Span {
    pub from: Vec<u8>,
    pub to: Vec<u8>,
    pub reverse: bool,
}

/// Entries in the order of their keys. An error is the host's failure, in plain words.
pub trait Index: Send {
    /// False once it has given way to others, or the data has changed without it.
    fn is_kept(&self) -> bool;
    fn count(&self, group: &[u8]) -> Result<usize, String>;
    /// Visits entries until `visit` returns false.
    fn scan(&self, span: &Span, visit: &mut dyn FnMut(&IndexEntry) -> bool) -> Result<(), String>;
}

/// Makes the entries of one shape.
pub struct Indexer {
    pub shape: Shape,
    text_order: TextOrder,
}

impl Indexer {
    pub fn new(shape: Shape) -> Result<Self, String> {
        Ok(Self { text_order: TextOrder::of(&Locale::new(&shape.locale).unwrap_or_default())?, shape })
    }

    /// None unless that key and its JSON are a row of the collection.
    pub fn entry(&self, key: &str, json: &str) -> Option<IndexEntry> {
        let Shape { prefix, grouped, order, carried, is_searched, .. } = &self.shape;
        let id = key.strip_prefix(prefix)?;
        let mut row: Map<String, Value> = serde_json::from_str(json).ok()?;
        row.remove("id");
        let mut text = String::new();
        if *is_searched {
            row.values().for_each(|value| fold_texts(value, &mut text));
        }
        row.insert("id".into(), id.into());
        let field = |name: &String| row.get(name).unwrap_or(&Value::Null);
        let mut key = group_of(grouped.iter().map(field));
        if let Some(order) = order {
            key.extend(self.sort_key(field(order)));
        }
        key.extend(id.as_bytes());
        let carried = if carried.is_empty() {
            String::new()
        } else {
            Value::from_iter(carried.iter().map(field).cloned()).to_string()
        };
        Some(IndexEntry { key, id: id.into(), carried, text })
    }

    /// Bytes that sort as the value does. The first tells its type, and none is the beginning of another.
    pub(super) fn sort_key(&self, value: &Value) -> Vec<u8> {
        match value {
            Value::Null | Value::Bool(false) => vec![1, 0],
            Value::Bool(true) => vec![1, 1],
            Value::Number(number) => {
                let bits = (number.as_f64().unwrap_or_default() + 0.0).to_bits();
                let ordered = if bits >> 63 == 1 { !bits } else { bits | 1 << 63 };
                [&[2][..], &ordered.to_be_bytes()].concat()
            }
            Value::String(text) => {
                let mut key = vec![3];
                self.text_order.write_key(&text[..text.floor_char_boundary(SORTED_BYTES)], &mut key);
                key.push(0);
                key
            }
            Value::Array(_) | Value::Object(_) => vec![4],
        }
    }
}

/// The same bytes for values that a query takes as equal. A field that was added later is missing in older rows,
/// which then count as `false`.
pub(super) fn group_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Vec<u8> {
    let mut hash = Sha256::new();
    for value in values {
        match value {
            Value::Null | Value::Bool(false) => hash.update("\0"),
            Value::Number(number) => hash.update(format!("{}\0", number.as_f64().unwrap_or_default() + 0.0)),
            other => hash.update(format!("{other}\0")),
        }
    }
    hash.finalize()[..GROUP_BYTES].to_vec()
}

fn fold_texts(value: &Value, folded: &mut String) {
    match value {
        Value::String(text) => {
            fold(text, folded);
            folded.push('\n');
        }
        Value::Array(items) => items.iter().for_each(|item| fold_texts(item, folded)),
        Value::Object(fields) => fields.values().for_each(|field| fold_texts(field, folded)),
        _ => {}
    }
}
