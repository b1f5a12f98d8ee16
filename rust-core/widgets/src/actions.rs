//! Scripted actions: what a person does to a screen, by label, as a test or a scenario says it.

use serde::Deserialize;
use serde_json::Value;

use crate::behavior::{Names, Nesting};
use crate::choices::looks_the_same;
use crate::gestures::{Gesture, NO, YES};
use crate::node::Node;
use crate::rows;
use crate::tree::{Entry, Tree};

/// The most labels that an error lists.
pub(crate) const MAX_LISTED: usize = 20;

/// What a scripted action does to its control.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, uniffi::Enum)]
#[serde(rename_all = "lowercase")]
pub enum ActionKind {
    Tap,
    Set,
    Delete,
    Submit,
    /// Moves a lazy list to the row whose number is the label.
    Scroll,
}

impl ActionKind {
    /// The word for it in a script.
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Tap => "tap",
            Self::Set => "set",
            Self::Delete => "delete",
            Self::Submit => "submit",
            Self::Scroll => "scroll",
        }
    }
}

/// A gesture at the control with exactly this label or title.
#[derive(Debug, Clone, PartialEq, Deserialize, uniffi::Record)]
pub struct ScriptedAction {
    #[serde(rename = "gesture")]
    pub kind: ActionKind,
    pub label: String,
    /// The value for `Set`: text, a number, `true` or `false`, as it would be typed, or an option's value or label.
    #[serde(default, deserialize_with = "as_typed")]
    pub value: String,
    /// Which one among equals, from 1.
    pub nth: Option<u32>,
}

fn as_typed<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(match Value::deserialize(deserializer)? {
        Value::String(text) => text,
        Value::Null => String::new(),
        other => other.to_string(),
    })
}

impl ScriptedAction {
    /// A tap on the first control with this label.
    pub fn tap(label: &str) -> Self {
        Self { kind: ActionKind::Tap, label: label.into(), value: String::new(), nth: None }
    }

    /// The error for a value that the control, which is `what`, cannot take.
    pub(crate) fn refusal(&self, what: &str, wanted: &str) -> String {
        format!("\"{}\" is {what}: set it to {wanted}.", self.label)
    }
}

impl Tree {
    /// The gesture that carries out an action, or why there is none.
    pub fn find(&self, action: &ScriptedAction) -> Result<Gesture, String> {
        if let Some(question) = &self.question {
            return match (action.kind, action.label.as_str()) {
                (ActionKind::Tap, YES | NO) => Ok(Gesture::Answer { accepted: action.label == YES }),
                _ => Err(format!("The screen is asking \"{question}\". Tap {YES} or {NO} first.")),
            };
        }
        if action.kind == ActionKind::Scroll {
            return rows::scroll(self, action);
        }
        let controls = self.controls(action.kind);
        let matches: Vec<&Node> =
            controls.iter().copied().filter(|node| self.answers_to(node, &action.label)).collect();
        let nth = action.nth.unwrap_or(1) as usize;
        match nth.checked_sub(1).and_then(|index| matches.get(index)) {
            Some(node) if node.is_disabled() => Err(format!("\"{}\" is disabled.", action.label)),
            Some(node) => node.ask(|widget| widget.gesture(action, &self.locale)),
            None if matches.is_empty() => Err(self.explain_absence(action, &controls)),
            None => Err(format!(
                "\"{}\" is there {} times, counted from 1, so {nth} is none of them.",
                action.label,
                matches.len()
            )),
        }
    }

    /// The action that finds this very node, if it is within reach. To tap a tab, give its name as `value`.
    pub fn action_at(&self, target: &Node, kind: ActionKind, value: &str) -> Option<ScriptedAction> {
        let (label, value) =
            if goes_by_parts(target) { (value, "") } else { (self.labels(target).first().copied()?, value) };
        let mut equals = self.controls(kind).into_iter().filter(|node| self.answers_to(node, label));
        let index = equals.position(|node| node.id == target.id)?;
        Some(ScriptedAction {
            kind,
            label: label.into(),
            value: value.into(),
            nth: (index > 0).then_some(index as u32 + 1),
        })
    }

    /// What the person can reach: the page on show, or only its open dialog.
    pub fn within_reach(&self) -> Vec<&Entry> {
        let Some(dialog) = self.open_dialog() else {
            return self.visible().map(|(_, entry)| entry).collect();
        };
        let mut entries: Vec<&Entry> = self.walk(Some(dialog)).map(|(_, entry)| entry).collect();
        // The app's own button called "Close" comes before the dialog's.
        entries.rotate_left(1);
        entries
    }

    /// The id of the topmost open dialog.
    pub fn open_dialog(&self) -> Option<u32> {
        let dialogs =
            self.visible().filter(|(_, entry)| entry.node.nesting() == Nesting::Modal { is_open: true });
        dialogs.last().map(|(_, entry)| entry.node.id)
    }

    fn controls(&self, kind: ActionKind) -> Vec<&Node> {
        self.within_reach().into_iter().map(|entry| &entry.node).filter(|node| takes(node, kind)).collect()
    }

    fn answers_to(&self, node: &Node, label: &str) -> bool {
        self.labels(node).iter().any(|own| looks_the_same(own, label))
    }

    /// All that a control answers to, the best first. One with no label goes by its widget's name.
    fn labels<'a>(&'a self, node: &'a Node) -> Vec<&'a str> {
        let caption = node.caption();
        let stand_in = match names(node) {
            Names::Parts(parts) => return parts.iter().map(|part| part.label.as_str()).collect(),
            Names::Only(name) => return vec![name],
            Names::CaptionAnd(name) => name,
            Names::CaptionOr(name) if caption.is_none() => name,
            Names::CaptionOrContent if caption.is_none() => {
                self.walk(Some(node.id)).find_map(|(_, entry)| entry.node.caption())
            }
            Names::Caption | Names::CaptionOr(_) | Names::CaptionOrContent => None,
        };
        let labels: Vec<&str> =
            [caption, node.a11y_label.as_deref(), stand_in].into_iter().flatten().collect();
        if labels.is_empty() { vec![node.widget.name()] } else { labels }
    }

    fn explain_absence(&self, action: &ScriptedAction, controls: &[&Node]) -> String {
        let mut there: Vec<&str> = Vec::new();
        for node in controls {
            let labels = self.labels(node);
            let count = if goes_by_parts(node) { labels.len() } else { 1 };
            there.extend(labels.into_iter().take(count));
        }
        there.dedup();
        there.truncate(MAX_LISTED);
        let verb = action.kind.verb();
        let place = if self.open_dialog().is_some() { " in the open dialog" } else { "" };
        let others =
            if there.is_empty() { String::new() } else { format!(" There is: {}.", there.join(", ")) };
        format!("There is nothing called \"{}\" to {verb}{place}.{others}", action.label)
    }
}

fn takes(node: &Node, kind: ActionKind) -> bool {
    node.control().is_some_and(|control| control.takes.contains(&kind))
}

fn names(node: &Node) -> Names<'_> {
    node.control().map_or(Names::Caption, |control| control.names)
}

fn goes_by_parts(node: &Node) -> bool {
    matches!(names(node), Names::Parts(_))
}
