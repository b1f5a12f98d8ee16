//! Learns what a control is for from what it does, in whatever language it is labelled.
//! A wrong guess changes only when it is tried.

use std::collections::{HashMap, HashSet};

use graft_widgets::samples::FormPart;
use graft_widgets::{ActionKind, Entry};

use super::step::{Scene, Step};

const REMOVING_ICONS: [&str; 5] = ["trash", "trash-2", "x", "circle-x", "eraser"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It has sent a form so many times, to no visible end.
    Unknown {
        sendings: u32,
    },
    /// It takes what is in the fields before it.
    Sends {
        wants_digits: bool,
    },
    Opens,
    Leaves,
    Removes,
}

/// A button's place in the source, and its number among those from there, such as the keys of a pad.
pub type Button = (String, usize);

/// What was typed before a button was pressed.
#[derive(Default)]
pub struct Filled {
    pub fields: Vec<(u32, String)>,
    pub is_digits: bool,
}

#[derive(Clone, Default)]
pub struct Purposes {
    buttons: HashMap<Button, Purpose>,
    /// The places of the fields that narrow down a list.
    searches: HashSet<String>,
}

impl Purposes {
    pub fn of_button(&self, entry: &Entry, number: usize) -> Purpose {
        let looks_removing = matches!(
            entry.node.control().map(|control| control.form_part),
            Some(FormPart::Button { icon, is_dangerous }) if is_dangerous || icon.is_some_and(|icon| REMOVING_ICONS.contains(&icon))
        );
        let guess = if looks_removing { Purpose::Removes } else { Purpose::Unknown { sendings: 0 } };
        self.buttons.get(&(entry.at.clone(), number)).copied().unwrap_or(guess)
    }

    pub fn is_search(&self, entry: &Entry) -> bool {
        self.searches.contains(&entry.at)
    }

    pub fn learn_of_button(&mut self, button: Button, filled: &Filled, step: &Step<'_>) {
        let known = self.buttons.get(&button).copied();
        let is_stored = |text: &str| step.after.storing(text).count() > step.before.storing(text).count();
        let is_taken = |(node, text): &(u32, String)| {
            let is_emptied = step.after.find(*node).is_some_and(|field| field.typed.as_deref() == Some(""));
            let is_shown = step.after.showing(text).count() > step.before.showing(text).count();
            let is_needed = step.after.find(step.control.node).is_some_and(|button| button.is_disabled);
            is_stored(text)
                || (is_emptied && is_needed)
                || (is_shown && step.stayed())
                || (step.effects.changed_data && (is_emptied || step.left()))
        };
        // A new game takes the place of the last, and an edited entry that of the old.
        let is_replaced = step.opened() || filled.fields.iter().any(|(_, text)| is_stored(text));
        let learned = match known {
            Some(Purpose::Sends { .. }) => return,
            _ if step.was_declined => return,
            _ if step.removed_data() && !is_replaced => Purpose::Removes,
            _ if filled.fields.iter().any(is_taken) => Purpose::Sends { wants_digits: filled.is_digits },
            // Save, too, may do no more than leave an empty form.
            _ if step.left() && !step.effects.changed_data && is_discarded(filled, step) => Purpose::Leaves,
            _ if step.opened() && !step.before.has_typed_field() => Purpose::Opens,
            Some(Purpose::Unknown { sendings }) if !filled.fields.is_empty() => {
                Purpose::Unknown { sendings: sendings + 1 }
            }
            None if !filled.fields.is_empty() => Purpose::Unknown { sendings: 1 },
            _ => return,
        };
        self.buttons.insert(button, learned);
    }

    /// A search hides rows when it is typed into, and brings them back when it is emptied.
    pub fn learn_of_field(&mut self, step: &Step<'_>) {
        let Some(held) = step.control.typed.as_deref().filter(|_| step.kind == ActionKind::Set) else {
            return;
        };
        let rows =
            |scene: &Scene| scene.widgets.iter().filter(|seen| seen.takes_input && !seen.is_button).count();
        let (before, after) = (rows(step.before), rows(step.after));
        if (held.is_empty() && after < before) || (step.value.is_empty() && after > before) {
            self.searches.insert(step.control.place.clone());
        }
    }
}

fn is_discarded(filled: &Filled, step: &Step<'_>) -> bool {
    match filled.fields.is_empty() {
        true => !step.before.has_typed_field(),
        false => filled.fields.iter().all(|(_, text)| step.after.showing(text).next().is_none()),
    }
}
