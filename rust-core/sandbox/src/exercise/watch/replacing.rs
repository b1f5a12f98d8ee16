//! A form that adds to a list by throwing the rest of it away, while another form adds to it properly.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use graft_widgets::ActionKind;

use super::{Flaw, FlawKind};
use crate::exercise::step::{Scene, Seen, Step};

#[derive(Default)]
pub struct Lists {
    /// Whether each field of this run was empty when it was first typed into. One that was not is for editing.
    began_empty: HashMap<u32, bool>,
    /// The columns that a form has added to, and has never replaced, with that form's place.
    extended: BTreeSet<(String, String)>,
    replaced: BTreeMap<(String, String), Seen>,
}

impl Lists {
    pub fn begin_run(&mut self) {
        self.began_empty.clear();
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let Step { control, before, after, .. } = *step;
        if let Some(held) = control.typed.as_ref().filter(|_| step.kind == ActionKind::Set) {
            self.began_empty.entry(control.node).or_insert(held.is_empty());
        }
        let mut filled = before
            .widgets
            .iter()
            .filter(|it| it.typed.as_ref().is_some_and(|text| text.contains(char::is_alphabetic)))
            .peekable();
        let is_new_input =
            filled.peek().is_some() && filled.all(|field| self.began_empty.get(&field.node) == Some(&true));
        if !(control.is_button && step.effects.changed_data && is_new_input) || step.was_asked {
            return;
        }
        let old = texts(before);
        for (column, new) in texts(after) {
            let Some(old) = old.get(&column).filter(|old| !new.is_subset(old)) else { continue };
            if old.is_subset(&new) {
                self.extended.insert((column, control.place.clone()));
            } else if old.len() > 1 && old.is_disjoint(&new) {
                self.replaced.insert((column, control.place.clone()), control.clone());
            }
        }
    }

    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let is_a_list = |column: &String| {
            self.extended.iter().any(|form| form.0 == *column && !self.replaced.contains_key(form))
        };
        let replacing = self.replaced.iter().filter(move |((column, _), _)| is_a_list(column));
        replacing.map(|(_, button)| Flaw::at(button, FlawKind::ReplacesAll))
    }
}

/// The stored texts, by column.
fn texts(scene: &Scene) -> BTreeMap<String, BTreeSet<&str>> {
    let mut columns = BTreeMap::<_, BTreeSet<_>>::new();
    for leaf in scene.leaves.iter() {
        columns.entry(leaf.column()).or_default().extend(leaf.value.as_str());
    }
    columns
}
