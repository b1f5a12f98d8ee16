//! Plays to the end. It repeats whatever gets on, takes each row in turn, and undoes nothing.

use std::collections::{HashMap, HashSet};

use graft_widgets::ActionKind;
use graft_widgets::samples::Role;

use super::forms::Filling;
use super::moves::{Act, Move};
use super::step::{Scene, Seen, hash};

/// The most uses of the rows or keys that one place makes, of a lone button, of a form, and of a way to a page.
const MAX_FOR_ROWS: u32 = 64;
const MAX_FOR_ONE: u32 = 24;
const MAX_FOR_A_FORM: u32 = 14;
const MAX_OPENINGS: u32 = 3;
const MAX_FOR_LINKING: u32 = 2;
const MAX_MISSES: u32 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Aim {
    /// With the right answers.
    #[default]
    Win,
    /// Everyone scores alike, and answers are guessed.
    Tie,
    /// With one entry of each kind, which has as little in it as the app takes.
    Alone,
    /// It uses each control just a little, so that entries come to refer to each other.
    Link,
}

impl Aim {
    /// How often a form with text is sent at once, and how often if nothing else gets on. A game grows with its players.
    fn names(self) -> (u32, u32) {
        match self {
            Self::Win | Self::Tie => (2, 4),
            Self::Alone => (1, 3),
            Self::Link => (2, 2),
        }
    }
}

/// The order in which moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Answer,
    Prepare,
    /// It was not there at first, as the button at the end of a game is not.
    TryNew,
    Repeat,
    Try,
    Switch,
    Retry,
    Leave,
}

/// Only one that takes numbers makes moves in a game. The others prepare it.
enum Form {
    Edit,
    Words,
    Numbers,
}

impl Form {
    fn of(form: &Move, scene: &Scene) -> Self {
        let typed = Vec::from_iter(form.acts.iter().filter_map(|act| match act {
            Act::At { node, value, .. } => Some((scene.find(*node)?.typed.as_deref()?, value)),
            Act::Back => None,
        }));
        if scene.depth > 0 && typed.iter().any(|(held, _)| !matches!(*held, "" | "0")) {
            Self::Edit
        } else if typed.iter().any(|(_, value)| value.contains(char::is_alphabetic)) {
            Self::Words
        } else {
            Self::Numbers
        }
    }
}

/// What has come of the controls of one place.
#[derive(Clone, Copy, Default)]
struct Record {
    uses: u32,
    /// Uses in a row that did not get on.
    misses: u32,
    opens_page: bool,
}

#[derive(Default)]
pub struct Finishing {
    aim: Aim,
    records: HashMap<String, Record>,
    /// By place and caption: each row's line when it was first seen, and how often it was tapped.
    rows: HashMap<(String, String), (String, u32)>,
    /// The places on each page or dialog when it was first seen.
    first_places: HashMap<String, HashSet<String>>,
    /// The moves that are judged once their depth is on top again, each with its record's name.
    open: Vec<(usize, String)>,
    seen: HashSet<u64>,
    /// The page or dialog on top, if a scale has been moved in it.
    adjusted: Option<String>,
}

impl Finishing {
    pub fn new(aim: Aim) -> Self {
        Self { aim, ..Self::default() }
    }

    /// A position in `moves`, whose move it may point at another row.
    pub fn choose(&mut self, moves: &mut [Move], scene: &Scene) -> Option<usize> {
        self.take_in(scene);
        let ranked = moves.iter().enumerate().filter_map(|(at, it)| Some((self.rank(it, scene)?, at)));
        // A tie is played from the bottom of the screen, so that things also happen in the other order.
        let (rank, position) = ranked
            .min_by_key(|&(rank, at)| (rank, if self.aim == Aim::Tie { moves.len() - at } else { at }))?;
        let chosen = &mut moves[position];
        if chosen.identity.kind == ActionKind::Set {
            self.adjusted = Some(scene.top.clone());
        } else if rank != Rank::Leave {
            self.records.entry(name_of(chosen)).or_default().uses += 1;
            self.open.push((scene.depth, name_of(chosen)));
        }
        if let [Act::At { node, kind: ActionKind::Tap, .. }] = &mut chosen.acts[..]
            && !matches!(rank, Rank::Answer | Rank::Leave)
            && !(self.aim == Aim::Tie && scene.is_dialog)
            && let Some(row) = scene.find(*node).and_then(|row| self.next_row(row, scene))
        {
            self.rows.entry(row.key()).and_modify(|(_, taps)| *taps += 1);
            *node = row.node;
        }
        Some(position)
    }

    /// A move has got on if its screen then looks as it never has, but for what is typed.
    fn take_in(&mut self, scene: &Scene) {
        let is_new = self.seen.insert(hash(scene.widgets.iter().filter(|it| it.typed.is_none())));
        if let Some((_, name)) =
            self.open.last().filter(|(depth, _)| scene.depth > *depth && !scene.is_dialog)
        {
            self.records.entry(name.clone()).or_default().opens_page = true;
        }
        for (_, name) in self.open.extract_if(.., |(depth, _)| scene.depth <= *depth) {
            let record = self.records.entry(name).or_default();
            record.misses = if is_new { 0 } else { record.misses + 1 };
        }
        self.adjusted.take_if(|top| *top != scene.top);
        let places = || scene.widgets.iter().map(|it| it.place.clone()).collect();
        self.first_places.entry(scene.top.clone()).or_insert_with(places);
        for row in scene.widgets.iter().filter(|it| it.takes_input) {
            self.rows.entry(row.key()).or_insert_with(|| (row.line.clone(), 0));
        }
    }

    fn rank(&self, offered: &Move, scene: &Scene) -> Option<Rank> {
        let (identity, record) = (&offered.identity, self.records.get(&name_of(offered)));
        let Record { uses, misses, opens_page } = record.copied().unwrap_or_default();
        let Some(Act::At { node, .. }) = offered.acts.last().filter(|_| identity.role != Role::Leave) else {
            return Some(Rank::Leave);
        };
        let control = scene.find(*node)?;
        let is_row = scene.alike(control).nth(1).is_some();
        let most = match identity.role {
            Role::Answer => return (misses == 0 && uses < MAX_FOR_ROWS).then_some(Rank::Answer),
            Role::Switch => return [Rank::Switch, Rank::Retry].get(uses as usize).copied(),
            Role::Value if identity.kind == ActionKind::Set => {
                return self.wants_adjusting(control, scene).then_some(Rank::Prepare);
            }
            Role::Enter
                if matches!(identity.filling, Some(Filling::Ordinary { turn: 0 } | Filling::Least)) =>
            {
                let (at_once, most) = self.aim.names();
                match Form::of(offered, scene) {
                    Form::Edit => return (uses == 0).then_some(Rank::Try),
                    Form::Words if uses < at_once && misses == 0 => return Some(Rank::Prepare),
                    Form::Words => return (uses < most && misses < MAX_MISSES).then_some(Rank::Retry),
                    Form::Numbers => MAX_FOR_A_FORM,
                }
            }
            // The app has refused the least.
            Role::Vary if self.aim == Aim::Alone => return (misses == 1).then_some(Rank::Prepare),
            Role::Press | Role::Open | Role::Value if is_row => MAX_FOR_ROWS,
            Role::Press | Role::Open if opens_page => MAX_OPENINGS,
            Role::Press | Role::Open => MAX_FOR_ONE,
            _ => return None,
        };
        if uses >= if self.aim == Aim::Link { MAX_FOR_LINKING } else { most } || misses >= MAX_MISSES {
            return None;
        }
        let was_there = self.first_places.get(&scene.top).is_some_and(|it| it.contains(&identity.place));
        let has_more = match is_row {
            true => self.next_row(control, scene).is_some_and(|row| self.is_untouched(row)),
            false => !opens_page,
        };
        Some(match uses {
            0 if was_there => Rank::Try,
            0 => Rank::TryNew,
            _ if misses == 0 && has_more => Rank::Repeat,
            _ => Rank::Retry,
        })
    }

    /// A result that is left at 0 to 0 may be refused.
    fn wants_adjusting(&self, control: &Seen, scene: &Scene) -> bool {
        let is_refused = scene.depth > 0 && scene.widgets.iter().any(|it| it.is_button && it.is_disabled);
        ["Stepper", "Slider"].contains(&control.widget)
            && self.adjusted.is_none()
            && (is_refused || scene.is_dialog && self.aim != Aim::Tie)
    }

    /// One that still reads as it first did, and of those the least tapped.
    fn next_row<'a>(&self, like: &'a Seen, scene: &'a Scene) -> Option<&'a Seen> {
        let rows = scene.alike(like).filter(|row| row.takes_input && !row.is_disabled);
        rows.min_by_key(|row| (!self.is_untouched(row), self.rows.get(&row.key()).map(|(_, taps)| *taps)))
    }

    fn is_untouched(&self, row: &Seen) -> bool {
        self.rows.get(&row.key()).is_some_and(|(first, _)| *first == row.line)
    }
}

/// Each tab has a record of its own, and all other controls of a place share one.
fn name_of(Move { identity, .. }: &Move) -> String {
    match identity.role {
        Role::Switch => format!("{} {}", identity.place, identity.variant),
        _ => identity.place.clone(),
    }
}
