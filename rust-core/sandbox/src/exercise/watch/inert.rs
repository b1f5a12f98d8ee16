//! Forms that lead nowhere: each of their buttons closes them, and nothing is stored or looks different.

use std::collections::{BTreeMap, BTreeSet};

use graft_widgets::ActionKind;

use super::{Flaw, FlawKind};
use crate::exercise::step::{Seen, Step};

/// A dialog or a page that is open.
struct Open {
    place: String,
    depth: usize,
    /// The lines of what it covers.
    beneath: Vec<String>,
    changed_field: Option<Seen>,
}

#[derive(Default)]
struct Form {
    field: Option<Seen>,
    is_alive: bool,
    buttons: BTreeSet<String>,
    /// The buttons that have only closed it.
    closers: BTreeSet<String>,
    claims_success: bool,
}

#[derive(Default)]
pub struct Forms {
    open: Option<Open>,
    known: BTreeMap<String, Form>,
}

impl Forms {
    pub fn begin_run(&mut self) {
        self.open = None;
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let Step { control, before, after, ref effects, .. } = *step;
        let form = self.known.entry(before.top.clone()).or_default();
        form.is_alive |= !effects.keys_written.is_empty() || effects.called_host || step.opened();
        if step.opened() {
            let beneath = before.lines().map(Into::into).collect();
            self.open =
                Some(Open { place: after.top.clone(), depth: after.depth, beneath, changed_field: None });
            return;
        }
        let is_current = |open: &&mut Open| (&open.place, open.depth) == (&before.top, before.depth);
        let Some(open) = self.open.as_mut().filter(is_current) else { return };
        if step.left() {
            form.is_alive |= !after.lines().eq(open.beneath.iter().map(String::as_str));
            if let Some(field) = open.changed_field.take().filter(|_| control.is_button) {
                form.field = Some(field);
                form.closers.insert(control.place.clone());
                form.claims_success |= effects.toasted;
                form.buttons
                    .extend(before.widgets.iter().filter(|it| it.is_button).map(|it| it.place.clone()));
            }
        } else if step.kind == ActionKind::Set && control.typed.is_some() && !step.value.is_empty() {
            open.changed_field = Some(control.clone());
        }
    }

    /// One button that only closes is a way back, as from a calculator.
    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let is_inert = |form: &&Form| {
            !form.is_alive && form.buttons == form.closers && (form.claims_success || form.closers.len() > 1)
        };
        self.known
            .values()
            .filter(is_inert)
            .filter_map(|form| Some(Flaw::at(form.field.as_ref()?, FlawKind::Inert)))
    }
}
