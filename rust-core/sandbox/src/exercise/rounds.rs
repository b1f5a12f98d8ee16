//! The course of an exercise. The same controls are tried again as the data goes from none to some and back.

use std::time::Duration;

use graft_widgets::ScriptLine;
use graft_widgets::samples::Role;

use super::finishing::Aim;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Round {
    /// Sees every part before anything is entered.
    Look,
    Fill,
    /// Presses on and on, to the end of a deck or past a goal.
    Insist,
    /// Opens a few rows and deletes them, while others may still refer to them.
    Prune,
    /// Deletes until nothing is left.
    Drain,
    /// Enters data again.
    Refill,
    /// Pastes text with each slip, one after another.
    Skim,
    /// Does so each time on no data, since an app may skip the lines that it has already, and looks at what it made.
    Paste,
    /// Repeats what gets on, until a game or a list is at its end.
    Finish,
    /// Follows no plan.
    Wander,
    /// Sees every part again, a week later.
    Return,
    /// Enters ordinary data, and does nothing else.
    Enter,
    /// Makes a first entry.
    Begin,
    /// Insists, and also fills the forms on the way, as at the end of a game.
    Play,
    /// Opens a row, changes one text, and saves.
    Amend,
    /// The same, but it changes all else.
    Revise,
    /// Presses every row and chooses in every control, so that entries come to refer to each other.
    Link,
    /// Deletes the rows of one list, and no others.
    Sever,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Course {
    /// For code that has been tried before, or that nobody is there to fix.
    Short,
    Thorough,
    /// Each seed gives another.
    Walk {
        seed: usize,
    },
    /// Makes entries that refer to each other, deletes those of the list with this number, and looks at the rest.
    Severing {
        list: usize,
    },
    /// Makes entries in which no choice is left as it was offered, edits them likewise, and looks at them.
    Contrary {
        /// It leaves the choices, and makes every number zero.
        with_zeros: bool,
    },
    /// Plays to the end, and looks at the results.
    Finishing(Aim),
    /// Makes a little ordinary data.
    Entering,
    /// Plays to the end, and leaves the results as they are.
    Playing,
}

impl Course {
    pub(super) fn aim(self) -> Option<Aim> {
        match self {
            Self::Finishing(aim) => Some(aim),
            Self::Severing { .. } => Some(Aim::Link),
            _ => None,
        }
    }

    /// The rounds, each with the most actions that it takes.
    pub(super) fn rounds(self) -> &'static [(Round, usize)] {
        use Round::{
            Amend, Begin, Drain, Enter, Fill, Finish, Insist, Link, Look, Paste, Play, Prune, Refill, Return,
            Revise, Sever, Skim, Wander,
        };
        match self {
            Self::Short => {
                &[(Look, 16), (Fill, 80), (Insist, 30), (Prune, 22), (Drain, 20), (Refill, 8), (Return, 8)]
            }
            Self::Thorough => &[
                (Look, 30),
                (Fill, 280),
                (Insist, 70),
                (Prune, 30),
                (Drain, 30),
                (Refill, 12),
                (Return, 12),
                (Skim, 50),
                (Paste, 150),
            ],
            Self::Walk { .. } => &[(Wander, 90), (Return, 8)],
            Self::Severing { .. } => &[(Finish, 90), (Link, 20), (Sever, 26), (Look, 20), (Prune, 12)],
            Self::Contrary { with_zeros: false } => &[
                (Begin, 20),
                (Look, 14),
                (Amend, 12),
                (Revise, 24),
                (Look, 16),
                (Enter, 44),
                (Amend, 16),
                (Revise, 30),
                (Look, 16),
            ],
            Self::Contrary { with_zeros: true } => {
                &[(Begin, 18), (Revise, 20), (Look, 14), (Enter, 30), (Look, 14)]
            }
            Self::Finishing(Aim::Tie) => &[(Finish, 110), (Return, 16)],
            Self::Finishing(Aim::Alone) => {
                &[(Finish, 70), (Amend, 20), (Amend, 14), (Play, 30), (Prune, 16), (Return, 8)]
            }
            Self::Finishing(_) => &[(Finish, 180), (Return, 20), (Amend, 24), (Prune, 20), (Look, 12)],
            Self::Entering => &[(Enter, 70), (Play, 24)],
            Self::Playing => &[(Finish, 140)],
        }
    }
}

impl Round {
    /// What happens before it.
    pub fn prelude(self) -> Vec<ScriptLine> {
        match self {
            // The longest day has 25 hours.
            Self::Insist => vec![ScriptLine::Sleep(Duration::from_hours(25))],
            Self::Refill => vec![ScriptLine::Reopen],
            Self::Return => vec![ScriptLine::Sleep(Duration::from_hours(8 * 24)), ScriptLine::Reopen],
            Self::Look
            | Self::Fill
            | Self::Prune
            | Self::Drain
            | Self::Skim
            | Self::Paste
            | Self::Begin
            | Self::Play
            | Self::Amend
            | Self::Revise
            | Self::Link
            | Self::Sever
            | Self::Finish
            | Self::Wander
            | Self::Enter => Vec::new(),
        }
    }

    /// A role's rank, of which the lowest goes first; none if this round has no use for it.
    /// A move is fresh if it was never tried, or if it shows another part of the app.
    pub fn rank(self, role: Role, is_fresh: bool) -> Option<u32> {
        use Role::{
            Abandon, Answer, Blank, Enter, Extremes, Leave, Open, Press, Remove, Search, Slip, Sweep, Switch,
            Value, Vary, Wipe,
        };
        Some(match (self, role) {
            (_, Leave) => 50,
            (Self::Revise, _) => return Self::Amend.rank(role, is_fresh),
            (Self::Play, Answer | Press | Open) => return Self::Insist.rank(role, is_fresh).or(Some(20)),
            (Self::Amend, Enter) | (Self::Link, Sweep) | (Self::Sever, Remove) => 0,
            (Self::Amend | Self::Link | Self::Sever, Open) | (Self::Begin, Vary) => 5,
            (Self::Link, Value) => 8,
            (Self::Amend | Self::Link | Self::Sever, Switch | Press) if is_fresh => 10,
            (Self::Enter | Self::Begin, Enter) | (Self::Skim | Self::Paste, Slip) => 0,
            (Self::Enter | Self::Begin, Switch | Press | Open) if is_fresh => 10,
            (Self::Look | Self::Insist | Self::Return, Switch)
            | (Self::Fill | Self::Refill, Enter)
            | (Self::Insist, Answer)
            | (Self::Prune, Open)
            | (Self::Drain, Remove) => 0,
            (Self::Look, Blank)
            | (Self::Fill, Open | Value)
            | (Self::Insist, Press)
            | (Self::Prune, Remove) => 10,
            (Self::Fill | Self::Insist, Sweep) => 12,
            (Self::Prune, Enter) => 3,
            (Self::Prune, Abandon) => 5,
            (Self::Fill, Press | Answer | Switch) => 15,
            (Self::Fill, Search) if is_fresh => 10,
            (Self::Fill | Self::Insist | Self::Return, Search) => 22,
            (Self::Look, Press | Open) | (Self::Fill, Vary) | (Self::Prune | Self::Drain, Switch) => 20,
            (Self::Fill, Extremes) | (Self::Drain, Wipe) => 25,
            (Self::Drain, Press | Open) => 30,
            (Self::Fill, Blank) | (Self::Prune | Self::Return, Press | Open) if is_fresh => 25,
            (Self::Refill, Blank | Vary | Value | Extremes | Press | Open) if is_fresh => 25,
            _ => return None,
        })
    }

    /// Whether a move may be made again for the sake of what it leads to.
    pub fn passes_through(self, role: Role) -> bool {
        match role {
            Role::Enter => !matches!(
                self,
                Self::Look | Self::Insist | Self::Play | Self::Amend | Self::Revise | Self::Drain
            ),
            Role::Vary
            | Role::Slip
            | Role::Sweep
            | Role::Extremes
            | Role::Search
            | Role::Remove
            | Role::Abandon
            | Role::Wipe => false,
            _ => true,
        }
    }
}
