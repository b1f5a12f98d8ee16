//! Approval tokens, and the changes that need one.

use std::collections::HashMap;

use rusqlite::Connection;

use crate::error::{Error, Result};
use crate::generations::{self, GenerationStatus};
use crate::keeper::Now;
use crate::{Dyn, sources};

const TOKEN_LIFE_MS: i64 = 60_000;

#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum Subject {
    Activate { generation: u32 },
    RevertTo { generation: u32 },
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
        self.0.0.database.read(|db| question(db, state.keeper.current, subject))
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
        self.with_approval(Subject::Activate { generation }, token, |step| step.activate(generation, false))
    }

    pub fn revert_to(&self, generation: u32, token: &Token) -> Result<()> {
        self.with_approval(Subject::RevertTo { generation }, token, |step| {
            step.revert(generation, "You asked to go back.").map(drop)
        })
    }

    /// Drops the pending candidate, or fails if that is not the one named. It needs no approval.
    pub fn discard(&self, generation: Option<u32>) -> Result<u32> {
        self.transact(|step| {
            let pending = require_pending(step.db, generation)?;
            generations::set_status(step.db, pending, GenerationStatus::Discarded).map(|()| pending)
        })
    }

    fn with_approval<T>(
        &self,
        subject: Subject,
        token: &Token,
        work: impl FnOnce(&mut crate::switch::Step<'_>) -> Result<T>,
    ) -> Result<T> {
        let (approved, granted) = self
            .0
            .tokens
            .lock()
            .remove(token)
            .ok_or(Error::BadToken("it is unknown, or was used already"))?;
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
            if question(step.db, step.keeper.current, subject)?.content != approved.content {
                return Err(Error::BadToken("what it was given for has changed"));
            }
            work(step)
        })
    }
}

fn question(db: &Connection, current: u32, subject: Subject) -> Result<Question> {
    let (Subject::Activate { generation: number } | Subject::RevertTo { generation: number }) = subject;
    let title = match subject {
        // A switch supersedes the candidate, so the parent of a pending one is always current.
        Subject::Activate { .. } => format!("Approve generation {}", require_pending(db, Some(number))?),
        Subject::RevertTo { .. } if number == current => return Err(Error::AlreadyCurrent(number)),
        Subject::RevertTo { .. } if generations::get(db, number)?.status.was_active() => {
            format!("Go back to generation {number}")
        }
        Subject::RevertTo { .. } => return Err(Error::NeverActive(number)),
    };
    let rationale = generations::get(db, number)?.rationale;
    let detail = graft_sandbox::plain_text(rationale.lines().next().unwrap_or_default(), 200);
    Ok(Question { title, detail, subject, content: sources::hash_files(&generations::files(db, number)?) })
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
