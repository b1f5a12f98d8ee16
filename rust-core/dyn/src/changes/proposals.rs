//! Propose: check, compile, selftest, names. Nothing live changes.

use rusqlite::Connection;

use crate::check::{Author, Rules};
use crate::lifecycle::Lifecycle;
use crate::model::{Error, Event, Files, GenerationStatus, Proposal, RATIONALE_BYTES, Report, Result, files};
use crate::store::history::HistoryReader;
use crate::store::{generations, staged};

/// Turns files into a candidate, or into a rejection that says why not.
#[derive(Clone)]
pub struct Proposals(pub(crate) Lifecycle);

impl Proposals {
    /// Proposes what is staged. If it passes, it is the one pending candidate.
    pub fn propose(&self, rationale: &str) -> Result<Proposal> {
        self.propose_dropping(rationale, &[])
    }

    /// The same, for a change that means to drop data of those apps.
    pub fn propose_dropping(&self, rationale: &str, apps: &[String]) -> Result<Proposal> {
        self.propose_files(rationale, Author::Writer { drops_data: apps }, staged::files)
    }

    /// Loads the type checker in the background, so that the next proposal need not wait for that.
    pub fn warm_up(&self) {
        if let Some(types) = &self.0.checker().types {
            types.warm_up();
        }
    }

    /// Frees what `warm_up` has loaded, if no proposal has used it.
    pub fn cool_down(&self) {
        if let Some(types) = &self.0.checker().types {
            types.free();
        }
    }

    /// Whether a generation of that number was proposed here with that rationale.
    pub fn was_proposed(&self, generation: u32, rationale: &str) -> bool {
        self.history()
            .generation(generation)
            .is_ok_and(|recorded| recorded.rationale == as_recorded(rationale))
    }

    /// `files` is given those of the current generation.
    pub(crate) fn propose_files(
        &self,
        rationale: &str,
        author: Author<'_>,
        files: impl FnOnce(&Connection, &Files) -> Result<Files>,
    ) -> Result<Proposal> {
        let rationale = as_recorded(rationale);
        if rationale.is_empty() {
            return Err(Error::RationaleRequired);
        }
        let (parent, files) = self.0.admit_proposal(files)?;
        let examined = self.0.examine(&parent, files, &rationale, &Rules::Strict(author))?;
        let quotes = examined.report.quotes.clone();
        let recorded = self.0.transact(|tx| {
            let recorded = tx.record(examined)?;
            tx.events.extend(recorded.as_ref().ok().copied().map(Event::Candidate));
            Ok(recorded)
        })?;
        let proposal = self.history().proposal(recorded.map_err(Error::Rejected)?)?;
        Ok(Proposal { report: Report { quotes, ..proposal.report }, ..proposal })
    }

    /// Drops the pending candidate, or fails if that is not the one named. It needs no approval.
    pub fn discard(&self, generation: Option<u32>) -> Result<u32> {
        self.0.transact(|tx| {
            let pending = generations::require_pending(tx.db, generation)?;
            generations::set_status(tx.db, pending, GenerationStatus::Discarded).map(|()| pending)
        })
    }

    fn history(&self) -> HistoryReader {
        HistoryReader(self.0.database().reader())
    }
}

fn as_recorded(rationale: &str) -> String {
    graft_sandbox::plain_text(files::normalise(rationale).trim(), RATIONALE_BYTES)
}
