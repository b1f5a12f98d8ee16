//! What is set in an entry's form and saved must be there when that entry is opened again.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Flaw, FlawKind};
use crate::exercise::forms::{WORDS, is_count};
use crate::exercise::step::{Scene, Seen, Step, mentions};
use crate::leaves;

/// A stored entry's fields, by name.
type Record = BTreeMap<String, Value>;

/// An entry as its form has saved it.
struct Saved {
    form: String,
    /// The text that tells it from other entries.
    name: String,
    record: Record,
    /// Each field that was changed, as it opened and as it was saved.
    changes: Vec<(Seen, Seen)>,
}

#[derive(Default)]
struct Form {
    /// Whether saving has kept an entry that the form opened with, and whether it has made a copy of one.
    has_edited: bool,
    has_copied: bool,
    /// The places of its buttons, and of those that have closed it. Any other may have fields of its own.
    buttons: BTreeSet<String>,
    closers: BTreeSet<String>,
    /// By place and label: the fields that have fallen back, and those that are sound or only unfold the form.
    fallen_back: BTreeMap<(String, String), Seen>,
    excused: BTreeSet<(String, String)>,
}

#[derive(Default)]
pub struct Entries {
    /// The fields of each open page or dialog, as it opened.
    openings: BTreeMap<String, Vec<Seen>>,
    saved: Vec<Saved>,
    forms: BTreeMap<String, Form>,
}

impl Entries {
    pub fn begin_run(&mut self) {
        (self.openings, self.saved) = Default::default();
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let Step { control, before, after, .. } = *step;
        let form = self.forms.entry(before.top.clone()).or_default();
        if step.opened() {
            self.openings.insert(after.top.clone(), fields(after).cloned().collect());
            self.compare(after);
        } else if step.left() && control.is_button {
            form.closers.insert(control.place.clone());
            form.buttons.extend(before.widgets.iter().filter(|it| it.is_button).map(|it| it.place.clone()));
            if step.saved_and_left() {
                self.note_saved(step);
            }
        } else if control.is_field && control.typed.is_none() && after.widgets.len() != before.widgets.len() {
            form.excused.insert(control.key());
        }
    }

    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let edits = |form: &&Form| form.has_edited && !form.has_copied && form.buttons == form.closers;
        self.forms.values().filter(edits).flat_map(|form| {
            let unsound = form.fallen_back.iter().filter(|(key, _)| !form.excused.contains(key));
            unsound.map(|(_, field)| Flaw::at(field, FlawKind::EditFallsBack))
        })
    }

    fn note_saved(&mut self, Step { before, after, effects, .. }: &Step<'_>) -> Option<()> {
        let (opening, form) = (self.openings.remove(&before.top)?, self.forms.get_mut(&before.top)?);
        let as_opened = |field: &Seen| opening.iter().find(|opened| opened.key() == field.key());
        let change = |field: &Seen| {
            Some((as_opened(field).filter(|it| it.line != field.line)?.clone(), field.clone()))
        };
        let mut changes = Vec::from_iter(fields(before).filter_map(change));
        changes.retain(|(_, field)| field.typed.as_deref().is_none_or(is_plain));
        if !effects.changed_data {
            let stored = Vec::from_iter(before.leaves.iter().map(|leaf| &leaf.value));
            let is_lost = |(opened, field): &&(Seen, Seen)| {
                field.typed.as_deref().is_some_and(|it| WORDS.contains(&it)) || shows_one_of(opened, &stored)
            };
            form.fallen_back
                .extend(changes.iter().filter(is_lost).map(|(_, field)| (field.key(), field.clone())));
            form.has_edited = true;
            return None;
        }

        let named = before
            .typed_fields()
            .find(|it| it.typed.as_ref().is_some_and(|it| it.contains(char::is_alphabetic)))?;
        let (name, old_name) = (named.typed.clone()?, as_opened(named)?.typed.as_deref()?);
        form.excused.extend(after.holds(&name).then(|| named.key()));
        let (old, record) = (record_of(old_name, before), record_of(&name, after));
        if old.is_some() && after.holds(&name) {
            let is_copy = if name == old_name { record.is_none() } else { after.holds(old_name) };
            form.has_copied |= is_copy;
            form.has_edited |= !is_copy;
        }
        let record = record?;
        // A field whose value the entry holds neither before nor after is for one use, as an amount to add is.
        changes.retain(|(opened, field)| {
            let is_lasting = shows_one_of(field, &Vec::from_iter(record.values()))
                || old.as_ref().is_some_and(|old| shows_one_of(opened, &Vec::from_iter(old.values())));
            form.excused.extend((!is_lasting && old.is_some() && field.flag.is_none()).then(|| field.key()));
            is_lasting
        });
        self.saved.retain(|saved| saved.name != name);
        self.saved.push(Saved { form: before.top.clone(), name, record, changes });
        Some(())
    }

    fn compare(&mut self, opened: &Scene) {
        let is_open = |saved: &mut Saved| {
            saved.form == opened.top && opened.typed_fields().any(|it| it.typed.as_ref() == Some(&saved.name))
        };
        for Saved { form, name, record, changes } in self.saved.extract_if(.., is_open) {
            if record_of(&name, opened) != Some(record) {
                continue;
            }
            let form = self.forms.entry(form).or_default();
            for (was, set) in &changes {
                // A new category that was typed comes back as a choice.
                let has_moved = set
                    .typed
                    .as_deref()
                    .is_some_and(|it| WORDS.contains(&it) && opened.showing(it).next().is_some());
                match fields(opened).find(|now| now.key() == set.key()) {
                    Some(now) if now.line == was.line && !has_moved => {
                        _ = form.fallen_back.insert(set.key(), set.clone())
                    }
                    Some(_) => _ = form.excused.insert(set.key()),
                    None => {}
                }
            }
        }
    }
}

/// Other text may be another way to write what was there, and none or zero may stand for the usual.
fn is_plain(text: &str) -> bool {
    WORDS.contains(&text) || is_count(text)
}

/// A switch that is off shows nothing, since `false` is no leaf. A 1 is stored too often to tell.
fn shows_one_of(field: &Seen, values: &[&Value]) -> bool {
    let shown = field.line.replacen(field.widget, "", 1).replacen(&field.caption, "", 1);
    values.iter().any(|value| match (value, &field.typed) {
        (Value::Bool(_), _) => field.flag == Some(true),
        (Value::String(text), Some(typed)) => text == typed,
        (Value::String(text), None) => field.flag.is_none() && mentions(&shown, text),
        (number, _) => field.number.is_some_and(|it| it > 1.0) && number.as_f64() == field.number,
    })
}

/// Those that their place and label tell apart.
fn fields(scene: &Scene) -> impl Iterator<Item = &Seen> {
    let is_alone = |field: &Seen| scene.alike(field).filter(|it| it.caption == field.caption).count() == 1;
    scene.widgets.iter().filter(move |seen| seen.is_field && is_alone(seen))
}

/// None unless that text is stored just once.
fn record_of(name: &str, scene: &Scene) -> Option<Record> {
    let fields = leaves::fields_beside(scene.only_holder(name)?, &scene.leaves);
    Some(fields.into_iter().map(|(name, leaf)| (name.to_owned(), leaf.value.clone())).collect())
}
