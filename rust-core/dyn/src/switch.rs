//! One step of the lifecycle as one transaction: the Keeper's state, statuses, the log and staging change together,
//! and the registry and the subscribers follow only once that is durable.

use std::sync::Arc;

use graft_database::document_names::KEEPER;
use graft_database::documents;
use rusqlite::Connection;

use crate::error::{Error, Result};
use crate::generations::{self, GenerationStatus};
use crate::keeper::{self, Effect, Keeper, Now, RevertCause};
use crate::log::{self, LogEntry, LogKind};
use crate::one_app::{self, Paused};
use crate::rebuild::{self, Builds};
use crate::registry::Loaded;
use crate::running::stored_bytes;
use crate::snapshots::{self, Occasion};
use crate::status::{Event, Notice, NoticeKind, set_notice};
use crate::{Dyn, State, sources, staging};

pub(crate) struct Step<'a> {
    pub db: &'a Connection,
    pub now: Now,
    pub keeper: Keeper,
    pub current: Arc<Loaded>,
    pub builds: Builds,
    pub paused: Paused,
    pub events: Vec<Event>,
}

impl Dyn {
    pub(crate) fn now(&self) -> Now {
        Now { wall_ms: self.0.clock.wall_ms(), steady_ms: self.0.clock.steady_ms() }
    }

    /// If `work` or the commit fails, nothing has changed, in the database or in memory.
    pub(crate) fn transact<T>(&self, work: impl FnOnce(&mut Step<'_>) -> Result<T>) -> Result<T> {
        self.transact_on(&mut self.0.state.lock(), work)
    }

    pub(crate) fn transact_on<T>(
        &self,
        state: &mut State,
        work: impl FnOnce(&mut Step<'_>) -> Result<T>,
    ) -> Result<T> {
        self.store_backlog(state)?;
        self.commit(state, |step| {
            // First, so that a proof that has fallen due is not credited to the generation that `work` switches to.
            if step.keeper.next_deadline().is_some_and(|due| due <= step.now.steady_ms) {
                step.tell_keeper(keeper::Event::Tick)?;
            }
            work(step)
        })
    }

    pub(crate) fn commit<T>(
        &self,
        state: &mut State,
        work: impl FnOnce(&mut Step<'_>) -> Result<T>,
    ) -> Result<T> {
        let (result, keeper, current, builds, paused, events) = self.0.database.write(|db| {
            let mut step = Step {
                db,
                now: self.now(),
                keeper: state.keeper.clone(),
                current: state.current.clone(),
                builds: state.builds.clone(),
                paused: state.paused.clone(),
                events: Vec::new(),
            };
            let result = work(&mut step)?;
            if step.keeper != state.keeper {
                documents::put(db, KEEPER, &step.keeper)?;
            }
            step.builds.save(db, &state.builds)?;
            Ok::<_, Error>((result, step.keeper, step.current, step.builds, step.paused, step.events))
        })?;

        let switched = !Arc::ptr_eq(&current, &state.current);
        let mode_changed = keeper.safe_mode.is_some() != state.keeper.safe_mode.is_some();
        let pausing_changed = paused != state.paused;
        (state.keeper, state.current, state.builds, state.paused) = (keeper, current, builds, paused);
        if switched || mode_changed || pausing_changed {
            self.follow_state(state, mode_changed);
        }
        self.publish(state, events);
        let _asleep_for_good = self.0.alarm.send(());
        Ok(result)
    }

    /// Stops what may no longer run, and starts again what has changed.
    pub(crate) fn follow_state(&self, state: &mut State, mode_changed: bool) {
        self.0.running.cancel(|app| state.keeper.safe_mode.is_some() || state.paused.contains(app));
        if mode_changed {
            self.0.plugins.lock().drop_sandboxes();
        }
        self.0.running.follow_registry();
        self.rebuild_if_needed(state);
    }
}

impl Step<'_> {
    pub fn log(&mut self, entry: LogEntry) -> Result<LogEntry> {
        let entry = log::append(self.db, entry, self.now.wall_ms)?;
        tracing::warn!(kind = ?entry.kind, generation = entry.generation, app = entry.app, "logged");
        self.events.push(Event::Logged(entry.clone()));
        Ok(entry)
    }

    pub fn tell_keeper(&mut self, event: keeper::Event) -> Result<()> {
        let effects = self.keeper.handle(event, self.now);
        self.carry_out(effects, None)
    }

    /// `crash` is the one that led to the effects, if one did.
    pub fn carry_out(&mut self, effects: Vec<Effect>, crash: Option<&LogEntry>) -> Result<()> {
        for effect in effects {
            let generation = self.keeper.current;
            match effect {
                Effect::Revert(cause) => self.revert_unasked(cause, crash)?,
                Effect::Proven => {
                    generations::set_status(self.db, generation, GenerationStatus::Proven)?;
                    self.events.push(Event::Proven(generation));
                }
                Effect::Stable => self.events.push(Event::Stable),
                Effect::KeepsCrashing => {
                    let message = format!(
                        "{} keeps crashing. You can go back a generation, or have it fixed.",
                        self.title(crash)
                    );
                    let revert_to = Some(self.revert_target()?);
                    set_notice(
                        self.db,
                        Some(Notice {
                            kind: NoticeKind::Crashing,
                            message,
                            generation,
                            revert_to,
                            snapshots: Vec::new(),
                        }),
                    )?;
                }
                Effect::SafeModeBegan(cause) => {
                    _ = self.log(LogEntry::new(LogKind::SafeMode, generation, cause.explanation()))?
                }
                Effect::CrashCounted | Effect::SafeModeEnded => {}
            }
        }
        Ok(())
    }

    /// Makes a generation current. Unless it is `proven`, it goes on with the probation that it had, or begins one.
    pub fn switch_to(&mut self, number: u32, proven: bool) -> Result<()> {
        let loaded = Loaded::read(self.db, number, &self.current)?;
        self.tell_keeper(keeper::Event::Tick)?;
        let status = generations::get(self.db, number)?.status;
        let kept =
            generations::kept_probation(self.db, number)?.filter(|_| status == GenerationStatus::Probation);
        let proven = proven || status == GenerationStatus::Proven;
        let probation = (!proven).then(|| kept.unwrap_or_else(|| self.keeper.fresh_probation()));

        generations::keep_probation(self.db, self.keeper.current, self.keeper.probation.as_ref())?;
        generations::set_status(
            self.db,
            number,
            if proven { GenerationStatus::Proven } else { GenerationStatus::Probation },
        )?;
        self.snapshot_changed_apps(&loaded)?;
        generations::supersede_pending(self.db)?;
        staging::follow(self.db, &loaded.contents.files)?;
        set_notice(self.db, None)?;
        self.tell_keeper(keeper::Event::Switched { generation: number, probation })?;
        self.current = Arc::new(loaded);
        Ok(())
    }

    fn snapshot_changed_apps(&self, next: &Loaded) -> Result<()> {
        let (old, new) = (&self.current.contents.apps, &next.contents.apps);
        for app in old.keys().chain(new.keys().filter(|app| !old.contains_key(*app))) {
            let changes = old.get(app).map(|app| &app.digest) != new.get(app).map(|app| &app.digest);
            if changes && (old.contains_key(app) || stored_bytes(self.db, app)? > 0) {
                snapshots::take(self.db, app, Occasion::Generation(next.number), self.now.wall_ms)?;
            }
        }
        snapshots::expire(self.db, self.now.wall_ms)
    }

    pub fn activate(&mut self, number: u32, proven: bool) -> Result<()> {
        self.switch_to(number, proven)?;
        one_app::drop_edits_of_replaced_app(self.db, number)?;
        rebuild::prune(self)?;
        self.events.push(Event::Activated(number));
        Ok(())
    }

    /// Leaves the current generation for `target`. `why` begins the log's entry.
    pub fn revert(&mut self, target: u32, why: &str) -> Result<LogEntry> {
        let left = self.keeper.current;
        self.switch_to(target, false)?;
        let mut fate = "was left";
        if generations::get(self.db, left)?.status == GenerationStatus::Probation {
            generations::set_status(self.db, left, GenerationStatus::Reverted)?;
            fate = "was reverted";
        }
        let message = format!(
            "{why} Generation {left} {fate}, and generation {target} runs again. No data was deleted."
        );
        self.log(LogEntry { target: Some(target), ..LogEntry::new(LogKind::Reverted, left, &message) })
    }

    fn revert_unasked(&mut self, cause: RevertCause, crash: Option<&LogEntry>) -> Result<()> {
        let why = match cause {
            RevertCause::Crashes => {
                format!("{} crashed, the third crash within a minute.", self.title(crash))
            }
            RevertCause::FailedLaunch => "Graft's last launch failed before it became stable.".into(),
        };
        self.revert_with_notice(&why)
    }

    pub fn revert_with_notice(&mut self, why: &str) -> Result<()> {
        let LogEntry { message, generation, .. } = self.revert(self.revert_target()?, why)?;
        let snapshots = snapshots::before_generation(self.db, generation)?;
        set_notice(
            self.db,
            Some(Notice { kind: NoticeKind::Reverted, message, generation, revert_to: None, snapshots }),
        )
    }

    /// The nearest ancestor that loads, and was not itself reverted.
    fn revert_target(&self) -> Result<u32> {
        generations::nearest_ancestor(self.db, self.keeper.current, |ancestor| {
            let contents = || generations::contents(self.db, ancestor.number);
            ancestor.status != GenerationStatus::Reverted
                && contents().and_then(|contents| sources::get_all(self.db, &contents.files)).is_ok()
        })
    }

    fn title(&self, crash: Option<&LogEntry>) -> &str {
        let app = crash.and_then(|crash| self.current.contents.apps.get(crash.app.as_ref()?));
        app.map_or("An app", |app| &app.manifest.title)
    }
}
