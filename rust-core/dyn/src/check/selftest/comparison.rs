//! Finds a change that hides or garbles stored data, by touring the present version and the new one.
//!
//! On the person's data, a value is lost if changing it changes what the present version shows, and not what the new
//! one does. That misses a value that is misread, as euros for cents. So the same entries are also made in both
//! versions, and the new one must show the same of both.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use graft_sandbox::exercise::tour::{self, Tour, View};
use graft_sandbox::exercise::{Budget, Course, Exerciser, Start};
use graft_sandbox::leaves::{self, Leaf};
use graft_sandbox::limits::SELFTEST;
use graft_sandbox::{Clock, Committed, DataCopy, Halt, Writes};
use graft_widgets::ScriptLine;

use super::misreading::{self, Misreading};
use super::seen::Seen;
use super::vocabulary;
use crate::check::dry_run::DryRun;

/// For each of the two comparisons. What is not compared by then counts as kept.
const CPU_TIME: Duration = Duration::from_secs(3);
const MAX_VISITS: usize = 50;
/// Entries that are made up are few, so that a tour can see them all.
const MAX_VISITS_OF_ENTRIES: usize = 120;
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

/// What the change would do to the person's own data.
pub struct Losses {
    /// The stored values that are shown now and would not be, by column.
    pub hidden: Vec<Vec<Leaf>>,
    pub misreading: Option<Misreading>,
    /// Whether the time was enough to tell.
    pub is_whole: bool,
}

impl Comparison<'_> {
    pub fn losses(&self, data: Data<'_>) -> Result<Losses, Halt> {
        let (budget, unchanged) = (Budget::of(CPU_TIME), Writes::new());
        let seen = Seen::default();
        let watched: Data<'_> = &|| seen.watch(data());
        let tour_of = |version, like| {
            self.on(version, watched, &unchanged, |start| tour::tour(start, MAX_VISITS, like, budget))
        };
        let nothing = Tour::default();
        let present = tour_of(&self.present, &nothing)?;
        let new = tour_of(&self.new, &present)?;
        let stored = seen.take();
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
        let comparable = match new {
            Tour { is_whole: true, .. } => &present.views[..],
            Tour { lacks_only_rows: true, .. } => present.views.get(..1).unwrap_or_default(),
            Tour { .. } => &[],
        };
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
            } else {
                let mut verdicts = HashMap::new();
                let is_unknown = |leaf: &&Leaf| {
                    *verdicts.entry(leaf.text()).or_insert_with(|| self.is_unknown(leaf, &present, &new))
                };
                let unknown = Vec::from_iter(column.iter().take(MAX_SOUGHT).filter(is_unknown).cloned());
                hidden.push(if unknown.is_empty() {
                    self.renamed(&column, (data, &stored), &new, budget)?
                } else {
                    unknown
                });
            }
        }
        hidden.retain(|values| !values.is_empty());
        Ok(Losses {
            hidden,
            misreading: misreading::of_same_data(&present, &new),
            is_whole: !budget.is_spent(),
        })
    }

    /// Whether a stored word is gone from the code. A text that is only shown, such as a name that the app began with,
    /// needs no mention there.
    fn is_unknown(&self, leaf: &Leaf, present: &Tour, new: &Tour) -> bool {
        let (old_code, new_code) = (&self.present.code.program, &self.new.code.program);
        let mentions = |tour: &Tour| {
            tour.views
                .iter()
                .flat_map(|view| &view.lines)
                .filter(|line| vocabulary::is_in(leaf, line))
                .count()
        };
        vocabulary::is_dropped(leaf, old_code, new_code)
            && (mentions(new) == 0
                || mentions(new) < mentions(present) && vocabulary::was_an_option(leaf, old_code, new_code))
    }

    /// The values of a choice that is renamed and not carried over: its old word and its new one show differently.
    fn renamed(
        &self,
        column: &[Leaf],
        (data, stored): (Data<'_>, &Writes),
        new: &Tour,
        budget: Budget,
    ) -> Result<Vec<Leaf>, Halt> {
        let (old_code, new_code) = (&self.present.code.program, &self.new.code.program);
        for word in BTreeSet::from_iter(column.iter().take(MAX_SOUGHT).filter_map(|it| it.value.as_str())) {
            let Some(successor) = vocabulary::successor(word, old_code, new_code) else { continue };
            let values = Vec::from_iter(column.iter().filter(|leaf| leaf.value == word).cloned());
            let overlay = leaves::replaced(stored, &values, |_| Some(successor.into()));
            if self.on(&self.new, data, &overlay, |start| tour::differs(start, &new.views, budget))?
                == Some(true)
            {
                return Ok(values);
            }
        }
        Ok(Vec::new())
    }

    /// Makes entries by exercising, and then as the app's `tests` do.
    pub fn misreading(
        &self,
        exerciser: &Exerciser,
        tests: &[&[ScriptLine]],
    ) -> Result<Option<Misreading>, Halt> {
        let (budget, none) = (Budget::of(CPU_TIME), Writes::new());
        let script = |course| {
            self.on(&self.present, &no_data, &none, |start| {
                Ok::<_, Halt>(exerciser.fork().exercise(start, course)?.script)
            })
        };
        let mut found = self.misreading_of(&script(Course::Entering)?, true, budget)?;
        for test in tests {
            if found.is_none() {
                found = self.misreading_of(test, false, budget)?;
            }
        }
        match found {
            None if !budget.is_spent() => self.misreading_of(&script(Course::Playing)?, false, budget),
            found => Ok(found),
        }
    }

    /// Only for the first script is it worth a tour when both versions store the same.
    fn misreading_of(
        &self,
        script: &[ScriptLine],
        is_first: bool,
        budget: Budget,
    ) -> Result<Option<Misreading>, Halt> {
        let enter =
            |version| self.on(version, &no_data, &Writes::new(), |start| tour::enter(start, script, budget));
        let Some(old) = enter(&self.present)? else { return Ok(None) };
        // Only the same entries can be compared, and the same data shows the same.
        let fresh =
            enter(&self.new)?.filter(|it| it.writing_lines == old.writing_lines && it.writes != old.writes);
        if fresh.is_none() && !is_first {
            return Ok(None);
        }
        let tour_of = |version, writes| {
            self.on(version, &no_data, writes, |start| {
                tour::tour(start, MAX_VISITS_OF_ENTRIES, &Tour::default(), budget)
            })
        };
        let (present, upgraded) = (tour_of(&self.present, &old.writes)?, tour_of(&self.new, &old.writes)?);
        match (misreading::of_same_data(&present, &upgraded), &fresh) {
            (None, Some(fresh)) => {
                Ok(misreading::of_tours([&present, &tour_of(&self.new, &fresh.writes)?, &upgraded]))
            }
            (found, _) => Ok(found),
        }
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

fn no_data() -> Box<dyn Committed> {
    Box::new(DataCopy::default())
}

fn text_of(views: &[View]) -> String {
    Vec::from_iter(views.iter().flat_map(|view| &view.lines).map(|line| line.to_lowercase())).join("\n")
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
