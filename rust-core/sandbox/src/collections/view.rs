//! An index as a step sees it: the stored one, under the writes that are not committed.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::index::{Index, IndexEntry, Indexer, Span};
use crate::store::{Committed, KeyRange, Writes};

const MAX_VIEWS: usize = 12;

/// The views that have been used, which follow every write.
#[derive(Default)]
pub(crate) struct Views(VecDeque<View>);

pub(crate) struct View {
    indexer: Arc<Indexer>,
    /// Without one, every row is in `added`.
    stored: Option<Box<dyn Index>>,
    added: BTreeMap<Vec<u8>, IndexEntry>,
    /// The keys of stored entries whose rows have been changed or removed.
    hidden: HashSet<Vec<u8>>,
    /// By how many rows each group differs from the stored one.
    growth: HashMap<Vec<u8>, isize>,
}

impl Views {
    pub fn get(
        &mut self,
        indexer: &Arc<Indexer>,
        committed: &dyn Committed,
        writes: &Writes,
    ) -> Result<&View, String> {
        if let Some(at) = self.0.iter().position(|view| view.indexer.shape == indexer.shape) {
            if self.0[at].stored.as_ref().is_none_or(|stored| stored.is_kept()) {
                return Ok(&self.0[at]);
            }
            self.0.remove(at);
        }
        self.0.truncate(MAX_VIEWS - 1);
        self.0.push_front(View::new(indexer.clone(), committed, writes)?);
        Ok(&self.0[0])
    }

    pub fn follow(&mut self, key: &str, before: Option<&str>, after: Option<&str>) {
        self.0.iter_mut().for_each(|view| view.follow(key, before, after));
    }
}

impl View {
    fn new(indexer: Arc<Indexer>, committed: &dyn Committed, writes: &Writes) -> Result<Self, String> {
        let (added, hidden, growth) = Default::default();
        let range = KeyRange::of_prefix(&indexer.shape.prefix, None);
        let mut view = Self { stored: committed.index(&indexer)?, indexer, added, hidden, growth };
        let Some(range) = range else { return Ok(view) };
        if view.stored.is_none() {
            committed.scan(&range, &mut |key, json| {
                view.follow(&key, None, Some(&json));
                true
            })?;
        }
        for (key, json) in writes.range((range.from, range.to)) {
            view.follow(key, committed.get(key)?.as_deref(), json.as_deref());
        }
        Ok(view)
    }

    fn follow(&mut self, key: &str, before: Option<&str>, after: Option<&str>) {
        let [before, after] = [before, after].map(|json| self.indexer.entry(key, json?));
        if let Some(entry) = before {
            *self.growth.entry(entry.group().into()).or_default() -= 1;
            if self.added.remove(&entry.key).is_none() {
                self.hidden.insert(entry.key);
            }
        }
        if let Some(entry) = after {
            *self.growth.entry(entry.group().into()).or_default() += 1;
            self.added.insert(entry.key.clone(), entry);
        }
    }

    pub(super) fn count(&self, group: &[u8]) -> Result<usize, String> {
        let stored = self.stored.as_ref().map_or(Ok(0), |stored| stored.count(group))?;
        Ok(stored.saturating_add_signed(self.growth.get(group).copied().unwrap_or_default()))
    }

    pub(super) fn scan(&self, span: &Span, visit: &mut dyn FnMut(&IndexEntry) -> bool) -> Result<(), String> {
        let mut range = self.added.range::<Vec<u8>, _>(&span.from..&span.to).map(|(_, entry)| entry);
        let mut added =
            std::iter::from_fn(|| if span.reverse { range.next_back() } else { range.next() }).peekable();
        let mut goes_on = true;
        if let Some(stored) = &self.stored {
            stored.scan(span, &mut |entry| {
                while goes_on
                    && let Some(earlier) = added.next_if(|added| (added.key < entry.key) != span.reverse)
                {
                    goes_on = visit(earlier);
                }
                goes_on = goes_on && (self.hidden.contains(&entry.key) || visit(entry));
                goes_on
            })?;
        }
        while goes_on && let Some(entry) = added.next() {
            goes_on = visit(entry);
        }
        Ok(())
    }
}
