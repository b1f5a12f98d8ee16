//! The one schedule of all jobs, and what the Keeper hears of their runs.

use graft_sandbox::Crash;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::Lifecycle;
use super::dead_ends::DeadEnds;
use super::supervision::standing;
use super::transaction::Transaction;
use crate::keeper::{Event, JobEnd};
use crate::model::{AppJob, Error, Job, JobOutcome, LastRun, Loaded, LogEntry, Progress, Result};
use crate::store::{jobs, log};

/// The jobs of the current generation.
#[derive(Clone)]
pub struct Timetable(pub(crate) Lifecycle);

impl Timetable {
    /// By app and name.
    pub fn list(&self) -> Result<Vec<AppJob>> {
        let (state, zone, now) = (self.0.lock(), self.0.clock().zone(), self.0.clock().wall_ms());
        let mut all = Vec::new();
        for (name, app) in &state.current.background.apps {
            for job in &app.jobs {
                let (stored, is_off) = self.0.database().read(|db| jobs::get(db, name, &job.name))?;
                let progress = Progress::of(stored.clone(), &job.when, now, &zone);
                if stored.as_ref() != Some(&progress) {
                    let saved = self.0.database().write(|db| jobs::save(db, name, &job.name, &progress));
                    saved.unwrap_or_else(|error| tracing::warn!(%error, "a job's schedule was not stored"));
                }
                let is_stopped = state.keeper.has_stopped(name, &job.name);
                let next = (state.runs(name, app) && !is_off && !is_stopped).then(|| progress.next(&zone));
                all.push(AppJob {
                    app: name.clone(),
                    job: job.clone(),
                    next,
                    last: progress.last,
                    is_off,
                    is_stopped,
                });
            }
        }
        Ok(all)
    }

    /// When a job next falls due, which may be in the past.
    pub fn next_due(&self) -> Result<Option<i64>> {
        Ok(self.list()?.into_iter().filter_map(|job| job.next).min())
    }

    /// Turning one on also gives one that was stopped another chance. Neither needs an approval.
    pub fn set_on(&self, app: &str, job: &str, is_on: bool) -> Result<()> {
        self.0.transact(|tx| {
            if tx.current.app(app)?.jobs.iter().all(|other| other.name != job) {
                return Err(Error::NotFound(format!("job \"{job}\" in the app \"{app}\"")));
            }
            jobs::set_off(tx.db, app, job, !is_on)?;
            if is_on {
                tx.tell_keeper(Event::JobRestarted { app: app.into(), job: job.into() })
            } else {
                Ok(())
            }
        })
    }

    /// Marks the job as running. Its slot stays open until `end`, so a run that is cut off is made again.
    pub(crate) fn begin(&self, app: &str, job: &Job) -> Result<()> {
        self.0.transact(|tx| tx.tell_keeper(Event::JobBegan { app: app.into(), job: job.name.clone() }))
    }

    /// `run` is none if it was cancelled. It may have a `crash` that is no failure.
    pub(crate) fn end(
        &self,
        loaded: &Loaded,
        app: &str,
        job: &Job,
        run: Option<LastRun>,
        crash: Option<&Crash>,
    ) -> Result<()> {
        self.0.transact(|tx| {
            let end = match run.as_ref().map(|run| run.outcome) {
                Some(JobOutcome::Done) => JobEnd::Done,
                Some(JobOutcome::Failed) => JobEnd::Failed(standing(tx, loaded, app)?),
                Some(JobOutcome::Unfinished) | None => JobEnd::Neither,
            };
            let is_scheduled = tx
                .current
                .app(app)
                .is_ok_and(|app| app.jobs.iter().any(|it| (&it.name, &it.when) == (&job.name, &job.when)));
            if let Some(run) = run.filter(|_| is_scheduled) {
                let mut progress = progress(tx.db, app, job, run.at, &tx.zone)?;
                progress.finish(run, &tx.zone);
                jobs::save(tx.db, app, &job.name, &progress)?;
            }
            if let Some(crash) = crash {
                let is_watched = matches!(end, JobEnd::Failed(standing) if standing.blamed().is_some());
                let counted = is_watched && tx.current.digest(app) == loaded.digest(app);
                tx.log(LogEntry { counted, ..log::of_crash(tx.db, loaded, app, crash) })?;
            }
            let effects = tx.keeper.handle(Event::JobEnded(end), tx.now);
            tx.carry_out(effects, Some(app))
        })?;
        DeadEnds(&self.0).try_reverted_apps();
        Ok(())
    }
}

/// Starts the schedules of an app's new jobs.
pub(super) fn follow(tx: &Transaction<'_>, app: &str) -> Result<()> {
    let Ok(installed) = tx.current.app(app) else { return Ok(()) };
    for job in &installed.jobs {
        jobs::save(tx.db, app, &job.name, &progress(tx.db, app, job, tx.now.wall_ms, &tx.zone)?)?;
    }
    Ok(())
}

fn progress(db: &Connection, app: &str, job: &Job, now: i64, zone: &TimeZone) -> Result<Progress> {
    Ok(Progress::of(jobs::get(db, app, &job.name)?.0, &job.when, now, zone))
}
