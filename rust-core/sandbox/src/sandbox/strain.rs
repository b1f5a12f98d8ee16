//! How near a step has come to a limit, so that the person hears of it before the app crashes.

use std::fmt;

use graft_widgets::limits::TREE_WIDGETS;

use super::{MUCH_DATA_BYTES, Sandbox};
use crate::limits::{APP_DATA, MEMORY, STORED_VALUE};

/// A limit that growing data will soon pass.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Strain {
    Value,
    Data,
    Widgets,
    Time,
    Memory,
}

impl Sandbox {
    /// Of the last step, before its writes are taken.
    pub fn strain(&self) -> Option<Strain> {
        let state = self.guest.requests();
        let is_near = |used: usize, limit: usize| used > limit / 4 * 3;
        let writes = state.store.writes();
        let has_read_much = state.store.bytes_read() >= MUCH_DATA_BYTES;
        let data = if writes.is_empty() { 0 } else { state.store.bytes().unwrap_or_default() };
        [
            (Strain::Value, writes.values().flatten().any(|json| is_near(json.len(), STORED_VALUE))),
            (Strain::Data, is_near(data as usize, APP_DATA as usize)),
            (Strain::Widgets, is_near(state.tree.widgets_on_show(), TREE_WIDGETS)),
            // A hot phone takes twice as long.
            (Strain::Time, has_read_much && self.guest.cpu_spent() > self.cpu.time / 2),
            (Strain::Memory, has_read_much && is_near(self.guest.memory_bytes(), MEMORY)),
        ]
        .into_iter()
        .find_map(|(strain, holds)| holds.then_some(strain))
    }
}

/// For the log and the agent. It quotes nothing of the data.
impl fmt::Display for Strain {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ROW_BY_ROW: &str = "Keep what grows in a `collection`, and show it with `List`'s `items`.";
        match self {
            Self::Value => {
                write!(out, "One stored value is near the limit of {} MiB. {ROW_BY_ROW}", STORED_VALUE >> 20)
            }
            Self::Data => write!(
                out,
                "Its data is near the limit of {} MiB. Store less, or let the person export and delete old entries.",
                APP_DATA >> 20
            ),
            Self::Widgets => {
                write!(out, "A screen is near the limit of {TREE_WIDGETS} widgets. {ROW_BY_ROW}")
            }
            Self::Time => write!(out, "A step on much data took over half of its time. {ROW_BY_ROW}"),
            Self::Memory => {
                write!(out, "It is near the limit of {} MiB of memory. {ROW_BY_ROW}", MEMORY >> 20)
            }
        }
    }
}
