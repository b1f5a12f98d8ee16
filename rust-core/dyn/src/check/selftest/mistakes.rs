//! The further tests of new code, for crashes that lie deep and for mistakes that do not crash.

use std::time::Duration;

use graft_capabilities::DryRunMode;
use graft_sandbox::exercise::{Aim, Budget, Course, Exercised, Exerciser, Sighting, Start};
use graft_sandbox::limits::SCREEN_SELFTEST;
use graft_sandbox::{DataCopy, Halt, Input, Place, Sandbox, guest_thread};

use super::junk::{self, Setting};
use super::screens::with_steps;
use super::{Journey, ON_NO_DATA, TEST_TIMEOUT, Tester, flaws, on_host};
use crate::model::{Error, Result, first_screen};

/// On each thread, no further course begins after this.
const CPU_TIME: Duration = Duration::from_secs(3);
pub(super) const MAX_JOURNEYS: usize = 4;
const MAX_WALKS: usize = 3;
/// Past those of the other walks, so that none is the same.
const FIRST_SEED_OF_JOURNEYS: usize = 6;
const MAX_LISTS: usize = 3;
/// A larger app gets more walks.
const HANDLERS_FOR_A_WALK: usize = 3;

impl Tester<'_> {
    pub(super) fn look_further(&mut self) -> Result<()> {
        let Some(screen) = first_screen(&self.app.screens).filter(|_| self.rules.is_for_new_code()) else {
            return Ok(());
        };
        if self.has_failed() {
            return Ok(());
        }
        let (code, path) = (self.dry_run.in_mode(DryRunMode::Exercise), &self.app.screens[screen]);
        let new_sandbox = || code.sandbox(path, Box::new(DataCopy::default()), SCREEN_SELFTEST);
        let start = || Start { new_sandbox: &new_sandbox, screen, is_natural: true };
        let (mut other, handlers) = (self.exerciser.split(), self.app.handlers.len());
        let (own, roamed) =
            guest_thread::beside(|| self.go_deeper(start()), || roam(&mut other, start(), handlers))
                .map_err(|error| Error::Host(error.to_string()))?;
        own?;
        self.exerciser.join(other);
        for exercised in on_host(roamed)? {
            if !self.has_failed() {
                self.judge_course(exercised, start())?;
            }
        }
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

    /// Goes on from the tests, plays to the end, and makes contrary entries.
    fn go_deeper(&mut self, start: Start<'_>) -> Result<()> {
        let budget = Budget::of(CPU_TIME);
        let mut journeys = std::mem::take(&mut self.journeys);
        journeys.sort_by_key(|journey| std::cmp::Reverse(journey.steps.len()));
        for (seed, journey) in journeys.iter().take(MAX_JOURNEYS).enumerate() {
            if !self.has_failed() && !budget.is_spent() {
                self.go_on_from(journey, start.screen, seed)?;
            }
        }
        self.journeys = journeys;
        let ends = [Aim::Win, Aim::Alone, Aim::Tie].map(Course::Finishing);
        let contraries = [false, true].map(|with_zeros| Course::Contrary { with_zeros });
        for course in ends.into_iter().chain(contraries) {
            if !self.has_failed() && !budget.is_spent() {
                let exercised = on_host(self.exerciser.exercise(start, course))?;
                self.judge_course(exercised, start)?;
            }
        }
        Ok(())
    }

    fn judge_course(
        &mut self,
        Exercised { crash, sightings, .. }: Exercised,
        start: Start<'_>,
    ) -> Result<()> {
        let failure = match crash {
            Some(crash) => Some(with_steps(crash)),
            None => self.judge_sightings(sightings, start, false)?,
        };
        if let Some(failure) = failure {
            self.fail(format!("{}/{} works on {ON_NO_DATA}", self.app.name, start.screen), failure);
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
                let of_test = journey.steps.iter().map(ToString::to_string);
                self.fail(name, with_steps((crash, of_test.chain(steps).collect())))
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
}

/// Empties lists that others may refer to, and takes walks at random. It ends with the first crash.
fn roam(exerciser: &mut Exerciser, start: Start<'_>, handlers: usize) -> Result<Vec<Exercised>, Halt> {
    // Where there is one list, it has been emptied already.
    let lists = Some(exerciser.list_count()).filter(|count| *count > 1).unwrap_or(0);
    let severings = (0..lists.min(MAX_LISTS)).map(|list| Course::Severing { list });
    let walks = (0..(handlers / HANDLERS_FOR_A_WALK).min(MAX_WALKS)).map(|seed| Course::Walk { seed });
    let (budget, mut all) = (Budget::of(CPU_TIME), Vec::<Exercised>::new());
    for course in severings.chain(walks) {
        if !budget.is_spent() && all.iter().all(|it| it.crash.is_none()) {
            all.push(exerciser.exercise(start, course)?);
        }
    }
    Ok(all)
}
