//! What a person does to a screen: by node, as a shell reports it, or by label, as a test or a scenario says it.

use serde::Deserialize;
use serde_json::Value;

use super::catalogue::{Node, Widget};
use super::tree::Tree;
use crate::sandbox::Input;

/// The answers to `confirm`.
pub const YES: &str = "OK";
pub const NO: &str = "Cancel";

#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum Gesture {
    Press {
        node: u32,
    },
    Delete {
        node: u32,
    },
    /// `edit` counts the field's edits from 1, and comes back as the node's `answered_edit`.
    Type {
        node: u32,
        text: String,
        edit: u32,
    },
    Submit {
        node: u32,
        text: String,
    },
    Check {
        node: u32,
        checked: bool,
    },
    Answer {
        accepted: bool,
    },
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, uniffi::Enum)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    Tap,
    Set,
    Delete,
    Submit,
}

/// A gesture at the control with exactly this label or title.
#[derive(Debug, Clone, PartialEq, Deserialize, uniffi::Record)]
pub struct Aim {
    #[serde(rename = "gesture")]
    pub motion: Motion,
    pub label: String,
    /// For `Set`: text, a number, `true` or `false`, as it would be typed.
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

impl Tree {
    /// None if the control has gone or takes no such gesture, as can happen while a patch is on its way.
    pub fn input_for(&self, gesture: &Gesture) -> Option<Input> {
        let (node, prop, value) = match gesture {
            Gesture::Back => return Some(Input::Back),
            Gesture::Answer { accepted } => {
                return self.question.as_ref().map(|_| Input::Confirm { accepted: *accepted });
            }
            Gesture::Press { node } => (*node, "onPress", None),
            Gesture::Delete { node } => (*node, "onDelete", None),
            Gesture::Type { node, text, .. } => (*node, "onChange", Some(text.as_str().into())),
            Gesture::Submit { node, text } => (*node, "onSubmit", Some(text.as_str().into())),
            Gesture::Check { node, checked } => (*node, "onChange", Some((*checked).into())),
        };
        (!is_disabled(&self.entries.get(&node)?.node)).then_some(Input::Event { node, prop, value })
    }

    pub fn find(&self, aim: &Aim) -> Result<Gesture, String> {
        if let Some(question) = &self.question {
            return match (aim.motion, aim.label.as_str()) {
                (Motion::Tap, YES | NO) => Ok(Gesture::Answer { accepted: aim.label == YES }),
                _ => Err(format!("The screen is asking \"{question}\". Tap {YES} or {NO} first.")),
            };
        }
        let controls = || self.visible().map(|(_, entry)| &entry.node).filter(|node| takes(node, aim.motion));
        let matches: Vec<&Node> =
            controls().filter(|node| labels(node).any(|label| label == aim.label)).collect();
        let nth = aim.nth.unwrap_or(1) as usize;
        match nth.checked_sub(1).and_then(|index| matches.get(index)) {
            Some(node) if is_disabled(node) => Err(format!("\"{}\" is disabled.", aim.label)),
            Some(node) => gesture(node, aim),
            None if matches.is_empty() => {
                let mut there: Vec<&str> = controls().filter_map(|node| labels(node).next()).collect();
                there.dedup();
                there.truncate(20);
                let verb = format!("{:?}", aim.motion).to_lowercase();
                let others = if there.is_empty() {
                    String::new()
                } else {
                    format!(" There is: {}.", there.join(", "))
                };
                Err(format!("There is nothing called \"{}\" to {verb}.{others}", aim.label))
            }
            None => Err(format!(
                "\"{}\" is there {} times, counted from 1, so {nth} is none of them.",
                aim.label,
                matches.len()
            )),
        }
    }
}

fn is_disabled(node: &Node) -> bool {
    matches!(
        node.widget,
        Widget::Button { disabled: true, .. }
            | Widget::TextField { disabled: true, .. }
            | Widget::Checkbox { disabled: true, .. }
    )
}

fn takes(node: &Node, motion: Motion) -> bool {
    matches!(
        (motion, &node.widget),
        (
            Motion::Tap,
            Widget::Button { .. }
                | Widget::Card { on_press: true, .. }
                | Widget::ListItem { on_press: true, .. }
        ) | (Motion::Tap | Motion::Set, Widget::Checkbox { .. })
            | (Motion::Set | Motion::Submit, Widget::TextField { .. })
            | (Motion::Delete, Widget::ListItem { on_delete: true, .. })
    )
}

fn labels(node: &Node) -> impl Iterator<Item = &str> {
    let (label, stand_in) = match &node.widget {
        Widget::Button { label, icon, .. } => {
            (label.as_deref(), icon.as_ref().filter(|_| label.is_none()).map(|icon| &icon.name))
        }
        Widget::TextField { label, placeholder, .. } => (label.as_deref(), placeholder.as_ref()),
        Widget::Checkbox { label, .. } => (label.as_deref(), None),
        Widget::Card { title, .. } | Widget::ListItem { title, .. } => (title.as_deref(), None),
        _ => (None, None),
    };
    [label, node.a11y_label.as_deref(), stand_in.map(String::as_str)].into_iter().flatten()
}

fn gesture(target: &Node, aim: &Aim) -> Result<Gesture, String> {
    let node = target.id;
    Ok(match (aim.motion, &target.widget) {
        (Motion::Tap, Widget::Checkbox { checked, .. }) => Gesture::Check { node, checked: !checked },
        (Motion::Tap, _) => Gesture::Press { node },
        (Motion::Delete, _) => Gesture::Delete { node },
        (Motion::Submit, Widget::TextField { value: Some(text), .. }) => {
            Gesture::Submit { node, text: text.clone() }
        }
        (Motion::Submit, _) => Gesture::Submit { node, text: String::new() },
        (Motion::Set, Widget::Checkbox { .. }) => {
            let checked = aim
                .value
                .parse()
                .map_err(|_| format!("\"{}\" is a checkbox: set it to true or false.", aim.label))?;
            Gesture::Check { node, checked }
        }
        (Motion::Set, _) => Gesture::Type { node, text: aim.value.clone(), edit: target.answered_edit + 1 },
    })
}
