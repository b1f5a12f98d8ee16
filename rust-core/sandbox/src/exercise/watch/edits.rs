//! Follows a change to a field that opened with stored text in it, to see what saving does with that.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use graft_widgets::ActionKind;

use super::{Flaw, FlawKind};
use crate::exercise::forms::WORDS;
use crate::exercise::step::{Seen, Step};
use crate::leaves::{self, Leaf};

/// A change that is typed and not yet saved.
struct Edit {
    /// As it was before.
    field: Seen,
    /// Where its text was stored.
    origin: Leaf,
    word: String,
    data: Arc<[Leaf]>,
    /// Whether nothing else has been done in its form.
    is_only_change: bool,
}

#[derive(Default)]
struct Outcomes {
    replaced: bool,
    duplicated: bool,
    ignored: bool,
    overwrote_others: bool,
    orphaned: bool,
    dropped: Option<String>,
    /// The places of its form's buttons, and of those that were pressed with a change typed in.
    buttons: BTreeSet<String>,
    pressed: BTreeSet<String>,
}

#[derive(Default)]
pub struct Edits {
    /// The text of the row or the button that has opened each page or dialog.
    openers: Vec<String>,
    typed_into: HashSet<u32>,
    /// Whether anything has been done in the page or the dialog on top.
    is_form_changed: bool,
    pending: Vec<Edit>,
    /// The places of the buttons that have stored something.
    savers: BTreeSet<String>,
    outcomes: BTreeMap<String, (Seen, Outcomes)>,
}

impl Edits {
    pub fn begin_run(&mut self) {
        (self.openers, self.typed_into, self.pending, self.is_form_changed) = Default::default();
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        if step.kind == ActionKind::Set {
            self.pending.retain(|edit| edit.field.node != step.control.node);
            let is_first = self.typed_into.insert(step.control.node);
            self.pending.extend(self.begun_by(step).filter(|_| is_first));
        } else if step.opened() {
            self.typed_into.clear();
            self.openers.truncate(step.before.depth);
            self.openers.push(opener(step));
        }
        if step.control.is_button && !step.effects.keys_written.is_empty() && !step.removed_data() {
            self.savers.insert(step.control.place.clone());
        }
        self.is_form_changed = step.after.depth <= step.before.depth;
        for mut edit in std::mem::take(&mut self.pending) {
            let holds = |seen: &Seen| seen.typed.as_ref() == Some(&edit.word);
            let was_open =
                step.kind == ActionKind::Set || step.before.find(edit.field.node).is_some_and(holds);
            let (_, outcomes) = (self.outcomes.entry(edit.field.place.clone()))
                .or_insert_with(|| (edit.field.clone(), Outcomes::default()));
            if was_open && step.control.is_button {
                outcomes
                    .buttons
                    .extend(step.before.widgets.iter().filter(|it| it.is_button).map(|it| it.place.clone()));
                outcomes.pressed.insert(step.control.place.clone());
            }
            if was_open && !edit.judge(step, outcomes) && step.after.find(edit.field.node).is_some_and(holds)
            {
                edit.is_only_change &= step.control.node == edit.field.node;
                self.pending.push(edit);
            }
        }
    }

    /// Only where a new word takes the place of one that is stored once, and stood in the row that was opened.
    fn begun_by(&self, step: &Step<'_>) -> Option<Edit> {
        let held =
            step.control.typed.as_deref().filter(|held| {
                self.openers.iter().take(step.before.depth).any(|opener| opener.contains(held))
            })?;
        let is_new = WORDS.contains(&step.value) && step.before.storing(step.value).next().is_none();
        let origin = step.before.only_holder(held)?;
        is_new.then(|| Edit {
            field: step.control.clone(),
            origin: origin.clone(),
            word: step.value.into(),
            data: step.before.leaves.clone(),
            is_only_change: !self.is_form_changed,
        })
    }

    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        self.outcomes.values().filter_map(|(field, outcomes)| {
            // "Log again" may stand beside a Save that works.
            let has_untried_saver =
                outcomes.buttons.difference(&outcomes.pressed).any(|it| self.savers.contains(it));
            let kind = match outcomes {
                Outcomes { overwrote_others: true, .. } => FlawKind::EditOverwritesOthers,
                Outcomes { orphaned: true, .. } => FlawKind::EditOrphans,
                Outcomes { dropped: Some(field), .. } => FlawKind::EditDrops { field: field.clone() },
                Outcomes { replaced: true, .. } => return None,
                _ if has_untried_saver => return None,
                Outcomes { duplicated: true, .. } => FlawKind::EditDuplicates,
                Outcomes { ignored: true, .. } => FlawKind::EditIgnored,
                Outcomes { .. } => return None,
            };
            Some(Flaw::at(field, kind))
        })
    }
}

/// A button that each row has goes by that row.
fn opener(Step { control, before, .. }: &Step<'_>) -> String {
    let row = before.widgets.iter().take_while(|seen| seen.node != control.node).last();
    let row = row.filter(|_| control.is_button && before.alike(control).count() > 1);
    [row.map_or("", |row| &row.line), &control.line].join(" ")
}

impl Edit {
    /// Notes what the step has done with it, and tells whether it has done anything.
    fn judge(&self, step: &Step<'_>, outcomes: &mut Outcomes) -> bool {
        let column = self.origin.column();
        let stored = Vec::from_iter(step.after.storing(&self.word));
        let in_column = Vec::from_iter(stored.iter().filter(|leaf| leaf.column() == column));
        let is_old_kept =
            step.after.leaves.iter().any(|leaf| leaf.value == self.origin.value && leaf.column() == column);
        if stored.is_empty() {
            let has_saved = step.control.is_button && step.effects.keys_written.contains(&self.origin.key);
            let is_ignored = has_saved
                && step.left()
                && is_old_kept
                && step.after.leaves.len() <= step.before.leaves.len();
            outcomes.ignored |= is_ignored;
            return is_ignored;
        }
        let was_there =
            |leaf: &Leaf| self.data.iter().any(|old| (&old.key, &old.pointer) == (&leaf.key, &leaf.pointer));
        outcomes.overwrote_others |= in_column.iter().filter(|leaf| was_there(leaf)).count() > 1;
        if in_column.len() > usize::from(!is_old_kept) {
            outcomes.duplicated = true;
        } else {
            outcomes.replaced = true;
            if let [saved] = in_column[..] {
                self.compare_records(step, saved, outcomes);
            }
        }
        true
    }

    /// Notes what the entry has lost, beside the text that was replaced.
    fn compare_records(&self, step: &Step<'_>, saved: &Leaf, outcomes: &mut Outcomes) {
        let old = leaves::fields_beside(&self.origin, &self.data);
        let new = leaves::fields_beside(saved, &step.after.leaves);
        if let (Some(id), Some(new_id)) = (old.get("id"), new.get("id")) {
            // A small number may stand elsewhere by chance.
            let is_held = |leaf: &Leaf| leaf.text() == id.text() && id.text().len() > 8;
            outcomes.orphaned |= id.value != new_id.value && step.after.leaves.iter().any(is_held);
        }
        // A count may begin anew on purpose, and an entry that was made of the old text goes with it.
        let is_dropped = |(name, leaf): &(&&str, &&Leaf)| {
            let is_shorter = leaves::count_in(saved, name, &step.after.leaves)
                < leaves::count_in(&self.origin, name, &self.data);
            let is_count = leaf.value.is_number() && leaf.pointer.ends_with(**name);
            is_shorter && !is_count && leaf.value != self.origin.value
        };
        if self.is_only_change
            && let Some((name, _)) = old.iter().find(is_dropped)
        {
            outcomes.dropped = Some((*name).into());
        }
    }
}
