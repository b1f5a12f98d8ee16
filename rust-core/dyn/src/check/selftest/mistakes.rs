//! The further tests of new code, for crashes that lie deep and for mistakes that do not crash.

use std::time::Duration;

use graft_capabilities::DryRunMode;
use graft_sandbox::exercise::{Aim, Budget, Course, Exercised, Sighting, Start};
use graft_sandbox::leaves::Leaf;
use graft_sandbox::limits::SCREEN_SELFTEST;
use graft_sandbox::{DataCopy, Halt, Input, Place, Sandbox, plain_text};

use super::comparison::{Comparison, Version};
use super::junk::{self, Setting};
use super::misreading::Misreading;
use super::screens::with_steps;
use super::{Journey, ON_NO_DATA, TEST_TIMEOUT, Tester, flaws, on_host};
use crate::model::consequences::list;
use crate::model::{Error, Result, first_screen};

/// No further walk begins after this.
const CPU_TIME: Duration = Duration::from_secs(3);
const MAX_JOURNEYS: usize = 4;
const MAX_WALKS: usize = 3;
/// Past those of the other walks, so that none is the same.
const FIRST_SEED_OF_JOURNEYS: usize = 6;
const MAX_LISTS: usize = 3;
/// A larger app gets more walks.
const HANDLERS_FOR_A_WALK: usize = 3;
const MAX_COLUMNS_NAMED: usize = 6;

impl Tester<'_> {
    pub(super) fn look_further(&mut self) -> Result<()> {
        let Some(screen) = first_screen(&self.app.screens).filter(|_| self.rules.is_for_new_code()) else {
            return Ok(());
        };
        let budget = Budget::of(CPU_TIME);
        let mut journeys = std::mem::take(&mut self.journeys);
        journeys.sort_by_key(|journey| std::cmp::Reverse(journey.steps.len()));
        for (seed, journey) in journeys.iter().take(MAX_JOURNEYS).enumerate() {
            if !self.has_failed() && !budget.is_spent() {
                self.go_on_from(journey, screen, seed)?;
            }
        }
        let ends = [Aim::Win, Aim::Alone, Aim::Tie].map(Course::Finishing);
        let contraries = [false, true].map(|with_zeros| Course::Contrary { with_zeros });
        self.take_courses(screen, ends.into_iter().chain(contraries), budget)?;
        // Where there is one list, it has been emptied already.
        let lists = Some(self.exerciser.list_count()).filter(|count| *count > 1).unwrap_or(0);
        let severings = (0..lists.min(MAX_LISTS)).map(|list| Course::Severing { list });
        let walks = (self.app.handlers.len() / HANDLERS_FOR_A_WALK).min(MAX_WALKS);
        self.take_courses(screen, severings.chain((0..walks).map(|seed| Course::Walk { seed })), budget)?;
        if !self.has_failed() {
            self.answer_in_words(screen)?;
            let app = self.app;
            self.exerciser
                .flaws()
                .iter()
                .filter_map(|flaw| flaws::warning(flaw, app))
                .for_each(|it| self.warn(it));
            self.report.notes.extend(flaws::unreached(app, self.exerciser.handlers_run()));
        }
        Ok(())
    }

    fn take_courses(
        &mut self,
        screen: &str,
        courses: impl Iterator<Item = Course>,
        budget: Budget,
    ) -> Result<()> {
        for course in courses {
            if !self.has_failed() && !budget.is_spent() {
                self.take_course(screen, course)?;
            }
        }
        Ok(())
    }

    fn take_course(&mut self, screen: &str, course: Course) -> Result<()> {
        let code = self.dry_run.in_mode(DryRunMode::Exercise);
        let path = &self.app.screens[screen];
        let new_sandbox = || code.sandbox(path, Box::new(DataCopy::default()), SCREEN_SELFTEST);
        let start = Start { new_sandbox: &new_sandbox, screen, is_natural: true };
        let Exercised { crash, sightings, .. } = on_host(self.exerciser.exercise(start, course))?;
        let failure = match crash {
            Some(crash) => Some(with_steps(crash)),
            None => self.judge_sightings(sightings, start, false)?,
        };
        if let Some(failure) = failure {
            self.fail(format!("{}/{screen} works on {ON_NO_DATA}", self.app.name), failure);
        }
        Ok(())
    }

    /// Runs a test again, and exercises the screen that it leaves open.
    fn go_on_from(&mut self, journey: &Journey, screen: &str, seed: usize) -> Result<()> {
        let code = self.dry_run.clone();
        let new_sandbox = || {
            let (mut sandbox, clock) =
                code.sandbox(&journey.path, Box::new(DataCopy::default()), SCREEN_SELFTEST)?;
            let input = Input::RunTest { path: journey.path.clone(), index: journey.index };
            sandbox.run(input, TEST_TIMEOUT, Sandbox::step)?;
            Ok((sandbox, clock))
        };
        let start = Start { new_sandbox: &new_sandbox, screen, is_natural: journey.is_natural };
        let Exercised { crash, sightings, .. } =
            match self.exerciser.exercise(start, Course::Walk { seed: FIRST_SEED_OF_JOURNEYS + seed }) {
                // A step of the test is slower than a screen's may be, which is no fault of the app's.
                Err(Halt::Crashed(_)) => return Ok(()),
                exercised => on_host(exercised)?,
            };
        let name =
            format!("{}/{screen} works on from the end of the test \"{}\"", self.app.name, journey.name);
        match (crash, journey.is_natural) {
            (Some((crash, steps)), true) => {
                self.fail(name, with_steps((crash, [journey.steps.clone(), steps].concat())))
            }
            // A test may store just the fields that it needs, so this proves no fault.
            (Some(crash), false) => self.report.notes.push(format!(
                "After the test \"{}\", on the data that it made up, the app can crash. {}",
                journey.name,
                with_steps(crash)
            )),
            (None, true) => self
                .judge_sightings(sightings, start, false)?
                .into_iter()
                .for_each(|it| self.fail(name.clone(), it)),
            (None, false) => {}
        }
        Ok(())
    }

    /// With no schema, nothing tells what the model was asked for. So a crash on its answer is only a warning.
    fn answer_in_words(&mut self, screen: &str) -> Result<()> {
        if !self.dry_run.permissions.has("ai") {
            return Ok(());
        }
        let code = self.dry_run.in_mode(DryRunMode::ExerciseWithGuesses);
        let new_sandbox =
            || code.sandbox(&self.app.screens[screen], Box::new(DataCopy::default()), SCREEN_SELFTEST);
        let start = Start { new_sandbox: &new_sandbox, screen, is_natural: false };
        if let Some(crash) = on_host(self.exerciser.exercise(start, Course::Short))?.crash {
            let words = format!(
                "{}/{screen} crashes when `ai.ask` answers in other words than it expects. Give it a `schema`.",
                self.app.name
            );
            self.warn_of(&words, &with_steps(crash), false);
        }
        Ok(())
    }

    /// Gives a failure for a word that is surely a new mistake, and warns of one that likely is.
    pub(super) fn judge_sightings(
        &mut self,
        sightings: Vec<Sighting>,
        start: Start<'_>,
        on_theirs: bool,
    ) -> Result<Option<String>> {
        if sightings.is_empty() || !self.rules.is_for_new_code() {
            return Ok(None);
        }
        let (data, present) = (self.data(on_theirs), self.present());
        let present = present.as_ref().and_then(|(app, code)| {
            Some((code.in_mode(DryRunMode::Exercise), app.screens.get(start.screen)?))
        });
        let old_sandbox = present.as_ref().map(|(code, path)| || code.sandbox(path, data(), SCREEN_SELFTEST));
        let present =
            old_sandbox.as_ref().map(|new_sandbox| (Start { new_sandbox, ..start }, &self.exerciser));
        let setting = Setting { app: self.app, data: &*data(), present };
        let Some(sighting) = on_host(junk::first_new(sightings, &setting))? else { return Ok(None) };

        let sighting = on_host(sighting.shortened(start))?;
        let place = Place::parse(&sighting.place, &self.dry_run.program);
        let place =
            place.map_or_else(|| format!("{}/{}", self.app.name, start.screen), |place| place.to_string());
        let words = format!("{place}: It shows \"{}\"", sighting.junk.word);
        let text = with_steps((format!("{words}, in: {}", sighting.text), sighting.steps()));
        if on_theirs {
            self.quote(&text, format!("{words}."));
        }
        if !sighting.junk.is_certain
            && !self.report.warnings.iter().any(|warning| warning.starts_with(&words))
        {
            self.warn(text.clone());
        }
        Ok(sighting.junk.is_certain.then_some(text))
    }

    /// Warns of stored data that the change would hide or misread.
    pub(super) fn compare_with_present(&mut self) -> Result<()> {
        let app = self.app;
        let is_due =
            self.rules.is_for_new_code() && !self.rules.drops_data_of(&app.name) && !self.has_failed();
        if !is_due || self.their_data().bytes().map_err(Error::Host)? == 0 {
            return Ok(());
        }
        let Some((present, code)) = self.present() else { return Ok(()) };
        let (Some(old), Some(screen)) = (first_screen(&present.screens), first_screen(&app.screens)) else {
            return Ok(());
        };
        let comparison = Comparison {
            present: Version { code, screen: old, path: &present.screens[old] },
            new: Version { code: self.dry_run.clone(), screen, path: &app.screens[screen] },
            clock: self.dry_run.checker.environment.clock.fork(),
        };
        let (hidden, is_whole) = on_host(comparison.hidden(&self.data(true)))?;
        if !is_whole {
            let note =
                "was compared with the present version on only part of the data, since the time ran out.";
            self.report.notes.push(format!("{}/{screen} {note}", app.name));
        }
        if !hidden.is_empty() {
            let count: usize = hidden.iter().map(Vec::len).sum();
            let words = format!(
                "{}/{screen} no longer reads or shows {count} stored value{} that the present version shows. Unless that is meant, carry the data over.",
                app.name,
                if count == 1 { "" } else { "s" }
            );
            self.warn_of(&words, &name_columns(&hidden), true);
        }
        if let Some(Misreading { screen, right, wrong }) = on_host(comparison.misreading(&self.exerciser))? {
            let instead =
                wrong.map_or("is missing".into(), |wrong| format!("reads \"{}\"", plain_text(&wrong, 200)));
            self.warn(format!(
                "{}/{screen} misreads what the present version stores. Of entries made before this change, what should read \"{}\" {instead}. Convert old data as it is read.",
                app.name,
                plain_text(&right, 200)
            ));
        }
        Ok(())
    }
}

fn name_columns(columns: &[Vec<Leaf>]) -> String {
    let name = |column: &Vec<Leaf>| Some(format!("\"{}\"", plain_text(&column.first()?.column(), 80)));
    let mut names = Vec::from_iter(columns.iter().take(MAX_COLUMNS_NAMED).filter_map(name));
    names.extend((columns.len() > names.len()).then(|| format!("{} more", columns.len() - names.len())));
    format!("It is stored at {}, each a key and its fields, with # for any row.", list(names))
}
