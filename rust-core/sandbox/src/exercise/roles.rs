//! What a move is probably for. A wrong guess changes only when it is tried.

use crate::widgets::{ButtonVariant, Node, Widget};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// Fills a form with ordinary values and sends it.
    Enter,
    /// Sends a form with one field empty, a zero, or the same values again.
    Vary,
    /// Sends a form with every field empty.
    Blank,
    /// Gives a control an ordinary value.
    Value,
    /// Takes a control to its extremes and back.
    Extremes,
    Press,
    /// A press that goes on to the next card or question.
    Advance,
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

const BUTTON_WORDS: &[(Role, &str)] = &[
    (Role::Wipe, "clear reset restart erase wipe"),
    (Role::Remove, "delete remove trash trash2 discard archive x × ✕ ✖ 🗑"),
    (Role::Leave, "cancel close back dismiss"),
    (
        Role::Enter,
        "add save create submit ok done log record update send calculate convert search go start check plus +",
    ),
    (Role::Advance, "next skip continue forward previous prev got know knew correct good easy"),
];

/// `Enter` stands for a button that sends a form, if there is one.
pub fn of_button(node: &Node) -> Role {
    let Widget::Button { variant, icon, .. } = &node.widget else { return Role::Press };
    let texts = [node.caption(), node.a11y_label.as_deref(), icon.as_ref().map(|icon| icon.name.as_str())];
    // The label says more than the icon.
    let named = texts
        .into_iter()
        .flatten()
        .find_map(|text| BUTTON_WORDS.iter().find(|(_, words)| mentions(text, words)).map(|(role, _)| *role));
    named.unwrap_or(if *variant == ButtonVariant::Danger { Role::Remove } else { Role::Press })
}

/// Whether one of the first words of `text` is among `words`.
pub fn mentions(text: &str, words: &str) -> bool {
    let parts = text.split([' ', '-', ',', '.', '!', '?', ':', '(', ')', '…']);
    parts.take(4).any(|part| words.split(' ').any(|word| word.eq_ignore_ascii_case(part)))
}
