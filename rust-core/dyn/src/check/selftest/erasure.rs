//! Finds a change that erases data merely by being opened. The person would lose it before they could object.
//!
//! A value that is gone afterwards may have been converted, as "70kg" into 70. So it is changed a little, and the
//! screen is opened again. If the outcome is the same whatever the value was, nothing is left of it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Bound;

use graft_sandbox::leaves::{self, Leaf};
use graft_sandbox::limits::SELFTEST;
use graft_sandbox::{Clock, Committed, DataCopy, Input, KeyRange, Writes, plain_text};

use super::{ON_THEIR_DATA, Tester, judge};
use crate::check::dry_run::DryRun;
use crate::check::{Author, Rules};
use crate::model::consequences::list;
use crate::model::{Error, Result, first_screen};

/// A migration may wait for a timer. These come to a minute.
const PAUSES_MS: [i64; 5] = [1_000, 2_000, 7_000, 20_000, 30_000];
const PROBES_IN_A_COLUMN: usize = 4;
const MAX_PROBES: usize = 60;
/// Large data is probed less, since each probe converts all of it.
const MAX_PROBED_BYTES: usize = 8 << 20;
const MAX_KEYS_NAMED: usize = 5;

/// Opens one screen again and again, at the same moment and with the same random numbers.
struct Opener<'a> {
    code: &'a DryRun<'a>,
    screen: &'a str,
    path: &'a str,
    clock: &'a Clock,
}

impl Opener<'_> {
    /// What it writes over `data` and `overlay`, the overlay included. None if it crashes, which other tests judge.
    fn open(&self, data: Box<dyn Committed>, overlay: Writes) -> Result<Option<Writes>> {
        let clock = self.clock.fork();
        let opened =
            self.code.sandbox_on(clock.clone(), self.path, data, SELFTEST).and_then(|mut sandbox| {
                sandbox.preload(overlay);
                sandbox.step_and_settle(&Input::Open { screen: self.screen.into() })?;
                for pause in PAUSES_MS {
                    clock.advance_to(clock.steady_ms() + pause);
                    sandbox.settle()?;
                }
                Ok(sandbox.take_writes())
            });
        Ok(judge(opened)?.ok())
    }
}

impl Tester<'_> {
    pub(super) fn check_erasure(&mut self) -> Result<()> {
        let (app, Rules::Strict(author)) = (self.app, self.rules) else { return Ok(()) };
        if self.has_failed() || self.their_data().bytes().map_err(Error::Host)? == 0 {
            return Ok(());
        }
        let (clock, mut first_culprit, mut erased) =
            (self.dry_run.checker.environment.clock.fork(), None, BTreeSet::new());
        for (screen, path) in &app.screens {
            let leaves = self.erased_by(&Opener { code: &self.dry_run, screen, path, clock: &clock })?;
            first_culprit = first_culprit.or((!leaves.is_empty()).then_some(screen));
            erased.extend(leaves.into_iter().map(|leaf| (leaf.key, leaf.pointer)));
        }
        let values = format!("{} stored value{}", erased.len(), if erased.len() == 1 { "" } else { "s" });
        let (title, is_declared) = (&app.manifest.title, self.rules.drops_data_of(&app.name));
        match first_culprit {
            Some(_) if is_declared || matches!(author, Author::Person) => {
                self.report
                    .data_dropped
                    .push(format!("This deletes {values} of {title} as soon as it is opened."));
            }
            Some(screen) => {
                let advice = format!(
                    "Opening it erases {values}. Carry the data over. If the person wants it gone, declare that the \
                     proposal drops data of \"{}\".",
                    app.name
                );
                let keys = name_keys(erased.iter().map(|(key, _)| key).collect());
                let failure = format!("{advice}\nIt is stored under {keys}.");
                self.quote(&failure, advice);
                self.note::<()>(
                    format!("{}/{screen} erases nothing when it opens on {ON_THEIR_DATA}", app.name),
                    Err(failure),
                );
            }
            None if is_declared => {
                self.report.data_dropped.push(format!("This deletes some of the data of {title}."))
            }
            None => {}
        }
        Ok(())
    }

    fn erased_by(&self, new: &Opener<'_>) -> Result<Vec<Leaf>> {
        let after = new.open(self.their_data(), Writes::new())?.unwrap_or_default();
        let before = self.read_over(&Writes::new(), after.keys())?;
        let (leaves, mut missing) = self.suspects(new, &before, &after)?;
        let mut columns: BTreeMap<String, Vec<&Leaf>> = BTreeMap::new();
        leaves.iter().for_each(|leaf| columns.entry(leaf.column()).or_default().push(leaf));
        let mut columns = Vec::from_iter(columns.into_values());
        columns.sort_by_key(|column| std::cmp::Reverse(column.len()));

        let bytes: usize = before.values().flatten().map(String::len).sum();
        let mut probes = (MAX_PROBED_BYTES / bytes.max(1)).clamp(PROBES_IN_A_COLUMN * 2, MAX_PROBES);
        let mut erased = Vec::new();
        for column in columns {
            let suspects = Vec::from_iter(column.iter().filter(|leaf| missing.get(&leaf.text()) > Some(&0)));
            let spread = (0..PROBES_IN_A_COLUMN)
                .map(|nth| nth * suspects.len().saturating_sub(1) / (PROBES_IN_A_COLUMN - 1));
            let mut is_erased = false;
            for leaf in BTreeSet::from_iter(spread).into_iter().filter_map(|at| suspects.get(at)) {
                if probes > 0 && !is_erased {
                    probes -= 1;
                    is_erased = !self.leaves_a_trace(new, leaf, &column, &before, &after)?;
                }
            }
            for leaf in suspects.into_iter().filter(|_| is_erased) {
                if let Some(count @ 1..) = missing.get_mut(&leaf.text()) {
                    *count -= 1;
                    erased.push((*leaf).clone());
                }
            }
        }
        Ok(erased)
    }

    /// The leaves that are not where they were, and how many fewer there are of each value than the present code keeps.
    fn suspects(
        &self,
        new: &Opener<'_>,
        before: &Writes,
        after: &Writes,
    ) -> Result<(Vec<Leaf>, HashMap<String, usize>)> {
        let (mut leaves, leaves_after) = (leaves::of(before), leaves::of(after));
        let (mut missing, left) = (leaves::tally(&leaves), leaves::tally(&leaves_after));
        if missing.iter().all(|(value, count)| left.get(value) >= Some(count)) {
            return Ok(Default::default());
        }
        let kept = leaves::of(&self.read_over(&self.present_writes(new, self.their_data())?, after.keys())?);
        // What the present code writes where there is no data is its own, and not the person's.
        let defaults = leaves::of(&self.present_writes(new, Box::new(DataCopy::default()))?);
        let (kept, copies) = (leaves::tally(&kept), self.copies(before)?);
        missing.iter_mut().for_each(|(value, count)| {
            let [kept, left] = [&kept, &left].map(|tally| tally.get(value).copied().unwrap_or(0));
            *count = kept.min(*count).saturating_sub(left);
        });
        let place = |leaf: &Leaf| (leaf.key.clone(), leaf.pointer.clone(), leaf.text());
        let in_place: HashSet<_> = leaves_after.iter().chain(&defaults).map(place).collect();
        leaves.retain(|leaf| {
            !leaf.is_bookkeeping() && !copies.contains(&leaf.key) && !in_place.contains(&place(leaf))
        });
        Ok((leaves, missing))
    }

    fn leaves_a_trace(
        &self,
        new: &Opener<'_>,
        leaf: &Leaf,
        column: &[&Leaf],
        before: &Writes,
        after: &Writes,
    ) -> Result<bool> {
        let json = before[&leaf.key].as_deref().unwrap_or_default();
        for changed in leaf.variants(column).into_iter().filter_map(|variant| leaf.replaced_in(json, variant))
        {
            let outcome = new.open(self.their_data(), Writes::from([(leaf.key.clone(), Some(changed))]))?;
            if outcome.is_some_and(|outcome| outcome != *after) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Those keys as they would be after `writes`.
    fn read_over<'k>(&self, writes: &Writes, keys: impl Iterator<Item = &'k String>) -> Result<Writes> {
        let data = self.their_data();
        let read = |key: &String| {
            writes.get(key).cloned().map_or_else(|| data.get(key), Ok).map(|json| (key.clone(), json))
        };
        keys.map(read).collect::<Result<_, _>>().map_err(Error::Host)
    }

    /// The keys among `touched` whose list or record also stands under a key that is left alone.
    fn copies(&self, touched: &Writes) -> Result<HashSet<String>> {
        let by_json: HashMap<&str, &String> =
            touched.iter().filter_map(|(key, json)| Some((json.as_deref()?, key))).collect();
        let mut copies = HashSet::new();
        let mut note = |key: String, json: String| {
            let is_other = !touched.contains_key(&key) && json.starts_with(['[', '{']);
            copies.extend(by_json.get(json.as_str()).filter(|_| is_other).map(|key| (*key).clone()));
            true
        };
        let everything = KeyRange { from: Bound::Unbounded, to: Bound::Unbounded, reverse: false };
        self.their_data().scan(&everything, &mut note).map_err(Error::Host)?;
        Ok(copies)
    }

    /// Of the screen of the same name, or else the first. Nothing if there is no present code that runs.
    fn present_writes(&self, new: &Opener<'_>, data: Box<dyn Committed>) -> Result<Writes> {
        let Some((app, code)) = self.present() else { return Ok(Writes::new()) };
        let screen = Some(new.screen)
            .filter(|screen| app.screens.contains_key(*screen))
            .or(first_screen(&app.screens));
        let Some(screen) = screen else { return Ok(Writes::new()) };
        let present = Opener { code: &code, screen, path: &app.screens[screen], clock: new.clock };
        Ok(present.open(data, Writes::new())?.unwrap_or_default())
    }
}

fn name_keys(keys: BTreeSet<&String>) -> String {
    let mut names =
        Vec::from_iter(keys.iter().take(MAX_KEYS_NAMED).map(|key| format!("\"{}\"", plain_text(key, 60))));
    names.extend((keys.len() > MAX_KEYS_NAMED).then(|| format!("{} more", keys.len() - MAX_KEYS_NAMED)));
    list(names)
}
