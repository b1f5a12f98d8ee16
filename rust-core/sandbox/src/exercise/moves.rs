//! What a person could do on the screen as it stands.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use super::forms::{self, day};
use super::roles::{self, Role};
use super::run::can_go_back;
use super::steps::Step;
use crate::widgets::{Choices, Entry, Motion, Node, Scale, Tree, Widget};

/// Screens that lead to each other could be opened without end.
const MOST_PAGES: usize = 6;
/// Of the buttons, tabs or options that one line of source makes.
const MOST_ALIKE: usize = 8;
const MOST_OPTIONS: usize = 4;
const MOST_STEPS_DOWN: u8 = 6;

/// What makes a move the same one from render to render, whatever the ids and however many the rows.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Identity {
    /// In the source.
    pub place: String,
    pub widget: &'static str,
    pub motion: Motion,
    pub role: Role,
    /// Among the controls from that place: 0 for the first, 1 for the last, more for those between.
    pub row: usize,
    pub variant: usize,
}

pub struct Move {
    pub identity: Identity,
    pub acts: Vec<Act>,
}

pub enum Act {
    At { node: u32, motion: Motion, value: String },
    Back,
}

impl Act {
    /// None if its control is out of reach by now, or holds that value already.
    pub fn step(&self, tree: &Tree) -> Option<Step> {
        let Self::At { node, motion, value } = self else { return Some(Step::Back) };
        let node = &tree.entries.get(node)?.node;
        let changes_nothing = match &node.widget {
            _ if *motion != Motion::Set => false,
            Widget::TextField { value: Some(text), .. } => text == value,
            Widget::NumberField { number, .. } => number.value == value.parse::<f64>().ok(),
            Widget::Slider { scale, .. } | Widget::Stepper { scale, .. } => {
                value.parse::<f64>() == Ok(scale.value)
            }
            _ => false,
        };
        if changes_nothing { None } else { tree.aim_at(node, *motion, value).map(Step::Aim) }
    }
}

pub fn on_offer(tree: &Tree, today: Date) -> Vec<Move> {
    let mut offer =
        Offer { entries: tree.within_reach(), today, in_forms: HashSet::new(), moves: Vec::new() };
    if let Some(page) = tree.pages.last().filter(|_| can_go_back(tree)) {
        let place = page.screen.clone();
        let identity =
            Identity { place, widget: "", motion: Motion::Tap, role: Role::Leave, row: 0, variant: 0 };
        offer.moves.push(Move { identity, acts: vec![Act::Back] });
        if tree.pages.len() >= MOST_PAGES {
            return offer.moves;
        }
    }
    let (buttons, others): (Vec<Control>, Vec<Control>) = sample(&offer.entries)
        .into_iter()
        .partition(|control| matches!(control.entry.node.widget, Widget::Button { .. }));
    // Buttons first, since a field that belongs to one needs fewer moves of its own.
    offer.add_buttons(&buttons);
    for control in &others {
        offer.add_other(control);
    }
    offer.moves
}

struct Control<'a> {
    entry: &'a Entry,
    /// In reading order.
    position: usize,
    row: usize,
    /// Whether another from the same place has the same label, as in the rows of a list.
    is_repeated: bool,
}

/// A few controls from each place in the source, so that 200 rows are no more work than two.
fn sample<'a>(entries: &[&'a Entry]) -> Vec<Control<'a>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_of = HashMap::new();
    for (position, entry) in entries.iter().enumerate() {
        let node = &entry.node;
        let is_plain = matches!(
            node.widget,
            Widget::Text { .. } | Widget::Row { .. } | Widget::Column { .. } | Widget::Icon { .. }
        );
        if !is_plain {
            let key = (entry.at.as_str(), node.widget.name(), roles::of_button(node));
            let group = *group_of.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            groups[group].push(position);
        }
    }
    let mut controls = Vec::new();
    for group in groups {
        let caption = |member: usize| group.get(member).map(|position| entries[*position].node.caption());
        let is_repeated = caption(0) == caption(1);
        let is_keypad = !is_repeated && matches!(entries[group[0]].node.widget, Widget::Button { .. });
        for (row, member) in spread(group.len(), if is_keypad { MOST_ALIKE } else { 3 }).enumerate() {
            let position = group[member];
            controls.push(Control { entry: entries[position], position, row, is_repeated });
        }
    }
    controls
}

/// At most `most` indices below `count`: the first, the last, and others evenly between.
fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |turn| match turn {
        0 => 0,
        1 => count - 1,
        _ => (turn - 1) * (count - 1) / (taken - 1),
    })
}

struct Offer<'a> {
    entries: Vec<&'a Entry>,
    today: Date,
    in_forms: HashSet<u32>,
    moves: Vec<Move>,
}

impl Offer<'_> {
    fn add_buttons(&mut self, buttons: &[Control]) {
        let role_of = |button: &Control| match roles::of_button(&button.entry.node) {
            Role::Enter if button.is_repeated => Role::Press,
            role => role,
        };
        // Where no label gives it away, a form's button is the first after its last field.
        let last_field = self.entries.iter().rposition(|entry| forms::is_typed_into(&entry.node));
        let unnamed_sender = buttons
            .iter()
            .filter(|button| !button.is_repeated && role_of(button) == Role::Press)
            .map(|button| button.position)
            .filter(|position| last_field.is_some_and(|field| *position > field))
            .min()
            .filter(|_| buttons.iter().all(|button| role_of(button) != Role::Enter));
        for button in buttons {
            let role = role_of(button);
            let sends = role == Role::Enter || unnamed_sender == Some(button.position);
            let has_form = sends && self.add_form(button, Motion::Tap, false);
            if !has_form && !button.entry.node.is_disabled() {
                self.add(button, Motion::Tap, if sends { Role::Press } else { role }, 0, &[""]);
            }
        }
    }

    /// False if there are no fields to send. A disabled button counts, since filling them may enable it.
    fn add_form(&mut self, sender: &Control, motion: Motion, is_second_way: bool) -> bool {
        let fields = forms::fields_for(&self.entries, sender.position);
        if fields.is_empty() {
            return false;
        }
        self.in_forms.extend(fields.iter().map(|field| field.id));
        let fillings = forms::fillings(&fields).into_iter().take(if is_second_way { 2 } else { usize::MAX });
        for (variant, (role, filling)) in fillings.enumerate() {
            let mut acts = forms::fill(&fields, filling, self.today);
            acts.push(Act::At { node: sender.entry.node.id, motion, value: String::new() });
            let role = if is_second_way { Role::Vary } else { role };
            self.moves.push(Move { identity: sender.identity(motion, role, variant), acts });
        }
        true
    }

    fn add_other(&mut self, control: &Control) {
        let node = &control.entry.node;
        if node.is_disabled() {
            return;
        }
        match &node.widget {
            Widget::Card { on_press: true, .. } => self.add(control, Motion::Tap, Role::Open, 0, &[""]),
            Widget::ListItem { on_press, on_delete, .. } => {
                if *on_press {
                    self.add(control, Motion::Tap, Role::Open, 0, &[""]);
                }
                if *on_press && *on_delete && control.row == 0 {
                    let at = |motion| Act::At { node: node.id, motion, value: String::new() };
                    let identity = control.identity(Motion::Delete, Role::Abandon, 0);
                    self.moves
                        .push(Move { identity, acts: vec![at(Motion::Tap), Act::Back, at(Motion::Delete)] });
                }
                if *on_delete {
                    self.add(control, Motion::Delete, Role::Remove, 0, &[""]);
                }
            }
            Widget::Dialog { on_close: true, .. } => self.add(control, Motion::Tap, Role::Leave, 0, &[""]),
            Widget::Tabs { choices, .. } => {
                self.add_choices(control, choices, Motion::Tap, Role::Switch, MOST_ALIKE)
            }
            Widget::Select { choices, .. } => {
                self.add_choices(control, choices, Motion::Set, Role::Value, MOST_OPTIONS)
            }
            Widget::Checkbox { .. } | Widget::Switch { .. } => {
                self.add(control, Motion::Tap, Role::Value, 0, &[""]);
                self.add(control, Motion::Tap, Role::Extremes, 0, &["", ""]);
            }
            Widget::TextField { on_submit, .. } => self.add_text_field(control, node, *on_submit),
            Widget::NumberField { .. } if self.in_forms.contains(&node.id) => {
                self.add(control, Motion::Set, Role::Extremes, 0, &["3", ""]);
            }
            Widget::NumberField { .. } => {
                self.add(control, Motion::Set, Role::Value, 0, &["12"]);
                self.add(control, Motion::Set, Role::Extremes, 0, &["2.5", "", "0", "3"]);
                self.add(control, Motion::Set, Role::Wipe, 0, &[""]);
                self.add(control, Motion::Set, Role::Wipe, 1, &["0"]);
            }
            Widget::Slider { scale, .. } => {
                let values =
                    [scale.min, scale.max, scale.min.midpoint(scale.max)].map(|value| value.to_string());
                self.add(control, Motion::Set, Role::Value, 0, &values);
                self.add(control, Motion::Set, Role::Wipe, 0, &values[..1]);
            }
            Widget::Stepper { scale, .. } => self.add_stepper(control, scale),
            Widget::DatePicker { .. } => {
                self.add(control, Motion::Set, Role::Value, 0, &[day(self.today, -1)]);
                let days = [40, -400, 0].map(|later| day(self.today, later));
                self.add(control, Motion::Set, Role::Extremes, 0, &days);
            }
            Widget::TimePicker { .. } => {
                self.add(control, Motion::Set, Role::Value, 0, &["00:00", "23:59", "07:30"])
            }
            _ => {}
        }
    }

    fn add_choices(&mut self, control: &Control, choices: &Choices, motion: Motion, role: Role, most: usize) {
        for (variant, index) in spread(choices.options.len(), most).enumerate() {
            if choices.selected != Some(index as u32) {
                self.add(control, motion, role, variant, &[choices.options[index].label.as_str()]);
            }
        }
    }

    fn add_text_field(&mut self, control: &Control, node: &Node, has_submit: bool) {
        let has_button = self.in_forms.contains(&node.id);
        if has_submit {
            self.add_form(control, Motion::Submit, has_button);
        } else if forms::is_search(node) {
            // One that finds something, one that finds nothing, and all rows back.
            self.add(control, Motion::Set, Role::Search, 0, &["a", "Quince", ""]);
        } else if !has_button {
            self.add(control, Motion::Set, Role::Value, 0, &["12"]);
            self.add(control, Motion::Set, Role::Extremes, 0, &["Apple", "", "0", "Green tea"]);
        }
    }

    /// One step at a time, as its two buttons go.
    fn add_stepper(&mut self, control: &Control, scale: &Scale) {
        let after = |steps: f64| scale.after_steps(scale.value, steps).to_string();
        self.add(control, Motion::Set, Role::Value, 0, &[after(1.0), after(2.0)]);
        let down: Vec<String> = (1..=MOST_STEPS_DOWN).map(|steps| after(-f64::from(steps))).collect();
        self.add(control, Motion::Set, Role::Wipe, 0, &down);
    }

    /// One act for each value.
    fn add(
        &mut self,
        control: &Control,
        motion: Motion,
        role: Role,
        variant: usize,
        values: &[impl AsRef<str>],
    ) {
        let node = control.entry.node.id;
        let acts = values.iter().map(|value| Act::At { node, motion, value: value.as_ref().to_owned() });
        self.moves.push(Move { identity: control.identity(motion, role, variant), acts: acts.collect() });
    }
}

impl Control<'_> {
    fn identity(&self, motion: Motion, role: Role, variant: usize) -> Identity {
        let (place, widget) = (self.entry.at.clone(), self.entry.node.widget.name());
        Identity { place, widget, motion, role, row: self.row, variant }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use serde_json::{Value, json};

    use super::*;

    /// The lines of each move in that role, on a page with these widgets. Their ids count from 1.
    fn lines(widgets: Vec<(&str, &str, Value)>, role: Role) -> Vec<Vec<String>> {
        let ids: Vec<usize> = (1..=widgets.len()).collect();
        let mut nodes = vec![json!([0, "Column", "", {}, ids])];
        nodes.extend(
            widgets.into_iter().zip(&ids).map(|((widget, at, props), id)| json!([id, widget, at, props, []])),
        );
        let mut tree = Tree::default();
        tree.draw(&json!({ "nodes": nodes, "pages": [["Main", 0]] }).to_string()).unwrap();
        let words = |made: &Move| -> Vec<String> {
            made.acts.iter().filter_map(|act| act.step(&tree)).map(|step| step.to_string()).collect()
        };
        on_offer(&tree, date(2026, 3, 29))
            .iter()
            .filter(|made| made.identity.role == role)
            .map(words)
            .collect()
    }

    #[test]
    fn of_200_rows_the_first_the_last_and_one_between_are_tried() {
        let row = ("ListItem", "Main.tsx:9", json!({ "title": "Tea", "onDelete": { "$": "function" } }));
        assert_eq!(
            lines(vec![row; 200], Role::Remove),
            [[r#"delete "Tea""#], [r#"delete "Tea" --nth 200"#], [r#"delete "Tea" --nth 100"#]]
        );
    }

    #[test]
    fn a_form_is_also_sent_with_only_its_number_missing() {
        let form = vec![
            ("TextField", "Main.tsx:1", json!({ "label": "Name", "value": "" })),
            ("NumberField", "Main.tsx:2", json!({ "label": "Price", "value": 4 })),
            ("Button", "Main.tsx:3", json!({ "label": "Add" })),
        ];
        let wanted = [r#"set "Name" "Bread""#, r#"set "Price" """#, r#"tap "Add""#];
        assert!(lines(form, Role::Vary).iter().any(|lines| *lines == wanted));
    }
}
