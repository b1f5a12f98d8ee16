//! A list of results that only ever holds the latest.

use std::collections::{BTreeMap, BTreeSet};

use super::{Flaw, FlawKind};
use crate::exercise::step::{Scene, Seen, Step};
use crate::leaves::Leaf;

#[derive(Default)]
pub struct Lists {
    /// The keys whose list has had a second entry.
    grown: BTreeSet<String>,
    /// The keys whose one entry has given way to another, each with the button that did that.
    replaced: BTreeMap<String, Seen>,
}

impl Lists {
    pub fn observe(&mut self, step: &Step<'_>) {
        if !step.effects.changed_data {
            return;
        }
        let is_second = |leaf: &&Leaf| leaf.pointer.starts_with("/1/");
        self.grown.extend(step.after.leaves.iter().filter(is_second).map(|leaf| leaf.key.clone()));
        // What a form stores may be meant to take a place, as a day's dinner does.
        let is_result = step.left() && !step.was_asked && !step.before.has_typed_field();
        for new in first_ids(step.after).filter(|_| step.control.is_button && is_result) {
            if first_ids(step.before).any(|old| old.key == new.key && is_gone(old, step.after)) {
                self.replaced.entry(new.key.clone()).or_insert_with(|| step.control.clone());
            }
        }
    }

    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let single = self.replaced.iter().filter(|(key, _)| !self.grown.contains(*key));
        single.map(|(_, button)| Flaw::at(button, FlawKind::KeepsOnlyLast))
    }
}

fn first_ids(scene: &Scene) -> impl Iterator<Item = &Leaf> {
    scene.leaves.iter().filter(|leaf| leaf.pointer == "/0/id")
}

/// An entry that was only chosen, or has moved on, is still stored somewhere.
fn is_gone(id: &Leaf, scene: &Scene) -> bool {
    scene.leaves.iter().all(|leaf| leaf.value != id.value)
}
