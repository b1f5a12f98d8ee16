//! What a person could do on the screen as it stands.

use std::collections::{HashMap, HashSet};

use graft_widgets::samples::{FormPart, Role, Sample, Situation, spread};
use graft_widgets::{ActionKind, Entry, Held, ScriptLine, Tree};

use super::forms::{Context, Filling, is_typed_into};
use super::purposes::{Button, Purpose};
use super::run::can_go_back;

/// The most pages that are opened, since screens that lead to each other could go on without end.
const MAX_PAGES: usize = 6;
/// The most buttons that are tried, of those that one line of source makes.
const MAX_ALIKE: usize = 8;
const MAX_SWEPT: usize = 16;
/// How many fillings are sent by Enter, where a button sends the same form.
const SECOND_WAY_FILLINGS: usize = 2;

/// What makes a move the same one from render to render, whatever the ids and however many the rows.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Identity {
    /// Its control's place in the source.
    pub place: String,
    pub widget: &'static str,
    pub kind: ActionKind,
    pub role: Role,
    /// Its rank among the controls from that place: 0 for the first, 1 for the last, more for those between.
    pub row: usize,
    pub variant: usize,
    pub filling: Option<Filling>,
}

pub struct Move {
    pub identity: Identity,
    pub acts: Vec<Act>,
    /// The button that it ends by pressing, if any.
    pub button: Option<Button>,
}

/// One part of a move. It names its control by node, since an earlier part may change the labels.
pub enum Act {
    At { node: u32, kind: ActionKind, value: String },
    Back,
}

impl Act {
    /// The line that does it now. None if its control is out of reach by now, or holds that value already.
    pub fn line(&self, tree: &Tree) -> Option<ScriptLine> {
        let Self::At { node, kind, value } = self else { return Some(ScriptLine::Back) };
        let node = tree.node(*node)?;
        if *kind == ActionKind::Set && node.control().is_some_and(|control| control.held.is(value)) {
            return None;
        }
        tree.action_at(node, *kind, value).map(ScriptLine::Action)
    }
}

/// `shift` picks other rows than the first, the last and those evenly between.
pub fn on_offer(tree: &Tree, context: Context<'_>, shift: usize) -> Vec<Move> {
    let mut offer =
        Offer { entries: tree.within_reach(), context, in_forms: HashSet::new(), moves: Vec::new() };
    if let Some(page) = tree.pages().last().filter(|_| can_go_back(tree)) {
        let (place, kind) = (tree.place_of_top_page().unwrap_or(&page.screen).into(), ActionKind::Tap);
        let identity =
            Identity { place, widget: "", kind, role: Role::Leave, row: 0, variant: 0, filling: None };
        offer.moves.push(Move { identity, acts: vec![Act::Back], button: None });
        if tree.pages().len() >= MAX_PAGES {
            return offer.moves;
        }
    }
    let (mut buttons, others): (Vec<Candidate>, Vec<Candidate>) =
        candidates(&offer.entries, shift).into_iter().partition(|candidate| is_button(candidate.entry));
    buttons.sort_by_key(|button| button.position);
    // Buttons first, since a field that belongs to one needs fewer moves of its own.
    offer.add_buttons(&buttons);
    for candidate in &others {
        offer.add_other(candidate);
    }
    for first in buttons.iter().chain(&others).filter(|candidate| candidate.row == 0) {
        offer.add_sweep(first);
    }
    offer.moves
}

/// A control that is to be tried.
struct Candidate<'a> {
    entry: &'a Entry,
    /// Its position in reading order.
    position: usize,
    row: usize,
    /// Whether it is one of many from its place, as in the rows of a list or the keys of a pad.
    is_repeated: bool,
}

fn is_button(entry: &Entry) -> bool {
    entry.node.control().is_some_and(|control| matches!(control.form_part, FormPart::Button { .. }))
}

/// A few controls from each place in the source, so that 200 rows are no more work than two.
fn candidates<'a>(entries: &[&'a Entry], shift: usize) -> Vec<Candidate<'a>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_of = HashMap::new();
    for (position, entry) in entries.iter().enumerate() {
        if entry.node.control().is_some() {
            let group =
                *group_of.entry((entry.at.as_str(), entry.node.widget.name())).or_insert(groups.len());
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            groups[group].push(position);
        }
    }
    let mut candidates = Vec::new();
    for mut group in groups {
        let caption = |member: usize| group.get(member).map(|position| entries[*position].node.caption());
        let is_repeated = caption(0) == caption(1) || group.len() > MAX_ALIKE;
        let most = if caption(0) != caption(1) && is_button(entries[group[0]]) { MAX_ALIKE } else { 3 };
        if is_repeated {
            group.retain(|position| !entries[*position].node.is_disabled());
        }
        let shift = if group.len() > most { shift % group.len() } else { 0 };
        for (row, member) in spread(group.len(), most).enumerate() {
            let position = group[(member + shift) % group.len()];
            candidates.push(Candidate { entry: entries[position], position, row, is_repeated });
        }
    }
    candidates
}

struct Offer<'a> {
    entries: Vec<&'a Entry>,
    context: Context<'a>,
    in_forms: HashSet<u32>,
    moves: Vec<Move>,
}

impl Offer<'_> {
    fn add_buttons(&mut self, buttons: &[Candidate]) {
        let purposes = self.context.purposes;
        let purpose = |button: &Candidate| purposes.of_button(button.entry, button.as_button().1);
        // The buttons between one field and the next take turns at sending the form, until one is seen to.
        let is_field = |entry: &&&Entry| is_typed_into(&entry.node) && !purposes.is_search(entry);
        let fields_before =
            |button: &Candidate| self.entries[..button.position].iter().filter(is_field).count().max(1);
        let mut on_trial = Vec::new();
        for stretch in buttons.chunk_by(|one, other| fields_before(one) == fields_before(other)) {
            let unknown =
                stretch.iter().filter(|button| !button.is_repeated).filter_map(|it| match purpose(it) {
                    Purpose::Unknown { sendings } => Some((sendings, it.position)),
                    _ => None,
                });
            let has_sender = stretch.iter().any(|button| matches!(purpose(button), Purpose::Sends { .. }));
            on_trial
                .extend(unknown.min().filter(|(sendings, _)| !has_sender || *sendings == 0).map(|it| it.1));
        }
        for button in buttons {
            let purpose = purpose(button);
            let is_sender = matches!(purpose, Purpose::Sends { .. });
            let wants_digits = purpose == Purpose::Sends { wants_digits: true };
            let has_form = (is_sender || on_trial.contains(&button.position))
                && self.add_form(button, ActionKind::Tap, usize::MAX, wants_digits);
            let role = match purpose {
                Purpose::Removes => Role::Remove,
                Purpose::Leaves => Role::Leave,
                _ if self
                    .context
                    .answers
                    .option
                    .is_some_and(|it| button.entry.node.caption() == Some(it)) =>
                {
                    Role::Answer
                }
                Purpose::Unknown { .. } | Purpose::Sends { .. } | Purpose::Opens => Role::Press,
            };
            if !(is_sender && has_form || button.entry.node.is_disabled()) {
                self.add(
                    button,
                    button.identity(ActionKind::Tap, role, 0),
                    vec![button.act(ActionKind::Tap)],
                );
            }
        }
    }

    /// Adds at most so many ways to fill and send a form, and tells whether there are any fields to send.
    /// A disabled button counts, since filling them may enable it.
    fn add_form(&mut self, sender: &Candidate, kind: ActionKind, most: usize, wants_digits: bool) -> bool {
        let fields = self.context.fields_for(&self.entries, sender.position);
        self.in_forms.extend(fields.iter().map(|field| field.id));
        for (role, filling) in self.context.fillings(&fields, wants_digits).into_iter().take(most) {
            let mut acts = self.context.fill(&fields, filling);
            if filling == (Filling::Contrary { with_zeros: false }) {
                acts.extend(self.adjustments());
            }
            acts.push(sender.act(kind));
            let role = if most == usize::MAX { role } else { Role::Vary };
            self.add(sender, Identity { filling: Some(filling), ..sender.identity(kind, role, 0) }, acts);
        }
        !fields.is_empty()
    }

    /// Turns over each switch and moves each scale, but for those of a list's rows.
    fn adjustments(&self) -> Vec<Act> {
        let situation = Situation { today: self.context.today, is_in_form: false, is_search: false };
        let is_adjustable = |entry: &&&Entry| {
            let control = entry.node.control();
            control.is_some_and(|it| {
                matches!((it.form_part, it.held), (FormPart::Outside, Held::Flag(_) | Held::Number(_)))
            }) && self.entries.iter().filter(|other| other.at == entry.at).nth(1).is_none()
        };
        let adjust = |entry: &&Entry| match entry.node.samples(&situation).into_iter().next()? {
            Sample::Actions { kind, mut values, .. } => {
                Some(Act::At { node: entry.node.id, kind, value: values.pop()? })
            }
            Sample::SendForm(_) | Sample::Abandon => None,
        };
        self.entries.iter().filter(is_adjustable).filter_map(adjust).collect()
    }

    /// Adds a move for each sample that the widget gives.
    fn add_other(&mut self, candidate: &Candidate) {
        let node = &candidate.entry.node;
        if node.is_disabled() {
            return;
        }
        let is_in_form = self.in_forms.contains(&node.id);
        let is_search = self.context.purposes.is_search(candidate.entry);
        for sample in node.samples(&Situation { today: self.context.today, is_in_form, is_search }) {
            match sample {
                Sample::Actions { kind, role, variant, values } => {
                    let acts =
                        values.into_iter().map(|value| Act::At { node: node.id, kind, value }).collect();
                    self.add(candidate, candidate.identity(kind, role, variant), acts);
                }
                Sample::SendForm(kind) => {
                    self.add_form(
                        candidate,
                        kind,
                        if is_in_form { SECOND_WAY_FILLINGS } else { usize::MAX },
                        false,
                    );
                }
                Sample::Abandon if candidate.row == 0 => {
                    let acts =
                        vec![candidate.act(ActionKind::Tap), Act::Back, candidate.act(ActionKind::Delete)];
                    self.add(candidate, candidate.identity(ActionKind::Delete, Role::Abandon, 0), acts);
                }
                Sample::Abandon => {}
            }
        }
        // A field with no button may work as it is typed into, as a converter does.
        if !is_in_form && !is_search && !self.in_forms.contains(&node.id) && is_typed_into(node) {
            for (variant, value) in self.context.examples.for_field(node).into_iter().enumerate() {
                let acts = vec![Act::At { node: node.id, kind: ActionKind::Set, value: value.into() }];
                self.add(candidate, candidate.identity(ActionKind::Set, Role::Value, 1 + variant), acts);
            }
        }
    }

    /// Adds a move that leaves no row of a list undone.
    fn add_sweep(&mut self, first: &Candidate) {
        let widget = first.entry.node.widget.name();
        let alike =
            self.entries.iter().filter(|it| it.at == first.entry.at && it.node.widget.name() == widget);
        let (kind, value) = match self.context.purposes.of_button(first.entry, first.as_button().1) {
            _ if ["Checkbox", "Switch"].contains(&widget) => (ActionKind::Set, "true"),
            _ if widget == "ListItem" => (ActionKind::Tap, ""),
            Purpose::Unknown { .. } if is_button(first.entry) => (ActionKind::Tap, ""),
            _ => return,
        };
        let acts = Vec::from_iter(alike.map(|it| Act::At { node: it.node.id, kind, value: value.into() }));
        if (2..=MAX_SWEPT).contains(&acts.len()) {
            self.moves.push(Move { identity: first.identity(kind, Role::Sweep, 0), acts, button: None });
        }
    }

    fn add(&mut self, candidate: &Candidate, identity: Identity, acts: Vec<Act>) {
        self.moves.push(Move {
            identity,
            acts,
            button: is_button(candidate.entry).then(|| candidate.as_button()),
        });
    }
}

impl Candidate<'_> {
    fn identity(&self, kind: ActionKind, role: Role, variant: usize) -> Identity {
        let (place, widget) = (self.entry.at.clone(), self.entry.node.widget.name());
        Identity { place, widget, kind, role, row: self.row, variant, filling: None }
    }

    fn as_button(&self) -> Button {
        (self.entry.at.clone(), if self.is_repeated { 0 } else { self.row })
    }

    /// An act at it that needs no value.
    fn act(&self, kind: ActionKind) -> Act {
        Act::At { node: self.entry.node.id, kind, value: String::new() }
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
            made.acts.iter().filter_map(|act| act.line(&tree)).map(|line| line.to_string()).collect()
        };
        let (examples, purposes) = &Default::default();
        on_offer(
            &tree,
            Context {
                today: date(2026, 3, 29),
                examples,
                purposes,
                sent: 0,
                answers: Default::default(),
                is_even: false,
                links: false,
                only: None,
                only_edits: false,
            },
            0,
        )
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
        let wanted = [r#"set "Name" "Apricot""#, r#"set "Price" """#, r#"tap "Add""#];
        assert!(lines(form, Role::Vary).iter().any(|lines| *lines == wanted));
    }
}
