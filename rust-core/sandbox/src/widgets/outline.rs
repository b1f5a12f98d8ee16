//! A screen as text: a widget a line, its text as it is.

use super::catalogue::Widget;
use super::choices::Choice;
use super::gestures::{NO, YES};
use super::icon::Icon;
use super::node::Node;
use super::tree::{Entry, Tree};
use crate::crash::plain_text;

const ADDRESS_BYTES: usize = 200;

impl Tree {
    /// The widgets of the page on show, in reading order, each with its depth.
    pub(super) fn visible(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.walk(self.pages.last().map(|page| page.root))
    }

    /// `root` and all below it, but for closed dialogs.
    pub(super) fn walk(&self, root: Option<u32>) -> impl Iterator<Item = (usize, &Entry)> {
        let mut waiting: Vec<(usize, u32)> = root.map(|root| (0, root)).into_iter().collect();
        std::iter::from_fn(move || {
            loop {
                let (depth, id) = waiting.pop()?;
                let entry = self.entries.get(&id)?;
                if !matches!(entry.node.widget, Widget::Dialog { is_open: false, .. }) {
                    waiting.extend(entry.parts().rev().map(|part| (depth + 1, part)));
                    return Some((depth, entry));
                }
            }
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
    let label = node.caption().map(str::to_owned).or_else(|| node.a11y_label.clone());
    let boxed = |value: Option<&str>| Some(format!("[{}]", value.unwrap_or_default()));
    let parts: Vec<Option<String>> = match &node.widget {
        Widget::Column { .. }
        | Widget::Row { .. }
        | Widget::Grid { .. }
        | Widget::List {}
        | Widget::Divider {}
        | Widget::Spacer {} => vec![],
        Widget::Screen { title, .. } | Widget::Card { title, .. } | Widget::Dialog { title, .. } => {
            vec![title.clone()]
        }
        Widget::ListItem { title, subtitle, trailing_text, .. } => {
            vec![joined(&[title, subtitle, trailing_text])]
        }
        Widget::Tabs { choices, .. } => {
            let tab = |tab: &Choice| {
                if choices.chosen() == Some(tab) { format!("[{}]", tab.label) } else { tab.label.clone() }
            };
            vec![Some(choices.options.iter().map(tab).collect::<Vec<_>>().join(" · "))]
        }
        Widget::Text { text, strike, .. } => vec![text.clone(), note(*strike, "struck out")],
        Widget::Markdown { text } => vec![text.clone()],
        Widget::Icon { icon, .. } => vec![label.or_else(|| icon_name(icon))],
        Widget::Image { src, .. } => {
            vec![label.or_else(|| src.as_deref().map(|src| plain_text(src, ADDRESS_BYTES)))]
        }
        Widget::Chart { chart } => vec![label, Some(chart.summary.clone())],
        Widget::Empty { title, text, .. } => vec![joined(&[title, text])],
        Widget::Button { icon, .. } => vec![label.or_else(|| icon_name(icon))],
        Widget::TextField { placeholder, value, .. } => {
            vec![label.or_else(|| placeholder.clone()), boxed(value.as_deref())]
        }
        Widget::NumberField { placeholder, number, .. } => {
            vec![label.or_else(|| placeholder.clone()), boxed(Some(number.resting_text.as_str()))]
        }
        Widget::Checkbox { checked, .. } | Widget::Switch { checked, .. } => {
            vec![boxed(Some(if *checked { "x" } else { " " })), label]
        }
        Widget::Slider { scale, .. } | Widget::Stepper { scale, .. } => {
            vec![label, boxed(Some(scale.text.as_str()))]
        }
        Widget::Select { choices, .. } => {
            vec![label, boxed(choices.chosen().map(|option| option.label.as_str()))]
        }
        Widget::DatePicker { moment, .. } | Widget::TimePicker { moment, .. } => {
            vec![label, boxed(moment.value.as_deref())]
        }
        Widget::Progress { value, .. } => {
            vec![label, Some(value.map_or("…".into(), |value| format!("{:.0}%", value * 100.0)))]
        }
    };
    let parts = parts.into_iter().chain([note(node.is_disabled(), "disabled")]);
    let parts: Vec<String> = parts.flatten().filter(|part| !part.is_empty()).collect();
    let name = node.widget.name();
    if parts.is_empty() { name.into() } else { format!("{name}: {}", parts.join(" ")) }
}

fn joined(texts: &[&Option<String>]) -> Option<String> {
    let texts: Vec<&str> = texts.iter().filter_map(|text| text.as_deref()).collect();
    (!texts.is_empty()).then(|| texts.join(" · "))
}
