//! Queries of collections. A collection is the objects that an app stores under one prefix of keys.
//!
//! Each query is answered from an index of its shape. The database keeps those of large collections, and a
//! [view](view::View) lays over one what the step has written.

mod index;
mod query;
mod view;

use serde::Deserialize;
use serde_json::Value;

pub use self::index::{GROUP_BYTES, Index, IndexEntry, Indexer, Shape, Span};
use self::query::{Plan, Query};
pub(crate) use self::view::{View, Views};
use crate::Locale;
use crate::limits::MEMORY;
use crate::store::{Store, StoreError};

#[derive(Deserialize)]
pub(crate) struct Request {
    /// What the keys of its rows begin with.
    pub prefix: String,
    #[serde(default)]
    query: Query,
    want: Want,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Want {
    Count,
    Sum(String),
    /// So many rows from an offset on, after the count of all.
    Page(usize, usize),
    Ids,
    /// The rows with these ids, whatever the query.
    Rows(Vec<String>),
}

impl Request {
    /// The answer, as JSON.
    pub fn answer(&self, store: &mut Store, locale: &Locale) -> Result<String, StoreError> {
        let summed = match &self.want {
            Want::Rows(ids) => return self.rows(store, ids),
            Want::Sum(field) => Some(field.as_str()),
            _ => None,
        };
        let is_ordered = matches!(self.want, Want::Page(..) | Want::Ids);
        let plan = self.query.plan(&self.prefix, locale, is_ordered, summed).map_err(StoreError::Limit)?;
        match self.want {
            Want::Page(offset, count) => {
                let (total, ids) = select(store, &plan, offset, count)?;
                Ok(format!("[{total},{}]", self.rows(store, &ids)?))
            }
            Want::Ids => Ok(Value::from(select(store, &plan, 0, usize::MAX)?.1).to_string()),
            Want::Sum(ref field) => sum(store, &plan, field),
            _ => Ok(select(store, &plan, 0, 0)?.0.to_string()),
        }
    }

    /// Gives `[[id, row], …]`, with null for a row that is gone.
    fn rows(&self, store: &Store, ids: &[String]) -> Result<String, StoreError> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for id in ids {
            let row = store.get(&format!("{}{id}", self.prefix))?.unwrap_or_else(|| "null".into());
            bytes += row.len();
            if bytes > MEMORY {
                return Err(StoreError::Limit("These rows are larger than a sandbox's memory.".into()));
            }
            rows.push(format!("[{},{row}]", Value::from(id.as_str())));
        }
        Ok(format!("[{}]", rows.join(",")))
    }
}

/// How many rows match, and the ids of `count` of them from `offset` on.
fn select(
    store: &mut Store,
    plan: &Plan,
    offset: usize,
    count: usize,
) -> Result<(usize, Vec<String>), StoreError> {
    let view = store.view(&plan.indexer)?;
    let known = plan.whole_group().map(|group| view.count(group)).transpose().map_err(StoreError::Host)?;
    let end = offset.saturating_add(count).min(plan.limit);
    let stop_at = if known.is_some() { end } else { plan.limit };
    let (mut total, mut ids) = (0, Vec::new());
    let mut take = |entry: &IndexEntry| {
        if total < stop_at && plan.admits(entry) {
            ids.extend((offset..end).contains(&total).then(|| entry.id.clone()));
            total += 1;
        }
        total < stop_at
    };
    view.scan(&plan.span, &mut take).map_err(StoreError::Host)?;
    Ok((known.unwrap_or(total).min(plan.limit), ids))
}

fn sum(store: &mut Store, plan: &Plan, field: &str) -> Result<String, StoreError> {
    let (mut sum, mut are_numbers) = (0.0, true);
    let mut add = |entry: &IndexEntry| {
        match plan.admits(entry).then(|| entry.carried_values().pop()).flatten().unwrap_or_default() {
            Value::Null => {}
            value => match value.as_f64() {
                Some(number) => sum += number,
                None => are_numbers = false,
            },
        }
        are_numbers
    };
    store.view(&plan.indexer)?.scan(&plan.span, &mut add).map_err(StoreError::Host)?;
    match are_numbers {
        true => Ok(Value::from(sum).to_string()),
        false => {
            Err(StoreError::Limit(format!("`{field}` cannot be summed, since it is no number in some row.")))
        }
    }
}
