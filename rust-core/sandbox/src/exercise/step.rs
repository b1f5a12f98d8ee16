//! One action with all that came of it, for `purposes` and `watch` to judge.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use graft_widgets::samples::FormPart;
use graft_widgets::{ActionKind, Entry, Held, Tree};

use crate::journal::Effects;
use crate::leaves::Leaf;

/// A widget on show.
#[derive(Debug, Clone, PartialEq)]
pub struct Seen {
    pub node: u32,
    /// As `path:line`.
    pub place: String,
    pub widget: &'static str,
    pub caption: String,
    /// Its line in an outline.
    pub line: String,
    /// What it holds, if it is typed into.
    pub typed: Option<String>,
    /// What it holds, if that is a number or a tick.
    pub number: Option<f64>,
    pub flag: Option<bool>,
    /// Whether it holds a value that a form may save.
    pub is_field: bool,
    pub is_button: bool,
    pub takes_input: bool,
    pub is_disabled: bool,
}

/// The screen and the data at one moment.
#[derive(Default)]
pub struct Scene {
    /// What is within reach.
    pub widgets: Vec<Seen>,
    /// The pages and the dialog that lie over the first screen.
    pub depth: usize,
    /// The place of the dialog or the page on top.
    pub top: String,
    pub is_dialog: bool,
    /// All that the run has stored.
    pub leaves: Arc<[Leaf]>,
}

pub struct Step<'a> {
    pub control: &'a Seen,
    pub kind: ActionKind,
    pub value: &'a str,
    /// The app has asked for confirmation, and whether that was refused.
    pub was_asked: bool,
    pub was_declined: bool,
    pub effects: Effects,
    pub before: &'a Scene,
    pub after: &'a Scene,
}

impl Scene {
    pub fn of(tree: &Tree, leaves: Arc<[Leaf]>) -> Self {
        let dialog = tree.open_dialog().and_then(|id| tree.entry(id));
        Self {
            widgets: tree.within_reach().into_iter().map(Seen::of).collect(),
            depth: tree.pages().len().saturating_sub(1) + usize::from(dialog.is_some()),
            top: dialog.map_or_else(
                || tree.place_of_top_page().unwrap_or_default().into(),
                |it| format!("{} dialog", it.at),
            ),
            is_dialog: dialog.is_some(),
            leaves,
        }
    }

    pub fn find(&self, node: u32) -> Option<&Seen> {
        self.widgets.iter().find(|seen| seen.node == node)
    }

    /// The widgets that one place in the source makes.
    pub fn alike<'a>(&'a self, model: &'a Seen) -> impl Iterator<Item = &'a Seen> {
        self.widgets.iter().filter(|seen| seen.place == model.place && seen.widget == model.widget)
    }

    /// The fields that are typed into.
    pub fn typed_fields(&self) -> impl Iterator<Item = &Seen> {
        self.widgets.iter().filter(|seen| seen.typed.is_some())
    }

    pub fn has_typed_field(&self) -> bool {
        self.typed_fields().next().is_some()
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.widgets.iter().map(|seen| seen.line.as_str())
    }

    /// The widgets other than fields that show this text.
    pub fn showing<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a Seen> {
        self.widgets.iter().filter(move |seen| seen.typed.is_none() && mentions(&seen.line, text))
    }

    /// Whether just this text is stored.
    pub fn holds(&self, text: &str) -> bool {
        self.leaves.iter().any(|leaf| leaf.value == text)
    }

    /// The stored value that is just this text, if there is one and no other.
    pub fn only_holder(&self, text: &str) -> Option<&Leaf> {
        let mut holders = self.leaves.iter().filter(|leaf| leaf.value == text);
        holders.next().filter(|_| holders.next().is_none())
    }

    /// The stored values that hold this text.
    pub fn storing<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a Leaf> {
        self.leaves
            .iter()
            .filter(move |leaf| leaf.value.as_str().is_some_and(|stored| mentions(stored, text)))
    }
}

impl Seen {
    /// Its place and its caption, which outlast its node.
    pub fn key(&self) -> (String, String) {
        (self.place.clone(), self.caption.clone())
    }

    fn of(Entry { node, at, .. }: &Entry) -> Self {
        let control = node.control();
        let typed = control.as_ref().and_then(|control| match (&control.form_part, control.held) {
            (FormPart::Text { .. }, Held::Text(text)) => Some(text.to_owned()),
            (FormPart::Number, Held::Number(number)) => {
                Some(number.map(|it| it.to_string()).unwrap_or_default())
            }
            _ => None,
        });
        let (number, flag) = match control.as_ref().map(|control| control.held) {
            Some(Held::Number(number)) => (number, None),
            Some(Held::Flag(flag)) => (None, Some(flag)),
            _ => (typed.as_ref().and_then(|text| text.parse().ok()), None),
        };
        Self {
            number,
            flag,
            node: node.id,
            place: at.clone(),
            widget: node.widget.name(),
            caption: node.caption().or(node.a11y_label.as_deref()).unwrap_or_default().into(),
            line: node.outline_line(),
            is_field: control.as_ref().is_some_and(|it| {
                matches!(it.form_part, FormPart::Picked { .. }) || !matches!(it.held, Held::Other)
            }),
            typed,
            is_button: control.as_ref().is_some_and(|it| matches!(it.form_part, FormPart::Button { .. })),
            is_disabled: node.is_disabled(),
            takes_input: control.is_some_and(|control| control.takes_input()),
        }
    }
}

impl Step<'_> {
    pub fn had_effect(&self) -> bool {
        let Effects { drew, toasted, called_host, changed_data, .. } = self.effects;
        drew || toasted || called_host || changed_data
    }

    /// Whether it has opened a dialog or a page.
    pub fn opened(&self) -> bool {
        self.after.depth > self.before.depth
    }

    /// Whether a button has stored something and closed its form, with no question asked.
    pub fn saved_and_left(&self) -> bool {
        self.control.is_button && self.left() && !self.effects.keys_written.is_empty() && !self.was_asked
    }

    /// Whether it has closed the dialog or the page.
    pub fn left(&self) -> bool {
        self.after.depth < self.before.depth
    }

    pub fn stayed(&self) -> bool {
        (self.after.depth, &self.after.top) == (self.before.depth, &self.before.top)
    }

    /// Whether a record is gone from the data, which is more than a flag that is cleared.
    pub fn removed_data(&self) -> bool {
        let texts = |scene: &Scene| scene.leaves.iter().filter(|leaf| leaf.value.is_string()).count();
        let fewer = self.before.leaves.len().saturating_sub(self.after.leaves.len());
        fewer > 1 || (fewer == 1 && texts(self.after) < texts(self.before))
    }
}

/// Of how they look.
pub fn hash<'a>(widgets: impl IntoIterator<Item = &'a Seen>) -> u64 {
    let mut hasher = DefaultHasher::new();
    widgets.into_iter().for_each(|seen| seen.line.hash(&mut hasher));
    hasher.finish()
}

/// Whatever the case, which an app may change.
pub fn mentions(text: &str, word: &str) -> bool {
    let (text, word) = (text.as_bytes(), word.as_bytes());
    !word.is_empty() && text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word))
}
