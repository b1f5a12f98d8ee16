//! Notifications that apps have scheduled. The Core stores them, so a shell needs only one alarm, for the next.

use graft_capabilities::{Reminder, Repeat};
use jiff::{SignedDuration, Timestamp};

use super::{Lifecycle, State};
use crate::model::{AppReminder, Error, Result, RunId, Schedule};
use crate::store::reminders::{self, MAX_REMINDERS};
use crate::store::snapshots;

const SNOOZE_MS: i64 = 10 * 60_000;

/// The reminders of the apps that may show any.
#[derive(Clone)]
pub struct Reminders(pub(crate) Lifecycle);

impl Reminders {
    /// Those that are still to come, soonest first. An app that is paused or removed has none.
    pub fn upcoming(&self) -> Result<Vec<AppReminder>> {
        self.upcoming_times(|_| 1)
    }

    /// The same, with as many times of each as `count` says for its kind of repeat.
    pub fn upcoming_times(&self, count: impl Fn(Option<Repeat>) -> usize) -> Result<Vec<AppReminder>> {
        let (state, zone, now) = (self.0.lock(), self.0.clock().zone(), self.0.clock().wall_ms());
        let mut coming = Vec::new();
        for (app, schedule) in self.0.database().read(reminders::schedules)? {
            let first = schedule
                .next_after(now.max(schedule.done_until(now)), &zone)
                .filter(|_| may_remind(&state, &app));
            let times = std::iter::successors(first, |at| schedule.next_after(*at, &zone));
            coming.extend(times.take(count(schedule.reminder.repeat)).map(|at| schedule.shown(&app, at)));
        }
        coming.sort_by_key(|coming| coming.reminder.at);
        Ok(coming)
    }

    /// One that is stored, whether or not its time has passed.
    pub fn find(&self, app: &str, id: &str) -> Result<Reminder> {
        let stored = self.0.database().read(|db| reminders::of_app(db, app))?;
        let mut shown = stored.iter().map(|schedule| schedule.shown(app, schedule.reminder.at).reminder);
        shown
            .find(|reminder| reminder.id == id)
            .ok_or_else(|| Error::NotFound(format!("reminder \"{id}\" in the app \"{app}\"")))
    }

    /// Shows it once more in ten minutes, and leaves its own schedule as it is.
    pub fn snooze(&self, app: &str, shown: Reminder) -> Result<()> {
        self.0.transact(|tx| {
            let (id, at) = (reminders::snooze_of(&shown.id), tx.now.wall_ms + SNOOZE_MS);
            let local = tx.zone.to_datetime(Timestamp::from_millisecond(at).unwrap_or_default());
            let (snoozes, reminder) = (Some(shown.id.clone()), Reminder { id, at, repeat: None, ..shown });
            reminders::save(tx.db, app, &Schedule { reminder, local, done_until: i64::MIN, snoozes })
        })
    }

    /// The person has dealt with it.
    pub(crate) fn drop_snooze(&self, app: &str, id: &str) -> Result<()> {
        self.0.transact(|tx| reminders::delete(tx.db, app, &reminders::snooze_of(id)))
    }

    /// When `take_due` next has something, which may be in the past.
    pub fn next_due(&self) -> Result<Option<i64>> {
        let (state, zone, now) = (self.0.lock(), self.0.clock().zone(), self.0.clock().wall_ms());
        let schedules = self
            .0
            .database()
            .read(reminders::schedules)?
            .into_iter()
            .filter(|(app, _)| may_remind(&state, app));
        Ok(schedules.filter_map(|(_, schedule)| schedule.next_after(schedule.done_until(now), &zone)).min())
    }

    /// Gives each reminder that has fallen due, once, however many of its times were missed.
    pub fn take_due(&self) -> Result<Vec<AppReminder>> {
        let (mut state, zone, now) = (self.0.lock(), self.0.clock().zone(), self.0.clock().wall_ms());
        let due = self.0.database().write(|db| reminders::pass_until(db, now, &zone, |_| true))?;
        self.0.publish(&mut state, Vec::new());
        Ok(due.into_iter().filter(|due| may_remind(&state, &due.app)).collect())
    }

    pub(crate) fn schedule(&self, app: &str, reminder: Reminder, run: Option<RunId>) -> Result<()> {
        let at = Timestamp::from_millisecond(reminder.at).unwrap_or_default();
        let local = self
            .0
            .clock()
            .zone()
            .to_datetime(at)
            .saturating_sub(SignedDuration::from_millis(reminder.skip.into()));
        self.0.transact(|tx| {
            // A single time that has passed is due at once; a repeating one waits for its next.
            let done_until = if reminder.repeat.is_some() { tx.now.wall_ms } else { i64::MIN };
            if reminders::count_others(tx.db, app, &reminder.id)? >= MAX_REMINDERS {
                return Err(Error::TooLarge(format!(
                    "An app may have {MAX_REMINDERS} reminders, and no more. Cancel some."
                )));
            }
            snapshots::before_write(tx.db, app, self.0.clock(), run)?;
            reminders::save(tx.db, app, &Schedule { reminder, local, done_until, snoozes: None })
        })
    }

    pub(crate) fn cancel(&self, app: &str, id: &str, run: Option<RunId>) -> Result<()> {
        self.0.transact(|tx| {
            snapshots::before_write(tx.db, app, self.0.clock(), run)?;
            reminders::cancel(tx.db, app, id)
        })
    }
}

/// A reminder is plain text, and runs no Dyn code, so safe mode does not silence it: it may be for a medicine.
fn may_remind(state: &State, app: &str) -> bool {
    !state.paused.contains(app)
        && state.current.background.apps.get(app).is_some_and(|app| app.manifest.permissions.has("notify"))
}
