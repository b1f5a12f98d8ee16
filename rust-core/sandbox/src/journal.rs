//! What code under test has done, for the exerciser to learn from.

use std::collections::BTreeSet;

use graft_protocol::Junk;
use graft_widgets::{Event, ScriptedAction, Tree};

/// The most of each thing that is noted, since code may do it without end.
const MAX_NOTED: usize = 1_000;

/// A prop such as `onPress`, at its element's place in the source, as `path:line`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handler {
    pub place: String,
    pub prop: String,
}

#[derive(Debug, Default)]
pub struct Journal {
    pub handlers_run: BTreeSet<Handler>,
    /// What a test has done to its screen.
    pub actions: Vec<ScriptedAction>,
    /// The files whose screen a test has shown before its first action.
    pub first_files: BTreeSet<String>,
    /// Whether a test has stored data or mocked an answer itself, which no person's use might lead to.
    pub is_staged: bool,
    /// Whether it has drawn a word such as `undefined`, if only in a closed dialog.
    pub(crate) may_show_junk: bool,
    pub(crate) effects: Effects,
}

/// What has happened since they were last taken.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub drew: bool,
    pub toasted: bool,
    pub called_host: bool,
    pub changed_data: bool,
    /// The keys that were set or deleted, if only to what they were.
    pub keys_written: BTreeSet<String>,
    /// The keys whose value was changed in place, each with whether that was `useStored`'s.
    pub mutated: BTreeSet<(String, bool)>,
    /// A number that was read only up to its comma.
    pub number_cut: Option<String>,
}

impl Journal {
    pub(crate) fn note_event(&mut self, event: &Event, tree: &Tree) {
        if let Event::Handler { node, prop, .. } = event
            && let Some(entry) = tree.entry(*node)
            && self.handlers_run.len() < MAX_NOTED
        {
            self.handlers_run.insert(Handler { place: entry.at.clone(), prop: (*prop).into() });
        }
    }

    pub(crate) fn note_action(&mut self, action: &ScriptedAction) {
        if self.actions.len() < MAX_NOTED && action.value.len() < MAX_NOTED {
            self.actions.push(action.clone());
        }
    }

    /// Takes a drawing or a toast.
    pub(crate) fn note_output(&mut self, output: &str) {
        self.may_show_junk = self.may_show_junk || Junk::in_text(output).next().is_some();
    }

    pub(crate) fn note_write(&mut self, key: &str) {
        if self.effects.keys_written.len() < MAX_NOTED {
            self.effects.keys_written.insert(key.into());
        }
    }
}
