//! Entries that are listed and never stored, so that they are gone when the app is opened again.

use std::collections::{BTreeMap, BTreeSet};

use graft_widgets::ActionKind;

use super::{Flaw, FlawKind};
use crate::exercise::step::{Scene, Seen, Step, mentions};

struct Field {
    control: Seen,
    /// What was typed into it in this run, and is not stored.
    unstored: BTreeSet<String>,
    /// Its text has been stored, or has gone on to a capability or another screen.
    is_put_to_use: bool,
    was_listed: bool,
    /// The places of the buttons beside its entries, and of those that were pressed while they were listed.
    buttons: BTreeSet<String>,
    pressed: BTreeSet<String>,
}

#[derive(Default)]
pub struct Entries(BTreeMap<String, Field>);

impl Entries {
    pub fn begin_run(&mut self) {
        self.0.values_mut().for_each(|field| field.unstored.clear());
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let Step { control, before, after, .. } = *step;
        // An app may take pasted text apart, so its first word stands for it.
        let word = step.value.split(|it: char| !it.is_alphabetic()).find(|word| word.len() > 3);
        if let Some(word) = word.filter(|_| step.kind == ActionKind::Set && control.typed.is_some()) {
            let was_typed = self.0.values().any(|field| field.unstored.contains(word));
            // Only the field that a word was last typed into answers for it.
            self.0.values_mut().for_each(|field| _ = field.unstored.remove(word));
            let field = self.0.entry(control.place.clone()).or_insert_with(|| Field {
                control: control.clone(),
                unstored: BTreeSet::new(),
                is_put_to_use: false,
                was_listed: false,
                buttons: BTreeSet::new(),
                pressed: BTreeSet::new(),
            });
            // The app's own texts may hold a word of its example.
            let is_new =
                before.storing(word).next().is_none() && (was_typed || before.showing(word).next().is_none());
            field.unstored.extend(is_new.then(|| word.into()));
        }
        for field in self.0.values_mut().filter(|field| !field.is_put_to_use && !field.unstored.is_empty()) {
            let is_stored = |word: &String| step.effects.changed_data && after.storing(word).next().is_some();
            let was_listed = field.listed_in(before) > 0;
            let is_passed_on = step.effects.called_host
                || (step.opened() && step.control.is_button && field.shown_in(after) > 1);
            field.is_put_to_use = field.unstored.iter().any(is_stored) || (was_listed && is_passed_on);
            if was_listed && control.is_button {
                field.pressed.insert(control.place.clone());
            }
            if field.listed_in(after) > 1 {
                field.was_listed = true;
                field
                    .buttons
                    .extend(after.widgets.iter().filter(|it| it.is_button).map(|it| it.place.clone()));
            }
        }
    }

    /// A list may be a draft, for a button to save. So each must have had its chance.
    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let is_forgotten = |field: &&Field| {
            field.was_listed && !field.is_put_to_use && field.buttons.is_subset(&field.pressed)
        };
        self.0.values().filter(is_forgotten).map(|field| Flaw::at(&field.control, FlawKind::Forgotten))
    }
}

impl Field {
    fn shown_in(&self, scene: &Scene) -> usize {
        self.unstored.iter().filter(|word| scene.showing(word).next().is_some()).count()
    }

    /// How many of its words stand in rows to work with. A mere log, as of a game's guesses, need not last.
    fn listed_in(&self, scene: &Scene) -> usize {
        let is_in_a_field = |word: &str| {
            scene.widgets.iter().any(|it| it.typed.as_deref().is_some_and(|text| mentions(text, word)))
        };
        let is_entry = |row: &Seen| {
            let has_button = || {
                scene
                    .widgets
                    .iter()
                    .any(|it| it.takes_input && scene.alike(it).count() == scene.alike(row).count().max(2))
            };
            row.takes_input || has_button()
        };
        self.unstored.iter().filter(|word| scene.showing(word).any(is_entry) && !is_in_a_field(word)).count()
    }
}
