//! Approval tokens, and the changes that need one.

use std::collections::HashMap;

use rusqlite::Connection;

use crate::error::{Error, Result};
use crate::generations::{self, GenerationStatus};
use crate::keeper::Now;
use crate::{Dyn, snapshots, sources};

const TOKEN_LIFE_MS: i64 = 60_000;

#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum Subject {
    Activate {
        generation: u32,
    },
    RevertTo {
        generation: u32,
    },
    Restore {
        app: String,
        snapshot: i64,
    },
    /// With its snapshots, for good.
    DeleteData {
        app: String,
    },
    /// The backup that was prepared last.
    Import,
    /// A temporary plugin that asks for permissions.
    RunPlugin {
        package: String,
    },
}

/// Proof that the person said yes. It is bound to its subject and content, and is spent by any use.
#[derive(Debug, Clone, PartialEq, Eq, Hash, uniffi::Record)]
pub struct Token {
    pub secret: String,
}

/// What the lock prompt shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub title: String,
    pub detail: String,
    subject: Subject,
    content: String,
}

pub(crate) type Tokens = HashMap<Token, (Question, Now)>;

/// Mints tokens. `Dyn::boot` makes the only one, so code that holds just a `Dyn`, as the agent's tools do, has no way to a token.
pub struct Approver(Dyn);

impl Approver {
    pub(crate) fn new(dyn_: Dyn) -> Self {
        Self(dyn_)
    }

    /// Refuses a subject that could not be carried out, so that the person is not asked in vain.
    pub fn question(&self, subject: Subject) -> Result<Question> {
        let state = self.0.0.state.lock();
        self.0.0.database.read(|db| self.0.question(db, state.keeper.current, subject))
    }

    /// Call it only once the person has passed the lock prompt for this very question.
    pub fn grant(&self, question: Question) -> Result<Token> {
        let mut random = [0; 32];
        getrandom::fill(&mut random).map_err(|error| Error::Host(error.to_string()))?;
        let token = Token { secret: sources::hash([random]) };
        self.0.0.tokens.lock().insert(token.clone(), (question, self.0.now()));
        Ok(token)
    }
}

impl Dyn {
    /// Makes the pending candidate current, on probation.
    pub fn activate(&self, generation: u32, token: &Token) -> Result<()> {
        self.carry_out(Subject::Activate { generation }, token)
    }

    pub fn revert_to(&self, generation: u32, token: &Token) -> Result<()> {
        self.carry_out(Subject::RevertTo { generation }, token)
    }

    /// Drops the pending candidate, or fails if that is not the one named. It needs no approval.
    pub fn discard(&self, generation: Option<u32>) -> Result<u32> {
        self.transact(|step| {
            let pending = require_pending(step.db, generation)?;
            generations::set_status(step.db, pending, GenerationStatus::Discarded).map(|()| pending)
        })
    }

    /// Does what the person has approved.
    pub fn carry_out(&self, subject: Subject, token: &Token) -> Result<()> {
        let (approved, granted) = self
            .0
            .tokens
            .lock()
            .remove(token)
            .ok_or(Error::BadToken("it is unknown, or was used already"))?;
        let work = || {
            self.transact(|step| {
                // Either clock may miss time: the steady one while the phone sleeps, the wall one when it is set back.
                if (step.now.wall_ms - granted.wall_ms).max(step.now.steady_ms - granted.steady_ms)
                    > TOKEN_LIFE_MS
                {
                    return Err(Error::BadToken("it is more than a minute old"));
                }
                if approved.subject != subject {
                    return Err(Error::BadToken("it was given for something else"));
                }
                if self.question(step.db, step.keeper.current, subject.clone())?.content != approved.content {
                    return Err(Error::BadToken("what it was given for has changed"));
                }
                match &subject {
                    Subject::Activate { generation } => step.activate(*generation, false),
                    Subject::RevertTo { generation } => {
                        step.revert(*generation, "You asked to go back.").map(drop)
                    }
                    Subject::Restore { app, snapshot } => {
                        snapshots::restore(step.db, app, *snapshot, step.now.wall_ms)
                    }
                    Subject::DeleteData { app } => snapshots::delete_all(step.db, app),
                    // `run_plugin` goes on from here, since Dyn code never runs inside a transaction.
                    Subject::RunPlugin { .. } => Ok(()),
                    Subject::Import => {
                        self.0.import.lock().take().ok_or_else(no_import)?.carry_out(step, &self.0.numbers)
                    }
                }
            })
        };
        match &subject {
            Subject::Activate { .. } | Subject::RevertTo { .. } | Subject::RunPlugin { .. } => work(),
            Subject::Restore { app, .. } | Subject::DeleteData { app } => {
                self.0.running.replace_data(Some(app), work)
            }
            Subject::Import => self.0.running.replace_data(None, work),
        }
    }

    fn question(&self, db: &Connection, current: u32, subject: Subject) -> Result<Question> {
        let about_generation = |title: String, number: u32| -> Result<_> {
            let rationale = generations::get(db, number)?.rationale;
            let detail = graft_sandbox::plain_text(rationale.lines().next().unwrap_or_default(), 200);
            Ok((title, detail, sources::hash_files(&generations::files(db, number)?)))
        };
        let (title, detail, content) = match &subject {
            // A switch supersedes the candidate, so the parent of a pending one is always current.
            &Subject::Activate { generation } => about_generation(
                format!("Approve generation {}", require_pending(db, Some(generation))?),
                generation,
            )?,
            &Subject::RevertTo { generation } if generation == current => {
                return Err(Error::AlreadyCurrent(generation));
            }
            &Subject::RevertTo { generation } if !generations::get(db, generation)?.status.was_active() => {
                return Err(Error::NeverActive(generation));
            }
            &Subject::RevertTo { generation } => {
                about_generation(format!("Go back to generation {generation}"), generation)?
            }
            Subject::Restore { app, snapshot } => {
                let reason = snapshots::get(db, app, *snapshot)?.reason;
                (
                    format!("Restore the data of {app}"),
                    format!("{reason}. Its present data is kept as a snapshot"),
                    String::new(),
                )
            }
            Subject::DeleteData { app } if !snapshots::has_any_data(db, app)? => {
                return Err(Error::NotFound(format!("data of \"{app}\"")));
            }
            Subject::DeleteData { app } => (
                format!("Delete the data of {app}"),
                "Its snapshots go with it, for good".into(),
                String::new(),
            ),
            Subject::RunPlugin { package } => self.0.plugins.lock().question(package)?,
            Subject::Import => {
                let import = self.0.import.lock();
                let prepared = import.as_ref().ok_or_else(no_import)?;
                ("Import a backup".into(), prepared.detail.clone(), prepared.sha256.clone())
            }
        };
        Ok(Question { title, detail, subject, content })
    }
}

fn no_import() -> Error {
    Error::NotPending("No backup is waiting to be imported.".into())
}

fn require_pending(db: &Connection, named: Option<u32>) -> Result<u32> {
    match (generations::pending(db)?, named) {
        (Some(pending), named) if named.is_none_or(|named| named == pending) => Ok(pending),
        (_, Some(named)) => {
            let status = generations::get(db, named).map_or("unknown", |generation| generation.status.name());
            Err(Error::NotPending(format!(
                "Generation {named} is not waiting for approval: its status is {status}."
            )))
        }
        (_, None) => Err(Error::NotPending("No proposal is waiting for approval.".into())),
    }
}
