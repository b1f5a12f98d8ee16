//! What the Keeper remembers of each app's present version: its crashes, and whether it has been used.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Effect, RevertCause, Standing};

pub const CRASH_WINDOW_MS: i64 = 60_000;
pub const MAX_CRASHES: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Apps(BTreeMap<String, Record>);

/// Every change of the Keeper's state stores all of these, so what is empty is left out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    awaits_use: bool,
    /// Crashes since its last clean use or notice, however far apart.
    #[serde(skip_serializing_if = "is_default")]
    in_a_row: usize,
    /// When its latest crashes were, on the wall clock.
    #[serde(skip_serializing_if = "is_default")]
    recent: Vec<i64>,
    /// The generation that those count against.
    #[serde(skip_serializing_if = "is_default")]
    blamed: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Apps {
    pub fn awaits_use(&self, app: &str) -> bool {
        self.0.get(app).is_some_and(|record| record.awaits_use)
    }

    pub fn heeds_use(&self, app: &str) -> bool {
        self.0.get(app).is_some_and(|record| record.awaits_use || record.in_a_row > 0)
    }

    /// The app has another version now, or none.
    pub fn change(&mut self, app: String, awaits_use: bool) {
        match awaits_use {
            true => self.0.insert(app, Record { awaits_use, ..Record::default() }),
            false => self.0.remove(&app),
        };
    }

    pub fn use_cleanly(&mut self, app: &str) {
        if let Some(record) = self.0.get_mut(app) {
            (record.awaits_use, record.in_a_row) = (false, 0);
        }
        self.0.retain(|_, record| !is_default(record));
    }

    /// Gives the revert or the notice that this crash calls for.
    pub fn crash(&mut self, app: &str, standing: Standing, wall_ms: i64) -> Option<Effect> {
        let blamed = standing.blamed();
        for record in self.0.values_mut() {
            // The distance, since the clock may have been set back.
            record.recent.retain(|earlier| (wall_ms - earlier).abs() <= CRASH_WINDOW_MS);
        }
        let record = self.0.entry(app.into()).or_default();
        if std::mem::replace(&mut record.blamed, blamed) != blamed {
            record.recent.clear();
        }
        record.recent.push(wall_ms);
        record.in_a_row += 1;

        let same_change = self.0.values().filter(|record| record.blamed == blamed);
        let together: usize = same_change.map(|record| record.recent.len()).sum();
        let record = self.0.get_mut(app)?;
        let effect = match blamed {
            Some(generation) if together >= MAX_CRASHES => {
                Effect::Revert(RevertCause::Crashes { generation })
            }
            _ if record.in_a_row.max(record.recent.len()) >= MAX_CRASHES => Effect::KeepsCrashing,
            _ => return None,
        };
        record.in_a_row = 0;
        // A notice must not put off a revert.
        if blamed.is_none() || effect != Effect::KeepsCrashing {
            record.recent.clear();
        }
        Some(effect)
    }
}
