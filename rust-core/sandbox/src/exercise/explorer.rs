//! Goes through a course, making one move after another until the actions are used up or the screen crashes.

use std::collections::HashSet;
use std::rc::Rc;

use graft_widgets::samples::Role;
use graft_widgets::{ActionKind, NO, ScriptLine, ScriptedAction, YES};

use super::Exerciser;
use super::answers::{self, Answers};
use super::choice::Choice;
use super::finishing::{Aim, Finishing};
use super::forms::{Context, Filling};
use super::memory::Memory;
use super::moves::{self, Act, Move};
use super::purposes::Filled;
use super::rounds::{Course, Round};
use super::run::{HOUR, Run};
use super::step::{Scene, Step, hash};
use super::timers;
use super::walk::Walk;
use crate::sandbox::Halt;

/// The most presses in a row, while the screen keeps changing: of a counter, and through a deck or a quiz.
const MAX_PRESSES: usize = 10;
const MAX_ADVANCES: usize = 24;
/// The most watches of a timer that was running before the move already, as a clock's does.
const MAX_WATCHES: usize = 8;
const MAX_QUESTIONS_IN_A_ROW: usize = 3;
/// With more values than this each action is slow, so filling goes on from no data, if it has the actions left for that.
const MAX_LEAVES: usize = 150;
const MIN_REFILL: usize = 60;
/// A walk ends after so many moves in a row that show nothing new.
const MAX_DULL_MOVES: usize = 12;

pub struct Explorer<'a, 'start> {
    knowledge: &'a mut Exerciser,
    run: &'a mut Run<'start>,
    memory: Memory,
    walk: Walk,
    round: Round,
    course: Course,
    last_action: usize,
    actions: usize,
    forms_sent: usize,
    scene: Rc<Scene>,
    /// What the last step has hidden, to be typed from memory.
    covered: Option<String>,
    /// A hash of each screen that it has seen.
    seen: HashSet<u64>,
    /// The moves whose `confirm` has been refused once, and those after which the timers have been watched.
    declined: HashSet<usize>,
    watched: HashSet<usize>,
    /// Each move that has seemed dead, with the moves after which it was tried again.
    retried: HashSet<(usize, usize)>,
    minutes_left: u32,
}

impl<'a, 'start> Explorer<'a, 'start> {
    pub fn new(knowledge: &'a mut Exerciser, run: &'a mut Run<'start>, course: Course) -> Self {
        Self {
            knowledge,
            run,
            memory: Memory::default(),
            walk: Walk::new(if let Course::Walk { seed } = course { seed } else { 0 }),
            round: Round::Look,
            course,
            last_action: 0,
            actions: 0,
            forms_sent: 0,
            scene: Rc::default(),
            covered: None,
            seen: HashSet::new(),
            declined: HashSet::new(),
            watched: HashSet::new(),
            retried: HashSet::new(),
            minutes_left: timers::MAX_MINUTES,
        }
    }

    pub fn explore(mut self) -> Result<(), Halt> {
        self.knowledge.watch.begin_run();
        self.run.open()?;
        if self.run.has_timer_within(HOUR) {
            timers::watch(self.run, &mut self.minutes_left)?;
        }
        for (round, actions) in self.course.rounds() {
            (self.round, self.last_action) = (*round, self.actions + actions);
            self.memory.begin_round(*round);
            for line in round.prelude() {
                self.run.take(&line)?;
            }
            self.update_scene(true)?;
            match round {
                Round::Wander => self.wander()?,
                Round::Finish => self.finish()?,
                Round::Paste => self.paste()?,
                Round::Skim if !self.memory.has_slips_left() => {}
                Round::Skim => self.begin_anew().and_then(|_| self.play_round())?,
                _ => self.play_round()?,
            }
        }
        Ok(())
    }

    fn play_round(&mut self) -> Result<(), Halt> {
        let mut choice = self.look()?;
        while self.has_actions_left()
            && let Some(position) =
                self.loose_end(&choice).or_else(|| self.memory.choose(self.round, &choice.numbers))
        {
            let insists = matches!(self.round, Round::Insist | Round::Play)
                && matches!(choice.role(position), Role::Press | Role::Answer);
            let before = self.scene.clone();
            choice = if insists { self.insist(choice, position)? } else { self.make(&choice, position)? };
            // An entry that opens its own page, as a new deck does, is there to be filled.
            let has_entry = self.scene.leaves.len() > before.leaves.len() && self.scene.depth <= before.depth;
            if self.round == Round::Begin && has_entry {
                break;
            }
            if self.round == Round::Fill
                && self.run.is_watched
                && self.scene.leaves.len() > MAX_LEAVES
                && self.actions + MIN_REFILL < self.last_action
            {
                choice = self.begin_anew()?;
            }
        }
        Ok(())
    }

    /// A row that could be deleted, of a kind that never has been. The later courses take it whenever they meet it.
    fn loose_end(&self, choice: &Choice) -> Option<usize> {
        let is_later =
            matches!(self.course, Course::Finishing(_) | Course::Contrary { .. } | Course::Severing { .. });
        let handlers_run = &self.knowledge.handlers_run;
        choice.moves.iter().position(|Move { identity, .. }| {
            let has_run =
                || handlers_run.iter().any(|it| it.place == identity.place && it.prop == "onDelete");
            is_later && (identity.role, identity.kind) == (Role::Remove, ActionKind::Delete) && !has_run()
        })
    }

    fn paste(&mut self) -> Result<(), Halt> {
        let mut has_pasted = true;
        while has_pasted && self.memory.has_slips_left() && self.has_actions_left() {
            let mut choice = self.begin_anew()?;
            has_pasted = false;
            let mut has_stored = false;
            while self.has_actions_left()
                && let Some(position) = self.memory.choose(self.round, &choice.numbers)
                && !(has_stored && choice.role(position) == Role::Slip)
            {
                let (is_slip, stored) = (choice.role(position) == Role::Slip, self.scene.leaves.len());
                choice = self.make(&choice, position)?;
                has_pasted |= is_slip;
                has_stored |= is_slip && self.scene.leaves.len() > stored;
            }
        }
        Ok(())
    }

    fn begin_anew(&mut self) -> Result<Choice, Halt> {
        self.run.begin_anew()?;
        self.knowledge.watch.begin_run();
        self.memory.begin_anew();
        self.update_scene(true)?;
        self.look()
    }

    fn wander(&mut self) -> Result<(), Halt> {
        let (mut choice, mut dull_moves) = (self.look()?, 0);
        while self.has_actions_left()
            && dull_moves < MAX_DULL_MOVES
            && let Some(position) = self.walk.choose(&choice.moves, &self.knowledge.handlers_run, dull_moves)
        {
            choice = self.make(&choice, position)?;
            dull_moves = if self.seen.insert(hash(&self.scene.widgets)) { 0 } else { dull_moves + 1 };
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Halt> {
        let (mut choice, mut finishing) =
            (self.look()?, Finishing::new(self.course.aim().unwrap_or_default()));
        while self.has_actions_left()
            && let Some(position) = finishing.choose(&mut choice.moves, &self.scene)
        {
            choice = self.make(&choice, position)?;
        }
        Ok(())
    }

    fn has_actions_left(&self) -> bool {
        self.actions < self.last_action && !self.run.budget.is_spent()
    }

    fn look(&mut self) -> Result<Choice, Halt> {
        for _ in 0..MAX_QUESTIONS_IN_A_ROW {
            if self.run.tree()?.is_asking() {
                self.answer(YES)?;
                self.update_scene(true)?;
            }
        }
        let Exerciser { examples, purposes, .. } = &*self.knowledge;
        let (today, sent) = (self.run.today(), self.forms_sent);
        let only = match (self.course, self.round) {
            (_, Round::Amend) => None,
            (Course::Contrary { with_zeros }, _) => Some(Filling::Contrary { with_zeros }),
            (Course::Finishing(Aim::Alone), Round::Finish) => Some(Filling::Least),
            _ => None,
        };
        let (only_edits, is_even) = (self.round == Round::Revise, self.course.aim() == Some(Aim::Tie));
        let program = self.run.program()?;
        let answers = match is_even {
            true => Answers::default(),
            false => Answers {
                recalled: self.covered.as_deref().or_else(|| answers::recall(&self.scene)),
                target: answers::target(&self.scene),
                option: (self.round == Round::Finish)
                    .then(|| answers::right_option(&self.scene, &program))
                    .flatten(),
            },
        };
        let links = self.course.aim() == Some(Aim::Link);
        let context = Context { today, examples, purposes, sent, answers, is_even, links, only, only_edits };
        let shift = if self.round == Round::Wander { self.walk.dice.below(usize::MAX) } else { 0 };
        let mut moves = moves::on_offer(self.run.tree()?, context, shift);
        let lists = &mut self.knowledge.lists;
        if let (Round::Sever, Course::Severing { list }) = (self.round, self.course) {
            moves
                .retain(|it| it.identity.role != Role::Remove || lists.get(list) == Some(&it.identity.place));
        }
        for Move { identity, .. } in moves.iter().filter(|it| it.identity.role == Role::Remove) {
            lists.extend((!lists.contains(&identity.place)).then(|| identity.place.clone()));
        }
        let numbers = moves.iter().map(|offered| self.memory.learn(offered)).collect();
        Ok(Choice { moves, numbers })
    }

    /// Makes a move, and gives what can be done after it.
    fn make(&mut self, choice: &Choice, position: usize) -> Result<Choice, Halt> {
        let number = choice.numbers[position];
        let had_timer = self.run.has_timer_within(HOUR);
        let before = self.scene.clone();
        let had_effect = self.perform(&choice.moves[position], number)?;
        if matches!(choice.role(position), Role::Enter | Role::Slip)
            && self.scene.leaves.len() > before.leaves.len()
        {
            self.memory.note_stored(number);
        }
        if self.scene.depth > before.depth && self.scene.typed_fields().count() < 2 {
            self.memory.note_only_shows(number);
        }
        // Before the timers run out, so that what a running timer offers, such as a pause, is remembered.
        let mut after = self.look()?;
        self.memory.note(self.round, number, &choice.numbers, &after.numbers);
        if had_effect && self.retry_doubtful(&after, number)? {
            after = self.look()?;
        }
        let may_have_started =
            !had_timer || (choice.role(position) == Role::Press && self.watched.len() < MAX_WATCHES);
        if may_have_started && self.run.has_timer_within(HOUR) && self.watched.insert(number) {
            timers::watch(self.run, &mut self.minutes_left)?;
            self.update_scene(true)?;
            after = self.look()?;
        }
        Ok(after)
    }

    /// A button that has done nothing so far may have waited for this change. Tells whether one has come alive.
    fn retry_doubtful(&mut self, choice: &Choice, last: usize) -> Result<bool, Halt> {
        for (offered, number) in choice.moves.iter().zip(&choice.numbers) {
            let is_plain = matches!(offered.identity.filling, None | Some(Filling::Untouched))
                && offered.acts.len() == 1;
            if is_plain
                && self.knowledge.watch.doubts(&offered.identity.place, offered.identity.kind)
                && self.retried.insert((*number, last))
                && self.perform(offered, *number)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tells whether it had any effect.
    fn perform(&mut self, made: &Move, number: usize) -> Result<bool, Halt> {
        let (actions_before, mut had_effect) = (self.actions, false);
        let mut filled =
            Filled { is_digits: made.identity.filling == Some(Filling::Digits), ..Filled::default() };
        for act in &made.acts {
            let declines = !self.declined.contains(&number);
            let (effect, was_declined) = self.act(act, made, &filled, declines)?;
            had_effect |= effect;
            if was_declined {
                self.declined.insert(number);
                // What asks first may end the game.
                if self.round != Round::Finish {
                    self.act(act, made, &filled, false)?;
                }
            }
            if let Act::At { node, kind: ActionKind::Set, value } = act
                && !value.is_empty()
                && self.scene.find(*node).is_some_and(|field| field.typed.is_some())
            {
                filled.fields.push((*node, value.clone()));
                if !effect && self.scene.find(*node).is_some_and(|field| field.typed.as_ref() != Some(value))
                {
                    // It may take nothing but a short number.
                    self.act(
                        &Act::At { node: *node, kind: ActionKind::Set, value: "1".into() },
                        made,
                        &filled,
                        false,
                    )?;
                }
            }
        }
        self.forms_sent += usize::from(!filled.fields.is_empty());
        self.empty_leftovers(made, &filled)?;
        // Even a move that came to nothing brings the end nearer.
        self.actions = self.actions.max(actions_before + 1);
        Ok(had_effect)
    }

    /// A field that keeps its text when the others of its form lose theirs may be a search, which now hides rows.
    fn empty_leftovers(&mut self, made: &Move, filled: &Filled) -> Result<(), Halt> {
        let scene = self.scene.clone();
        let holds = |node: u32, text: &str| {
            scene.find(node).is_some_and(|field| field.typed.as_deref() == Some(text))
        };
        if filled.fields.iter().any(|(node, _)| holds(*node, "")) {
            let is_text = |text: &str| text.contains(char::is_alphabetic);
            for (node, _) in filled.fields.iter().filter(|(node, text)| is_text(text) && holds(*node, text)) {
                self.act(
                    &Act::At { node: *node, kind: ActionKind::Set, value: String::new() },
                    made,
                    filled,
                    false,
                )?;
            }
        }
        Ok(())
    }

    /// Presses on for as long as the screen shows something new.
    fn insist(&mut self, mut choice: Choice, mut position: usize) -> Result<Choice, Halt> {
        let mut seen = HashSet::from([hash(&self.scene.widgets)]);
        let (first, mut most, mut presses) = (choice.numbers[position], MAX_PRESSES, 0);
        loop {
            // Buttons that take turns lead through something.
            if choice.numbers[position] != first || choice.role(position) == Role::Answer {
                most = MAX_ADVANCES;
            }
            let depth = self.scene.depth;
            let after = self.make(&choice, position)?;
            let fills_forms = self.round == Round::Play && self.scene.depth == depth;
            presses += 1;
            let goes_on = presses < most && self.has_actions_left() && seen.insert(hash(&self.scene.widgets));
            match after.next_press(&choice, position, fills_forms).filter(|_| goes_on) {
                Some(next) => (choice, position) = (after, next),
                None => return Ok(after),
            }
        }
    }

    /// Does one act of a move, answers its question, and learns from it.
    /// Tells whether it had any effect, and whether a question was answered with no.
    fn act(&mut self, act: &Act, made: &Move, filled: &Filled, declines: bool) -> Result<(bool, bool), Halt> {
        let Some(line) = act.line(self.run.tree()?) else { return Ok((false, false)) };
        self.run.take_effects()?;
        self.take(&line)?;
        let was_asked = self.run.tree()?.is_asking();
        if was_asked {
            self.answer(if declines { NO } else { YES })?;
        }
        let effects = self.run.take_effects()?;
        self.knowledge.handlers_run.append(&mut self.run.take_handlers()?);
        let before = self.scene.clone();
        self.update_scene(effects.changed_data)?;
        let Act::At { node, kind, value } = act else { return Ok((true, false)) };
        let Some(control) = before.find(*node).filter(|_| !self.run.budget.is_spent()) else {
            return Ok((true, false));
        };

        let was_declined = was_asked && declines;
        let step = Step {
            control,
            kind: *kind,
            value,
            was_asked,
            was_declined,
            effects,
            before: &before,
            after: &self.scene,
        };
        self.knowledge.purposes.learn_of_field(&step);
        if let Some(button) = made.button.clone().filter(|_| control.is_button) {
            self.knowledge.purposes.learn_of_button(button, filled, &step);
        }
        if self.run.is_watched {
            self.knowledge.watch.observe(&step);
        }
        Ok((step.had_effect(), was_declined))
    }

    fn update_scene(&mut self, has_data_changed: bool) -> Result<(), Halt> {
        let leaves = if has_data_changed { self.run.leaves()? } else { self.scene.leaves.clone() };
        let scene = Rc::new(Scene::of(self.run.tree()?, leaves));
        self.covered = answers::covered(&self.scene, &scene).map(Into::into);
        self.scene = scene;
        Ok(())
    }

    fn answer(&mut self, label: &str) -> Result<(), Halt> {
        self.take(&ScriptLine::Action(ScriptedAction::tap(label)))
    }

    fn take(&mut self, line: &ScriptLine) -> Result<(), Halt> {
        self.actions += 1;
        self.run.take(line)
    }
}
