//! A walk at random, which finds the orders that no plan thinks of. It leans to the handlers that have not run.

use std::collections::{BTreeSet, HashMap};

use graft_widgets::samples::Role;

use super::moves::{Identity, Move};
use crate::journal::Handler;

/// How much likelier a control is while none of its handlers has run.
const UNTRIED: u32 = 6;
/// Of ten times that the same moves are on offer, how often the last choice is made again. That gets through a quiz.
const PERSISTENCE: [u32; 3] = [2, 8, 5];
const MAX_REPEATS: u32 = 30;

/// Picks at random, but alike in every exercise.
#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        // Knuth's linear congruential generator, whose high bits are the good ones.
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound.max(1)
    }

    /// An index into the weights; none if they are all 0.
    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut rest = self.below(weights.iter().sum::<u32>() as usize) as u32;
        weights.iter().position(|weight| rest.checked_sub(*weight).map(|less| rest = less).is_none())
    }
}

pub struct Walk {
    pub dice: Dice,
    persistence: u32,
    /// The last choice and how often it was made, by the places that were on offer.
    habits: HashMap<BTreeSet<String>, (Identity, u32)>,
    /// How often each place has been chosen.
    visits: HashMap<String, u32>,
}

impl Walk {
    pub fn new(seed: usize) -> Self {
        let persistence = PERSISTENCE[seed % PERSISTENCE.len()];
        Self { dice: Dice(seed as u64), persistence, habits: HashMap::new(), visits: HashMap::new() }
    }

    /// A position in `moves`. `dull_moves` says how many moves in a row have shown nothing new.
    pub fn choose(&mut self, moves: &[Move], run: &BTreeSet<Handler>, dull_moves: usize) -> Option<usize> {
        let places: BTreeSet<String> = moves.iter().map(|it| it.identity.place.clone()).collect();
        if let Some((habit, repeats @ ..MAX_REPEATS)) = self.habits.get_mut(&places)
            && dull_moves < 3
            && matches!(habit.role, Role::Press | Role::Answer | Role::Blank | Role::Enter)
            && self.dice.below(10) < self.persistence as usize
            && let Some(position) = moves.iter().position(|it| it.identity == *habit)
        {
            *repeats += 1;
            return Some(position);
        }
        // While a screen has more to show, as a game has, it is seldom left.
        let stays = dull_moves == 0 && self.dice.below(10) < self.persistence as usize;
        let is_way_on = |it: &Move| !matches!(it.identity.role, Role::Leave | Role::Remove);
        let stays = stays && moves.iter().any(is_way_on);
        let weight = |role| if stays && role == Role::Leave { 0 } else { weight(role) };
        // First a place, so that a form with many fillings is no likelier than a button.
        let weigh_place = |place: &String| {
            let has_run = run.iter().any(|handler| handler.place == *place);
            let most = moves
                .iter()
                .filter(|it| it.identity.place == *place)
                .map(|it| weight(it.identity.role))
                .max();
            let visits = self.visits.get(place).copied().unwrap_or(0);
            most.unwrap_or(0) * if has_run { 1 } else { UNTRIED } * 60 / (3 + visits.min(12))
        };
        let weights = Vec::from_iter(places.iter().map(weigh_place));
        let place = places.iter().nth(self.dice.weighted(&weights)?)?;
        let weights =
            moves.iter().map(|it| if it.identity.place == *place { weight(it.identity.role) } else { 0 });
        let position = self.dice.weighted(&Vec::from_iter(weights))?;
        *self.visits.entry(place.clone()).or_default() += 1;
        self.habits.insert(places, (moves[position].identity.clone(), 0));
        Some(position)
    }
}

fn weight(role: Role) -> u32 {
    match role {
        Role::Enter | Role::Answer | Role::Press | Role::Open | Role::Switch => 12,
        Role::Blank | Role::Value | Role::Sweep | Role::Leave => 4,
        Role::Vary | Role::Remove => 3,
        Role::Slip | Role::Extremes | Role::Search | Role::Abandon | Role::Wipe => 1,
    }
}
