//! What a person does to a screen, by node, as a shell reports it.
//! A handler gets only what its control can give.

use serde_json::Value;

use crate::tree::Tree;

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
    /// An edit of a text or number field. `edit` counts its edits from 1, and comes back as the node's `answered_edit`.
    Type {
        node: u32,
        text: String,
        edit: u32,
    },
    Submit {
        node: u32,
        text: String,
    },
    /// Sets a checkbox or a switch.
    Check {
        node: u32,
        checked: bool,
    },
    /// Chooses a tab or an option, by its `id`.
    Choose {
        node: u32,
        id: String,
    },
    /// Sets a slider, a stepper or a number field to the nearest value that it can take.
    Adjust {
        node: u32,
        value: f64,
    },
    /// Moves a stepper or a slider by its `step`. It names no value, so that quick taps all count.
    Step {
        node: u32,
        up: bool,
    },
    /// Picks a day as `2026-03-29`, or a time as `07:30`.
    Pick {
        node: u32,
        value: String,
    },
    /// Asks a dialog to close.
    Dismiss {
        node: u32,
    },
    /// A row of a lazy list, or its stand-in, has come into view. Rows count from 0.
    RowShown {
        node: u32,
        row: u32,
    },
    /// Makes that row the first of a lazy list's window, as a script does.
    Scroll {
        node: u32,
        row: u32,
    },
    Answer {
        accepted: bool,
    },
    /// Dismisses the open dialog, or else leaves the page.
    Back,
    /// Leaves the page with that root, if it is still on top. It is for a shell that has already slid the page away.
    Pop {
        root: u32,
    },
}

/// What an app hears of a gesture.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// A call of the handler in that prop of that node.
    Handler { node: u32, prop: &'static str, value: Option<Value> },
    /// The answer to `confirm`.
    Confirm { accepted: bool },
    /// The person leaves the page.
    Back,
}

impl Event {
    pub(crate) fn call(node: u32, prop: &'static str) -> Self {
        Self::Handler { node, prop, value: None }
    }

    pub(crate) fn call_with(node: u32, prop: &'static str, value: impl Into<Value>) -> Self {
        Self::Handler { node, prop, value: Some(value.into()) }
    }

    pub(crate) fn change(node: u32, value: impl Into<Value>) -> Self {
        Self::call_with(node, "onChange", value)
    }
}

impl Tree {
    /// What the app hears of a gesture. None if the control has gone or takes no such gesture, as can happen while a
    /// patch is on its way.
    pub fn event_for(&self, gesture: &Gesture) -> Option<Event> {
        let node = match gesture {
            Gesture::Back => {
                return match self.open_dialog() {
                    Some(node) => self.event_for(&Gesture::Dismiss { node }),
                    None => Some(Event::Back),
                };
            }
            Gesture::Pop { root } => {
                return self.pages.last().filter(|page| page.root == *root).map(|_| Event::Back);
            }
            Gesture::Answer { accepted } => {
                return self.question.as_ref().map(|_| Event::Confirm { accepted: *accepted });
            }
            Gesture::Adjust { value, .. } if !value.is_finite() => return None,
            Gesture::Press { node }
            | Gesture::Delete { node }
            | Gesture::Type { node, .. }
            | Gesture::Submit { node, .. }
            | Gesture::Check { node, .. }
            | Gesture::Choose { node, .. }
            | Gesture::Adjust { node, .. }
            | Gesture::Step { node, .. }
            | Gesture::Pick { node, .. }
            | Gesture::RowShown { node, .. }
            | Gesture::Scroll { node, .. }
            | Gesture::Dismiss { node } => *node,
        };
        let node = self.node(node).filter(|node| !node.is_disabled())?;
        node.ask(|widget| widget.event(gesture, &self.locale))
    }
}
