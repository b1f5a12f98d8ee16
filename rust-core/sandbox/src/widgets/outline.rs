//! A screen as text: a widget a line, its text as it is.

use super::catalogue::{Node, Widget};
use super::gestures::{NO, YES};
use super::icon::Icon;
use super::tree::{Entry, Tree};

impl Tree {
    /// The widgets of the page on show, in reading order, each with its depth.
    pub(super) fn visible(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let mut waiting: Vec<(usize, u32)> =
            self.pages.last().map(|page| (0, page.root)).into_iter().collect();
        std::iter::from_fn(move || {
            let (depth, id) = waiting.pop()?;
            let entry = self.entries.get(&id)?;
            waiting.extend(entry.parts().rev().map(|part| (depth + 1, part)));
            Some((depth, entry))
        })
    }

    pub fn outline(&self) -> String {
        let widgets =
            self.visible().map(|(depth, entry)| format!("{}{}", "  ".repeat(depth), line(&entry.node)));
        let question = self
            .question
            .iter()
            .map(|question| format!("Confirm: {question}\n  Button: {YES}\n  Button: {NO}"));
        let toasts = self.toasts.iter().map(|text| format!("Toast: {text}"));
        widgets.chain(question).chain(toasts).collect::<Vec<_>>().join("\n")
    }
}

fn line(node: &Node) -> String {
    let note = |applies: bool, note: &str| applies.then(|| format!("({note})"));
    let icon_name = |icon: &Option<Icon>| icon.as_ref().map(|icon| icon.name.clone());
    let parts = match &node.widget {
        Widget::Column { .. } | Widget::Row { .. } | Widget::List {} => vec![],
        Widget::Screen { title, .. } | Widget::Card { title, .. } => vec![title.clone()],
        Widget::ListItem { title, subtitle, trailing_text, .. } => {
            let texts: Vec<&str> =
                [title, subtitle, trailing_text].into_iter().filter_map(Option::as_deref).collect();
            vec![Some(texts.join(" · "))]
        }
        Widget::Text { text, strike, .. } => vec![text.clone(), note(*strike, "struck out")],
        Widget::Button { label, icon, disabled, .. } => {
            vec![
                label.clone().or_else(|| node.a11y_label.clone()).or_else(|| icon_name(icon)),
                note(*disabled, "disabled"),
            ]
        }
        Widget::TextField { label, placeholder, value, disabled, .. } => vec![
            label.clone().or_else(|| node.a11y_label.clone()).or_else(|| placeholder.clone()),
            Some(format!("[{}]", value.as_deref().unwrap_or_default())),
            note(*disabled, "disabled"),
        ],
        Widget::Checkbox { label, checked, disabled, .. } => vec![
            Some(if *checked { "[x]" } else { "[ ]" }.into()),
            label.clone().or_else(|| node.a11y_label.clone()),
            note(*disabled, "disabled"),
        ],
        Widget::Progress { value, label, .. } => {
            vec![label.clone(), Some(value.map_or("…".into(), |value| format!("{:.0}%", value * 100.0)))]
        }
    };
    let parts: Vec<String> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    let name = node.widget.name();
    if parts.is_empty() { name.into() } else { format!("{name}: {}", parts.join(" ")) }
}
