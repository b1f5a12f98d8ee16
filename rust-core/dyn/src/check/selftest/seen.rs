//! The stored values that some code has read. Only those can be on its screens, however many more there are.

use std::sync::Arc;

use graft_sandbox::collections::{Index, Indexer};
use graft_sandbox::{Committed, KeyRange, Writes};
use parking_lot::Mutex;

/// Later values go unnoted.
const MAX_BYTES: usize = 4 << 20;

/// The values, and their size. Clones share them.
#[derive(Clone, Default)]
pub struct Seen(Arc<Mutex<(Writes, usize)>>);

impl Seen {
    /// The same data, with each read noted here.
    pub fn watch(&self, data: Box<dyn Committed>) -> Box<dyn Committed> {
        Box::new(Watched { data, seen: self.clone() })
    }

    pub fn take(&self) -> Writes {
        std::mem::take(&mut *self.0.lock()).0
    }

    fn note(&self, key: &str, json: &str) {
        let (values, bytes) = &mut *self.0.lock();
        if *bytes < MAX_BYTES && !values.contains_key(key) {
            *bytes += json.len();
            values.insert(key.into(), Some(json.into()));
        }
    }
}

struct Watched {
    data: Box<dyn Committed>,
    seen: Seen,
}

impl Committed for Watched {
    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.data.get(key)?.inspect(|json| self.seen.note(key, json)))
    }

    fn scan(&self, range: &KeyRange, visit: &mut dyn FnMut(String, String) -> bool) -> Result<(), String> {
        self.data.scan(range, &mut |key, json| {
            self.seen.note(&key, &json);
            visit(key, json)
        })
    }

    fn bytes(&self) -> Result<u64, String> {
        self.data.bytes()
    }

    fn index(&self, indexer: &Indexer) -> Result<Option<Box<dyn Index>>, String> {
        self.data.index(indexer)
    }
}
