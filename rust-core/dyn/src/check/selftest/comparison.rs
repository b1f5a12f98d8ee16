//! Finds a change that hides or garbles stored data, by touring the present version and the new one.
//!
//! On the person's data, a value is lost if changing it changes what the present version shows, and not what the new
//! one does. That misses a value that is misread, as euros for cents. So the same entries are also made in both
//! versions, and the new one must show the same of both.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Bound;
use std::time::Duration;

use graft_sandbox::exercise::tour::{self, Tour, View};
use graft_sandbox::exercise::{Budget, Course, Exerciser, Start};
use graft_sandbox::leaves::{self, Leaf};
use graft_sandbox::limits::SELFTEST;
use graft_sandbox::{Clock, Committed, DataCopy, Halt, KeyRange, Writes};

use crate::check::dry_run::DryRun;

/// For each of the two comparisons. What is not compared by then counts as kept.
const CPU_TIME: Duration = Duration::from_secs(3);
const MAX_VISITS: usize = 50;
/// Entries that are made up are few, so that a tour can see them all.
const MAX_VISITS_OF_ENTRIES: usize = 120;
const MAX_COMPARED_BYTES: usize = 4 << 20;
/// How many values of a column are looked for on the screens.
const MAX_SOUGHT: usize = 300;
const VARIANTS_TRIED: usize = 2;

type Data<'a> = &'a dyn Fn() -> Box<dyn Committed>;

/// One version's first screen.
pub struct Version<'a> {
    pub code: DryRun<'a>,
    pub screen: &'a str,
    pub path: &'a str,
}

pub struct Comparison<'a> {
    pub present: Version<'a>,
    pub new: Version<'a>,
    /// Every visit begins at its moment.
    pub clock: Clock,
}

/// A line of the new version, for the same entries made in itself and in the present one.
pub struct Misreading {
    pub screen: String,
    pub right: String,
    /// None if nothing like it is there.
    pub wrong: Option<String>,
}

impl Comparison<'_> {
    /// The stored values that are shown now and would not be, by column.
    pub fn hidden(&self, data: Data<'_>) -> Result<Vec<Vec<Leaf>>, Halt> {
        let (budget, unchanged) = (Budget::of(CPU_TIME), Writes::new());
        let tour_of = |version, like| {
            self.on(version, data, &unchanged, |start| tour::tour(start, MAX_VISITS, like, budget))
        };
        let nothing = Tour::default();
        let present = tour_of(&self.present, &nothing)?;
        let new = tour_of(&self.new, &present)?;
        let stored = read(&*data()).map_err(Halt::HostFailed)?;
        let is_lost = |values: &[Leaf]| {
            let overlays =
                Vec::from_iter((0..VARIANTS_TRIED).map(|variant| leaves::varied(&stored, values, variant)));
            let notices = |version, tour: &Tour| {
                for overlay in &overlays {
                    let differs =
                        self.on(version, data, overlay, |start| tour::differs(start, &tour.views, budget))?;
                    if differs != Some(false) {
                        return Ok(differs);
                    }
                }
                Ok::<_, Halt>(Some(false))
            };
            Ok(notices(&self.new, &new)? == Some(false) && notices(&self.present, &present)? == Some(true))
        };

        // Unless a tour has seen every row, a value that it has not met may be in a row that it did not open.
        let comparable =
            if new.is_whole { &present.views[..] } else { present.views.get(..1).unwrap_or_default() };
        let (shown_now, shown_then) = (text_of(comparable), text_of(&new.views));
        let is_missed = |leaf: &&Leaf| {
            let text = leaf.value.as_str().unwrap_or_default().to_lowercase();
            text.chars().count() > 2 && shown_now.contains(&text) && !shown_then.contains(&text)
        };
        let mut hidden = Vec::new();
        for column in columns(&stored).into_iter().filter(|_| !new.views.is_empty()) {
            let missed = Vec::from_iter(column.iter().take(MAX_SOUGHT).filter(is_missed).cloned());
            if is_lost(&column)? {
                hidden.push(column);
            } else if (1..column.len()).contains(&missed.len()) && is_lost(&missed)? {
                hidden.push(missed);
            }
        }
        Ok(hidden)
    }

    pub fn misreading(&self, exerciser: &Exerciser) -> Result<Option<Misreading>, Halt> {
        let (budget, none) = (Budget::of(CPU_TIME), Writes::new());
        let empty: Data<'_> = &|| Box::new(DataCopy::default());
        let script = self
            .on(&self.present, empty, &none, |start| exerciser.fork().exercise(start, Course::Entering))?
            .script;
        let enter = |version| self.on(version, empty, &none, |start| tour::enter(start, &script, budget));
        let (Some(old), Some(fresh)) = (enter(&self.present)?, enter(&self.new)?) else { return Ok(None) };
        // Only the same entries can be compared, and the same data shows the same.
        if old.writing_lines != fresh.writing_lines || old.writes == fresh.writes {
            return Ok(None);
        }
        let tour_of = |version, writes| {
            self.on(version, empty, writes, |start| {
                tour::tour(start, MAX_VISITS_OF_ENTRIES, &Tour::default(), budget)
            })
        };
        let upgraded = tour_of(&self.new, &old.writes)?;
        if !upgraded.is_whole {
            return Ok(None);
        }
        Ok(first_misreading(
            &tour_of(&self.present, &old.writes)?,
            &tour_of(&self.new, &fresh.writes)?,
            &upgraded,
        ))
    }

    /// Does something with a version, on that data under that overlay.
    fn on<T>(
        &self,
        version: &Version<'_>,
        data: Data<'_>,
        overlay: &Writes,
        work: impl FnOnce(Start<'_>) -> T,
    ) -> T {
        let new_sandbox = || {
            let clock = self.clock.fork();
            let mut sandbox = version.code.sandbox_on(clock.clone(), version.path, data(), SELFTEST)?;
            sandbox.preload(overlay.clone());
            Ok((sandbox, clock))
        };
        work(Start { new_sandbox: &new_sandbox, screen: version.screen, is_natural: false })
    }
}

/// A word that both versions show of their own data, and that the new one shows less often of the present one's.
fn first_misreading(present: &Tour, fresh: &Tour, upgraded: &Tour) -> Option<Misreading> {
    let [present, fresh, upgraded] = [present, fresh, upgraded].map(lines_of);
    let [in_present, in_fresh, in_upgraded] = [&present, &fresh, &upgraded].map(|lines| {
        let mut counts = HashMap::<_, usize>::new();
        lines.iter().flat_map(|line| words_of(*line)).for_each(|word| *counts.entry(word).or_default() += 1);
        counts
    });
    let is_lost = |word| in_present.get(&word).min(in_fresh.get(&word)) > in_upgraded.get(&word);
    let &(screen, right) = fresh.difference(&upgraded).find(|line| words_of(**line).any(is_lost))?;
    let words = BTreeSet::from_iter(words_of((screen, right)));
    let likeness = |line: &&(&str, &str)| words_of(**line).filter(|word| words.contains(word)).count();
    let wrong = upgraded.difference(&fresh).filter(|line| likeness(line) > 0).max_by_key(likeness);
    Some(Misreading {
        screen: screen.into(),
        right: right.into(),
        wrong: wrong.map(|(_, line)| (*line).into()),
    })
}

/// Each line once, with its screen.
fn lines_of(tour: &Tour) -> BTreeSet<(&str, &str)> {
    tour.views
        .iter()
        .flat_map(|view| view.lines.iter().map(|line| (view.screen.as_str(), line.as_str())))
        .collect()
}

/// Each word of a line, with its screen and its widget.
fn words_of<'a>((screen, line): (&'a str, &'a str)) -> impl Iterator<Item = [&'a str; 3]> {
    let (widget, text) = line.split_once(": ").unwrap_or_default();
    let words = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
    words.map(move |word| [screen, widget, word])
}

fn text_of(views: &[View]) -> String {
    Vec::from_iter(views.iter().flat_map(|view| &view.lines).map(|line| line.to_lowercase())).join("\n")
}

fn read(data: &dyn Committed) -> Result<Writes, String> {
    let (mut stored, mut bytes) = (Writes::new(), 0);
    let everything = KeyRange { from: Bound::Unbounded, to: Bound::Unbounded, reverse: false };
    data.scan(&everything, &mut |key, json| {
        bytes += json.len();
        stored.insert(key, Some(json));
        bytes < MAX_COMPARED_BYTES
    })?;
    Ok(stored)
}

/// The largest first.
fn columns(stored: &Writes) -> Vec<Vec<Leaf>> {
    let mut columns: BTreeMap<String, Vec<Leaf>> = BTreeMap::new();
    for leaf in leaves::of(stored).into_iter().filter(|leaf| !leaf.is_bookkeeping()) {
        columns.entry(leaf.column()).or_default().push(leaf);
    }
    let mut columns = Vec::from_iter(columns.into_values());
    columns.sort_by_key(|column| std::cmp::Reverse(column.len()));
    columns
}
