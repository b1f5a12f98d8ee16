//! Forms: the fields that go with a button, and the values that people put in them.

use graft_widgets::samples::{FormPart, Role, Turn};
use graft_widgets::{ActionKind, Entry, Held, Node};
use jiff::civil::Date;

use super::answers::Answers;
use super::examples::{Examples, SLIP_COUNT, has_format, with_slip};
use super::moves::Act;
use super::purposes::Purposes;

const MAX_FIELDS: usize = 6;
const MAX_LEFT_OUT: usize = 3;
/// How many options are looked through for one that is an entry.
const MAX_OPTIONS: usize = 6;
/// None is part of another, or of an app's own text, so that each can be followed to where it ends up.
pub const WORDS: [&str; 23] = [
    "Apricot",
    "Green tea",
    "Annika",
    "Morning swim",
    "Quince",
    "Harbour",
    "Marzipan",
    "Benedict",
    "Tulip",
    "Old mill",
    "Saffron",
    "Juniper",
    "Lantern",
    "Walnut",
    "Otter",
    "Velvet",
    "Fennel",
    "Granite",
    "Heron",
    "Paprika",
    "Zephyr",
    "Clover",
    "Nutmeg",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Filling {
    /// Ordinary values, which differ each time. At the second turn, what is chosen already changes too.
    Ordinary {
        turn: usize,
    },
    /// Always the same values: the app's own examples, where it has any.
    Usual,
    /// One field's text is replaced, and the rest is left as it is.
    Amended,
    /// What is stored beside the text on show, as a quiz would have it.
    Recalled,
    /// A number on show, which ends a game that must be won exactly.
    Target,
    Slipped {
        slip: usize,
    },
    /// Plain words, whatever format is expected.
    Words,
    Without {
        field: usize,
    },
    /// The first field, or the numbers of a form that has no other, and nothing that may be optional.
    Least,
    /// Other choices than those that are made, or else zeros.
    Contrary {
        with_zeros: bool,
    },
    Zero,
    /// Digits, also in text fields, which may be checked for a number.
    Digits,
    Empty,
    Untouched,
}

/// All that the values depend on.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub today: Date,
    pub examples: &'a Examples,
    pub purposes: &'a Purposes,
    /// How many forms have been sent.
    pub sent: usize,
    pub answers: Answers<'a>,
    /// Whether every number of a form is to be the same.
    pub is_even: bool,
    /// Whether a choice among entries that were made is to be taken, so that entries refer to each other.
    pub links: bool,
    /// The one filling to try, with just one entry in it. An ordinary one follows, in case the app refuses it.
    pub only: Option<Filling>,
    /// Whether that is only for forms that hold an entry already, whose name is then kept.
    pub only_edits: bool,
}

fn part(node: &Node) -> FormPart<'_> {
    node.control().map_or(FormPart::Outside, |control| control.form_part)
}

fn held_text(node: &Node) -> &str {
    match node.control().map(|control| control.held) {
        Some(Held::Text(text)) => text,
        _ => "",
    }
}

pub fn is_typed_into(node: &Node) -> bool {
    matches!(part(node), FormPart::Text { .. } | FormPart::Number) && !node.is_disabled()
}

impl Context<'_> {
    /// The nearest fields up to `position`, or those after it if there are none. Choices alone are mostly a filter.
    pub fn fields_for<'a>(&self, entries: &[&'a Entry], position: usize) -> Vec<&'a Node> {
        let is_field = |entry: &&&Entry| match part(&entry.node) {
            FormPart::Picked { .. } => true,
            // Filled along with another form, a search would hide the rows that the form adds.
            FormPart::Text { .. } | FormPart::Number => {
                !entry.node.is_disabled()
                    && (entry.node.id == entries[position].node.id || !self.purposes.is_search(entry))
            }
            FormPart::Outside | FormPart::Button { .. } => false,
        };
        let (before, after) = entries.split_at(position + 1);
        let mut fields: Vec<&Node> =
            before.iter().rev().filter(is_field).map(|&it| &it.node).take(MAX_FIELDS).collect();
        fields.reverse();
        if fields.is_empty() {
            fields.extend(after.iter().filter(is_field).map(|&entry| &entry.node).take(MAX_FIELDS));
        }
        if fields.iter().copied().any(is_typed_into) { fields } else { Vec::new() }
    }

    /// The ways to fill these fields, the most ordinary first.
    pub fn fillings(&self, fields: &[&Node], wants_digits: bool) -> Vec<(Role, Filling)> {
        if fields.is_empty() {
            return Vec::new();
        }
        let is_text = |node: &&Node| matches!(part(node), FormPart::Text { .. });
        let is_one_number = matches!(fields, [field] if self.takes_number(field));
        let answers = [
            (fields.iter().any(is_text) && self.answers.recalled.is_some()).then_some(Filling::Recalled),
            (is_one_number && self.answers.target.is_some()).then_some(Filling::Target),
        ];
        let answers = answers.into_iter().flatten().map(|filling| (Role::Answer, filling));
        if let Some(only) = self.only {
            let is_empty = !fields.iter().any(|node| is_filled(node));
            let only = (!(self.only_edits && is_empty)).then_some((Role::Enter, only));
            return only
                .into_iter()
                .chain([(Role::Vary, Filling::Ordinary { turn: 0 })])
                .chain(answers)
                .collect();
        }
        let mut fillings = vec![
            (Role::Enter, Filling::Ordinary { turn: 0 }),
            (Role::Blank, Filling::Empty),
            (Role::Enter, Filling::Ordinary { turn: 1 }),
            (Role::Enter, Filling::Usual),
            (Role::Vary, Filling::Untouched),
        ];
        let mut add = |is_apt: bool, role, filling| fillings.extend(is_apt.then_some((role, filling)));
        add(fields.iter().any(is_text), if wants_digits { Role::Enter } else { Role::Vary }, Filling::Digits);
        add(fields.iter().any(|node| is_amendable(node)), Role::Enter, Filling::Amended);
        answers.for_each(|(role, filling)| add(true, role, filling));
        if fields.iter().any(|node| self.takes_number(node)) {
            add(true, Role::Vary, Filling::Zero);
            // If it is a setting, the rest of the app then has to live with it.
            add(true, Role::Wipe, Filling::Zero);
        }
        if fields.iter().any(|node| !self.formats(node).is_empty()) {
            add(true, Role::Vary, Filling::Words);
            (0..SLIP_COUNT).for_each(|slip| add(true, Role::Slip, Filling::Slipped { slip }));
        }
        let typed = (0..fields.len()).rev().filter(|field| is_typed_into(fields[*field]));
        typed
            .take(MAX_LEFT_OUT)
            .for_each(|field| add(fields.len() > 1, Role::Vary, Filling::Without { field }));
        fillings
    }

    pub fn fill(&self, fields: &[&Node], filling: Filling) -> Vec<Act> {
        let amended = fields.iter().position(|node| is_amendable(node));
        let first = fields.iter().position(|node| is_typed_into(node));
        let has_words = fields.iter().any(|node| is_typed_into(node) && !self.takes_number(node));
        let acts = fields.iter().enumerate().filter_map(|(index, node)| {
            let value = match filling {
                Filling::Amended if amended == Some(index) => self.word(index).into(),
                Filling::Amended | Filling::Untouched => return None,
                Filling::Contrary { .. } if self.only_edits && amended == Some(index) => return None,
                Filling::Least | Filling::Contrary { with_zeros: true } if node.widget.name() == "Chips" => {
                    "[]".into()
                }
                Filling::Least
                    if Some(index) != first
                        && is_typed_into(node)
                        && (has_words || !self.takes_number(node)) =>
                {
                    String::new()
                }
                _ => self.value_for(node, index, filling)?,
            };
            let value = if self.only.is_some() { first_entry(&value).into() } else { value };
            Some(Act::At { node: node.id, kind: ActionKind::Set, value })
        });
        acts.collect()
    }

    /// The value for one field. None leaves it as it is.
    fn value_for(&self, node: &Node, index: usize, filling: Filling) -> Option<String> {
        if filling == Filling::Empty || filling == (Filling::Without { field: index }) {
            return is_typed_into(node).then(String::new);
        }
        let turn = usize::from(filling == (Filling::Ordinary { turn: 1 }));
        let pick_turn = turn.max(usize::from(filling == (Filling::Contrary { with_zeros: false })));
        let (examples, formats) = (self.examples.for_field(node), self.formats(node));
        if let (FormPart::Picked { pick, .. }, true) = (part(node), self.links) {
            let mut options = (0..MAX_OPTIONS)
                .filter_map(|field| pick(Turn { number: 0, field: field + index, today: self.today }));
            if let Some(entry) = options.find(|option| WORDS.iter().any(|word| option.contains(word))) {
                return Some(entry);
            }
        }
        Some(match (part(node), filling) {
            // What is chosen already is changed only at the second turn, to save actions.
            (FormPart::Picked { is_set, pick }, _) if !is_set || pick_turn == 1 => {
                pick(Turn { number: pick_turn, field: index + pick_turn * self.sent, today: self.today })?
            }
            _ if !is_typed_into(node) => return None,
            (_, Filling::Zero | Filling::Contrary { with_zeros: true }) if self.takes_number(node) => {
                "0".into()
            }
            (_, Filling::Target) => self.answers.target?.to_string(),
            _ if self.is_even && self.takes_number(node) => "3".into(),
            (_, Filling::Usual) if !examples.is_empty() => examples[0].into(),
            (_, Filling::Usual) if !self.takes_number(node) => WORDS[index].into(),
            (FormPart::Number, _) if pick_turn == 0 && !examples.is_empty() => {
                examples[self.sent % examples.len()].into()
            }
            // They rise, as a meter's readings must.
            _ if filling == Filling::Digits || self.takes_number(node) => {
                let whole = [12, 3][index % 2] + self.sent % 16;
                if turn == 1 && index.is_multiple_of(2) { format!("{whole}.5") } else { whole.to_string() }
            }
            (_, Filling::Recalled) => self.answers.recalled?.into(),
            (_, Filling::Slipped { slip }) if !formats.is_empty() => with_slip(formats[0], slip),
            _ if filling != Filling::Words && !formats.is_empty() => {
                formats[self.sent % formats.len()].into()
            }
            _ => self.word(index).into(),
        })
    }

    fn word(&self, field: usize) -> &'static str {
        WORDS[(3 * self.sent + field) % WORDS.len()]
    }

    fn takes_number(&self, node: &Node) -> bool {
        let is_number = |text: &str| text.replace(',', ".").parse::<f64>().is_ok();
        matches!(part(node), FormPart::Number)
            || is_number(held_text(node)) && self.examples.for_field(node).is_empty()
            || self.examples.for_field(node).first().is_some_and(|example| is_number(example))
    }

    /// The examples of a field that wants more than a word. What it was filled with beforehand may be one.
    fn formats<'a>(&'a self, node: &'a Node) -> Vec<&'a str> {
        let mut formats = self.examples.for_field(node);
        formats.extend(formats.is_empty().then(|| held_text(node)));
        formats.retain(|example| has_format(example) && !self.takes_number(node));
        formats
    }
}

/// A whole number above zero, which any field for a number takes as it is.
pub fn is_count(text: &str) -> bool {
    text.parse().is_ok_and(|it: u32| it > 0)
}

fn first_entry(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

fn is_filled(node: &Node) -> bool {
    !held_text(node).is_empty() || node.control().is_some_and(|it| matches!(it.held, Held::Number(Some(_))))
}

fn is_amendable(node: &Node) -> bool {
    let held = held_text(node);
    !node.is_disabled() && held.contains(char::is_alphabetic) && !has_format(held)
}
