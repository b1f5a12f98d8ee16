//! What the lock prompt asks, for each thing that needs an approval.

use graft_sandbox::plain_text;
use rusqlite::Connection;

use super::approvals::Approvals;
use super::transfer::no_import;
use crate::lifecycle::plan::Plan;
use crate::model::{Contents, Error, Loaded, Report, Result, Subject, consequences, files};
use crate::store::{generations, looks, snapshots};

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub title: String,
    pub detail: String,
    pub(crate) subject: Subject,
    /// Stands for all that an approval is bound to, beside its subject.
    pub(crate) content: String,
}

/// A question, and the generation that it would go back to, whose code has yet to be tried on the data.
pub(crate) type Asked = (Question, Option<Loaded>);

impl Approvals {
    /// Refuses a subject that could not be carried out. It runs no Dyn code.
    pub(crate) fn question(&self, db: &Connection, current: &Loaded, subject: Subject) -> Result<Asked> {
        let mut older = None;
        let mut about_going_back = |title: String, number: u32, contents: Contents| -> Result<_> {
            let mut sentences = switch(db, current, &contents)?;
            sentences.extend(waiting_proposal(db)?);
            let content = files::hash([&current.contents.files, &contents.files].map(files::hash_files));
            older = Some(Loaded::new(number, contents));
            Ok((title, sentences.join(" "), content))
        };
        let (title, detail, content) = match &subject {
            &Subject::Activate { generation } => about_candidate(db, current, generation)?,
            &Subject::RevertTo { generation } if generation == current.number => {
                return Err(Error::AlreadyCurrent(generation));
            }
            &Subject::RevertTo { generation } if !generations::get(db, generation)?.status.was_active() => {
                return Err(Error::NeverActive(generation));
            }
            &Subject::RevertTo { generation } => {
                let title = format!("Go back to generation {generation}");
                about_going_back(title, generation, generations::contents(db, generation)?)?
            }
            Subject::Undo { app } => {
                let (blamed, contents) = Plan::outcome_for(db, current, app)?;
                let title = format!("Undo the last change of {}", looks::title(db, current, app));
                about_going_back(title, blamed, contents)?
            }
            Subject::Restore { app, snapshot } => {
                let reason = snapshots::get(db, app, *snapshot)?.reason;
                let detail = format!(
                    "Its data and reminders go back to the snapshot \"{reason}\". The present ones are kept as a snapshot."
                );
                (format!("Restore the data of {}", looks::title(db, current, app)), detail, String::new())
            }
            Subject::DeleteData { app } if !snapshots::has_any_data(db, app)? => {
                return Err(Error::NotFound(format!("data of \"{app}\"")));
            }
            Subject::DeleteData { app } => {
                let detail = "Its files, snapshots and reminders go with it, for good.".into();
                (format!("Delete the data of {}", looks::title(db, current, app)), detail, String::new())
            }
            Subject::RunPlugin { package } => self.plugins.question(package)?,
            Subject::Import => {
                let import = self.transfer.prepared.lock();
                let prepared = import.as_ref().ok_or_else(no_import)?;
                let dropped = waiting_proposal(db)?.filter(|_| prepared.changes_code());
                let detail = Vec::from_iter(prepared.consequences.iter().cloned().chain(dropped)).join(" ");
                ("Import a backup".into(), detail, prepared.checksum.clone())
            }
        };
        Ok((Question { title, detail, subject, content }, older))
    }
}

/// A switch supersedes the candidate, so the parent of a pending one is always current.
fn about_candidate(db: &Connection, current: &Loaded, generation: u32) -> Result<(String, String, String)> {
    let title = format!("Approve generation {}", generations::require_pending(db, Some(generation))?);
    let contents = generations::contents(db, generation)?;
    let Report { origin, data_dropped, permissions_gained, .. } = generations::report(db, generation)?;
    let mut of_switch = switch(db, current, &contents)?;
    of_switch.sort_by_key(|sentence| origin.is_some() && !permissions_gained.contains(sentence));
    let sentences = Vec::from_iter(origin.into_iter().chain(data_dropped).chain(of_switch));
    let rationale = generations::get(db, generation)?.rationale;
    let rationale = plain_text(rationale.lines().next().unwrap_or_default(), 200);
    Ok((
        title,
        format!("{}\nReason given: {rationale}", sentences.join(" ")),
        files::hash_files(&contents.files),
    ))
}

fn switch(db: &Connection, current: &Loaded, next: &Contents) -> Result<Vec<String>> {
    Ok(consequences::of_switch(
        &looks::retitled(db, &current.contents.apps)?,
        &looks::retitled(db, &next.apps)?,
    ))
}

fn waiting_proposal(db: &Connection) -> Result<Option<String>> {
    Ok(generations::pending(db)?
        .map(|number| format!("Generation {number}, which waits for approval, is dropped.")))
}
