//! A form that refuses to save an entry, since its check for clashes finds that entry itself.

use std::collections::{BTreeMap, BTreeSet};

use super::{Flaw, FlawKind};
use crate::exercise::forms::{WORDS, is_count};
use crate::exercise::step::{Scene, Seen, Step};

/// What has been changed since a form opened. Its text is its first field that opened with a stored text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Nothing,
    Text,
    Others,
    Both,
}

/// What one button has done with forms that opened on an entry.
struct Tries {
    text: Seen,
    refused: BTreeSet<Change>,
    saved: BTreeSet<Change>,
    /// It has kept the entry and added another, as a copy would.
    has_copied: bool,
}

#[derive(Default)]
pub struct Forms {
    /// The fields of each open page or dialog, as it opened, with its text first.
    openings: BTreeMap<String, Vec<Seen>>,
    /// By the button's place.
    tries: BTreeMap<String, Tries>,
    /// The places of the buttons that have stored something and closed their form.
    savers: BTreeSet<String>,
}

impl Forms {
    pub fn begin_run(&mut self) {
        self.openings.clear();
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let Step { control, before, after, .. } = *step;
        if step.opened() {
            let is_stored =
                |it: &Seen| it.typed.as_deref().is_some_and(|text| is_word(text) && after.holds(text));
            let text = after.typed_fields().find(|it| is_stored(it));
            let others =
                after.widgets.iter().filter(|it| it.is_field && text.is_some_and(|text| text != *it));
            self.openings.insert(after.top.clone(), text.into_iter().chain(others).cloned().collect());
        } else if step.saved_and_left() {
            self.savers.insert(control.place.clone());
            if let Some((change, tries)) = self.attempt(control, before) {
                tries.saved.insert(change);
                tries.has_copied |= matches!(change, Change::Text | Change::Both)
                    && tries
                        .text
                        .typed
                        .as_deref()
                        .is_some_and(|text| after.storing(text).count() >= before.storing(text).count());
            }
            return;
        } else if control.is_button
            && step.stayed()
            && step.effects.keys_written.is_empty()
            && !step.was_asked
        {
            self.note_refusal(control, before);
        }
        for button in after.widgets.iter().filter(|it| it.is_button && it.is_disabled) {
            self.note_refusal(button, after);
        }
    }

    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let clashes = |(place, tries): &(&String, &Tries)| {
            let never = |change| tries.refused.contains(&change) && !tries.saved.contains(&change);
            self.savers.contains(*place)
                && !tries.has_copied
                && !tries.saved.contains(&Change::Nothing)
                && (never(Change::Text) || never(Change::Nothing) && never(Change::Others))
        };
        self.tries.iter().filter(clashes).map(|(_, tries)| Flaw::at(&tries.text, FlawKind::EditRefused))
    }

    /// A field that is emptied, or given zero or text of another kind, may be refused rightly.
    fn note_refusal(&mut self, button: &Seen, scene: &Scene) {
        let is_fair = |opened: &Seen| {
            let now = scene.find(opened.node).and_then(|it| it.typed.as_deref());
            now.zip(opened.typed.as_deref()).is_none_or(|(now, was)| {
                now == was || if is_word(was) { WORDS.contains(&now) } else { is_count(now) }
            })
        };
        if self.openings.get(&scene.top).is_some_and(|fields| fields.iter().all(is_fair))
            && let Some((change, tries)) = self.attempt(button, scene)
        {
            tries.refused.insert(change);
        }
    }

    fn attempt(&mut self, button: &Seen, scene: &Scene) -> Option<(Change, &mut Tries)> {
        let (text, others) = self.openings.get(&scene.top)?.split_first()?;
        let differs = |opened: &Seen| scene.find(opened.node).is_none_or(|now| now.line != opened.line);
        let change = match (differs(text), others.iter().any(differs)) {
            (false, false) => Change::Nothing,
            (true, false) => Change::Text,
            (false, true) => Change::Others,
            (true, true) => Change::Both,
        };
        let (refused, saved) = Default::default();
        let tries = self.tries.entry(button.place.clone()).or_insert(Tries {
            text: text.clone(),
            refused,
            saved,
            has_copied: false,
        });
        tries.text = text.clone();
        Some((change, tries))
    }
}

fn is_word(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
