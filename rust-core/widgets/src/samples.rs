//! Sample inputs: what a widget tells the exerciser that a person might do with it.

use jiff::civil::Date;

use crate::actions::ActionKind;

/// What a move is probably for. A wrong guess changes only when it is tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// Fills a form with ordinary values and sends it.
    Enter,
    /// Sends a form with one field empty, a zero, or the same values again.
    Vary,
    /// Sends a form with pasted text that strays from its format.
    Slip,
    /// Sends a form with every field empty.
    Blank,
    /// Gives a control an ordinary value.
    Value,
    /// Takes a control to its extremes and back.
    Extremes,
    Press,
    /// Sends a form with the answer that a quiz expects.
    Answer,
    /// Ticks or presses every row of a list.
    Sweep,
    /// Taps a row or a card.
    Open,
    /// Taps a tab.
    Switch,
    /// Types in a search field.
    Search,
    Leave,
    Remove,
    /// Opens a row, leaves it as it was, and deletes it.
    Abandon,
    /// Resets everything, or leaves a setting empty or at its least.
    Wipe,
}

/// One thing to try with a control.
pub enum Sample {
    /// An action for each value, in order. `variant` tells apart a control's samples of one kind and role.
    Actions { kind: ActionKind, role: Role, variant: usize, values: Vec<String> },
    /// Fills the form that ends at this control, and sends it with an action of this kind.
    SendForm(ActionKind),
    /// Taps it, goes back, and deletes it.
    Abandon,
}

impl Sample {
    /// One action that needs no value.
    pub(crate) fn once(kind: ActionKind, role: Role) -> Self {
        Self::actions(kind, role, 0, &[""])
    }

    /// Sets the control to each value in turn.
    pub(crate) fn set(role: Role, values: &[impl AsRef<str>]) -> Self {
        Self::actions(ActionKind::Set, role, 0, values)
    }

    pub(crate) fn actions(kind: ActionKind, role: Role, variant: usize, values: &[impl AsRef<str>]) -> Self {
        let values = values.iter().map(|value| value.as_ref().to_owned()).collect();
        Self::Actions { kind, role, variant, values }
    }
}

/// What the exerciser knows of a control that the control does not.
pub struct Situation {
    pub today: Date,
    /// Whether it is filled along with a form already.
    pub is_in_form: bool,
    /// Whether it has been seen to narrow down a list.
    pub is_search: bool,
}

/// What a control is to a form.
pub enum FormPart<'a> {
    /// No part of one.
    Outside,
    /// A button, which may send a form. These hint at its purpose until it has been pressed.
    Button { icon: Option<&'a str>, is_dangerous: bool },
    /// A field that takes any text.
    Text { placeholder: Option<&'a str> },
    /// A field that takes a number.
    Number,
    /// A field whose value is picked. `pick` gives an ordinary one, if there is any.
    Picked { is_set: bool, pick: Box<dyn Fn(Turn) -> Option<String> + 'a> },
}

impl<'a> FormPart<'a> {
    pub(crate) fn picked(is_set: bool, pick: impl Fn(Turn) -> Option<String> + 'a) -> Self {
        Self::Picked { is_set, pick: Box::new(pick) }
    }
}

/// The occasion on which a field of a form is filled.
#[derive(Clone, Copy)]
pub struct Turn {
    /// 0 for the form's first filling, and 1 for its second, which has other values.
    pub number: usize,
    /// The field's position in the form.
    pub field: usize,
    pub today: Date,
}

/// At most `max` indices below `count`: the first, the last, and others evenly between.
pub fn spread(count: usize, max: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(max);
    (0..taken).map(move |turn| match turn {
        0 => 0,
        1 => count - 1,
        _ => (turn - 1) * (count - 1) / (taken - 1),
    })
}
