//! Watches what each step does, for mistakes that do not crash. Each kind has its file.
//!
//! A warning about a correct app costs more than a mistake that is missed, so a doubt counts for the app.

mod clashes;
mod dead;
mod edits;
mod forgotten;
mod inert;
mod losses;
mod reopened;
mod replacing;
mod single;

use std::collections::{BTreeMap, BTreeSet};

use graft_widgets::ActionKind;

use super::step::{Seen, Step};
use crate::journal::Handler;

/// A mistake that exercising has shown.
#[derive(Debug, Clone, PartialEq)]
pub struct Flaw {
    pub kind: FlawKind,
    /// The control's place in the source, as `path:line`.
    pub place: String,
    pub widget: &'static str,
    pub label: String,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlawKind {
    /// Its handler changes the value of that key in place, and does not save it.
    Unsaved {
        key: String,
    },
    /// It reads that number only up to its comma.
    CutsNumber {
        number: String,
    },
    /// It never has any effect. `is_alone` says that its place makes no other widget, as a board's tiles would be.
    Dead {
        is_alone: bool,
    },
    /// What is typed into it shows up in another field.
    Misdirected,
    /// Typing into it changes something else, and never its own text.
    Frozen,
    /// Setting it sets the same control of another row instead.
    SetsAnother,
    /// What is entered in it is listed, and never stored.
    Forgotten,
    /// Every button of its form only closes the form.
    Inert,
    EditIgnored,
    /// Its form cannot be saved with the entry nearly as it was.
    EditRefused,
    EditDuplicates,
    EditOverwritesOthers,
    /// Saving gives the entry another id, while other data holds the old one.
    EditOrphans,
    /// Saving loses a field of that name, which the form did not change.
    EditDrops {
        field: String,
    },
    /// It is changed and saved, and is as before when its entry is opened again.
    EditFallsBack,
    DeletesOthers,
    /// It stores new entries in the place of all that there were.
    ReplacesAll,
    /// Its list never gets past one entry, since each takes the place of the last.
    KeepsOnlyLast,
    /// It deletes data although the person has answered Cancel.
    IgnoresCancel,
}

#[derive(Default)]
pub struct Watch {
    clashes: clashes::Forms,
    dead: dead::Controls,
    edits: edits::Edits,
    forgotten: forgotten::Entries,
    inert: inert::Forms,
    reopened: reopened::Entries,
    replacing: replacing::Lists,
    single: single::Lists,
    /// Those that one step is enough to show.
    seen: Vec<Flaw>,
}

impl Watch {
    /// Forgets the nodes of the last run.
    pub fn begin_run(&mut self) {
        self.clashes.begin_run();
        self.edits.begin_run();
        self.forgotten.begin_run();
        self.inert.begin_run();
        self.reopened.begin_run();
        self.replacing.begin_run();
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        self.clashes.observe(step);
        self.dead.observe(step);
        self.edits.observe(step);
        self.forgotten.observe(step);
        self.inert.observe(step);
        self.reopened.observe(step);
        self.replacing.observe(step);
        self.single.observe(step);
        let flaw = losses::in_step(step).map(|kind| Flaw::at(step.control, kind));
        self.seen.extend(flaw.filter(|flaw| self.seen.iter().all(|other| other.place != flaw.place)));
    }

    /// Takes up what another has seen in single steps. What it has followed over several is dropped.
    pub fn join(&mut self, other: Self) {
        self.dead.join(other.dead);
        self.seen.extend(other.seen);
    }

    /// Whether that control has been tried, and has done nothing yet.
    pub fn doubts(&self, place: &str, kind: ActionKind) -> bool {
        self.dead.doubts(place, kind)
    }

    pub fn learn_from_test(&mut self, handlers_run: &BTreeSet<Handler>) {
        self.dead.learn_from_test(handlers_run);
    }

    /// One for each place: the one that says most.
    pub fn flaws(&self) -> Vec<Flaw> {
        let all = (self.seen.iter().cloned())
            .chain(self.dead.flaws())
            .chain(self.edits.flaws())
            .chain(self.clashes.flaws())
            .chain(self.forgotten.flaws())
            .chain(self.inert.flaws())
            .chain(self.reopened.flaws())
            .chain(self.replacing.flaws())
            .chain(self.single.flaws());
        let mut by_place = BTreeMap::new();
        for flaw in all {
            by_place.entry(flaw.place.clone()).or_insert(flaw);
        }
        by_place.into_values().collect()
    }
}

impl Flaw {
    fn at(control: &Seen, kind: FlawKind) -> Self {
        Self { kind, place: control.place.clone(), widget: control.widget, label: control.caption.clone() }
    }
}
