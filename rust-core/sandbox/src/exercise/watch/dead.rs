//! Controls that never have any effect, and fields that do not take what is typed.

use std::collections::{BTreeSet, HashMap, HashSet};

use graft_widgets::ActionKind;

use super::{Flaw, FlawKind};
use crate::exercise::step::{Seen, Step};
use crate::journal::Handler;

const MIN_TRIES: u32 = 3;

struct Record {
    control: Seen,
    is_alone: bool,
    is_alive: bool,
    is_misdirected: bool,
    is_frozen: bool,
    tries: u32,
    values: HashSet<String>,
}

#[derive(Default)]
pub struct Controls {
    records: HashMap<(String, ActionKind), Record>,
    /// The places of the controls that a test has pressed, with whatever input they need.
    pressed: HashSet<String>,
}

impl Controls {
    pub fn learn_from_test(&mut self, handlers_run: &BTreeSet<Handler>) {
        self.pressed.extend(handlers_run.iter().filter(|it| it.prop == "onPress").map(|it| it.place.clone()));
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let Step { control, kind, value, before, after, .. } = *step;
        // Enter and a disabled control need not do anything, and a dialog may refuse to close. A touch may miss, or
        // steer a later frame.
        if kind == ActionKind::Submit
            || control.is_disabled
            || ["Dialog", "Canvas", "Screen"].contains(&control.widget)
        {
            return;
        }
        let record = self.records.entry((control.place.clone(), kind)).or_insert_with(|| Record {
            control: control.clone(),
            is_alone: true,
            is_alive: false,
            is_misdirected: false,
            is_frozen: false,
            tries: 0,
            values: HashSet::new(),
        });
        let is_refused =
            control.typed.is_some() && after.find(control.node).is_some_and(|it| it.typed == control.typed);
        let took_it = |other: &Seen| {
            other.typed.as_deref() == Some(value) && before.find(other.node).is_some_and(|was| was != other)
        };
        let is_misdirected = is_refused && after.widgets.iter().any(took_it);
        record.is_misdirected |= is_misdirected;
        // A control that holds a value must show it, whatever else it does.
        let holds_value = kind == ActionKind::Set && control.typed.is_none();
        let has_worked =
            if holds_value { step.effects.drew || step.effects.changed_data } else { step.had_effect() };
        // A field that stays empty may use up what is typed, as a game's does.
        let is_frozen = is_refused && control.typed.as_deref() != Some("") && !step.effects.changed_data;
        record.is_frozen |= is_frozen && has_worked;
        record.is_alive |= has_worked && !is_misdirected && !is_frozen;
        record.is_alone &= before.alike(control).count() == 1;
        record.tries += 1;
        if !record.is_alive {
            record.values.insert(value.into());
        }
    }

    pub fn join(&mut self, other: Self) {
        for (key, other) in other.records {
            let Some(record) = self.records.get_mut(&key) else {
                self.records.insert(key, other);
                continue;
            };
            record.is_alone &= other.is_alone;
            record.is_alive |= other.is_alive;
            record.is_misdirected |= other.is_misdirected;
            record.is_frozen |= other.is_frozen;
            record.tries += other.tries;
            record.values.extend(other.values);
        }
    }

    pub fn doubts(&self, place: &str, kind: ActionKind) -> bool {
        self.records.get(&(place.into(), kind)).is_some_and(|record| !record.is_alive)
    }

    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let is_proven = |((place, kind), record): &(&(String, ActionKind), &Record)| {
            // Choosing what is chosen already does nothing.
            let has_values = *kind == ActionKind::Set || record.values.iter().any(|value| !value.is_empty());
            let is_tested = record.control.is_button && self.pressed.contains(place);
            !record.is_alive
                && !is_tested
                && record.tries >= MIN_TRIES
                && (!has_values || record.values.len() > 1)
        };
        self.records.iter().filter(is_proven).map(|(_, record)| {
            let kind = match record {
                Record { is_misdirected: true, .. } => FlawKind::Misdirected,
                Record { is_frozen: true, .. } => FlawKind::Frozen,
                Record { is_alone, .. } => FlawKind::Dead { is_alone: *is_alone },
            };
            Flaw::at(&record.control, kind)
        })
    }
}
