//! A crash as bounded plain text, with its TypeScript file and line.

use std::fmt;

use graft_widgets::plain_text;
use serde::{Deserialize, Serialize};

use crate::compiler::callees;
use crate::limits::CRASH_REPORT;
use crate::program::{Program, source_line};

/// The longest message. It leaves room in a report for its place, its callers, and what the log says around it.
const MESSAGE_BYTES: usize = CRASH_REPORT / 2;
const CALLERS: usize = 4;

/// All that QuickJS says of a call of something else.
const NOT_A_FUNCTION: &str = "TypeError: not a function";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub path: String,
    pub line: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.path, self.line)
    }
}

impl Place {
    /// Reads `path:line`. Dyn code can forge one, so it must name a module of the program.
    pub fn parse(text: &str, program: &Program) -> Option<Self> {
        let (path, line) = text.rsplit_once(':')?;
        let line = line.parse().ok()?;
        program.modules.contains_key(path).then(|| Self { path: path.into(), line })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Crash {
    pub message: String,
    pub place: Place,
    /// The app's own frames that led there, innermost first.
    pub callers: Vec<Place>,
}

impl fmt::Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.place, self.message)?;
        self.callers.iter().try_for_each(|caller| write!(out, "\n  called from {caller}"))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Description {
    message: String,
    stack: String,
}

impl Crash {
    pub fn new(message: &str, place: Place) -> Self {
        Self { message: plain_text(message, MESSAGE_BYTES), place, callers: Vec::new() }
    }

    /// Reads what the engine reported: a place, a line break, and the SDK's description of what was thrown.
    /// `cause` stands for the message where the host knows better, as it does when a limit was passed.
    pub(crate) fn from_report(report: &str, cause: Option<String>, program: &Program, entry: Place) -> Self {
        let (noted_place, description) = report.split_once('\n').unwrap_or_default();
        let description: Description = serde_json::from_str(description).unwrap_or_default();
        let mut frames: Vec<Place> = (description.stack.lines().filter_map(parse_frame))
            .filter_map(|(path, line, column)| {
                let line = source_line(&program.modules.get(path)?.mappings, line, column)?;
                Some(Place { path: path.into(), line })
            })
            .collect();
        frames.dedup();
        let mut frames = frames.into_iter();
        let place = frames.next().or_else(|| Place::parse(noted_place, program)).unwrap_or(entry);
        let message = match cause {
            Some(cause) => cause,
            None if description.message.is_empty() => "It threw a value that could not be read.".into(),
            None if description.message == NOT_A_FUNCTION => {
                name_callee(&description.stack, program).unwrap_or(description.message)
            }
            None => description.message,
        };
        Self { callers: frames.take(CALLERS).collect(), ..Self::new(&message, place) }
    }
}

/// Says what was no function, if the app's own code called it or passed it to a built-in function.
fn name_callee(stack: &str, program: &Program) -> Option<String> {
    let mut frames = stack.lines().peekable();
    let is_in_built_in = frames.next_if(|frame| frame.ends_with("(native)")).is_some();
    let (path, line, column) = parse_frame(frames.next()?)?;
    let names = callees(program.modules.get(path)?, line, column)?.join("` or `");
    Some(match is_in_built_in {
        true => format!("TypeError: what `{names}` was given is not a function"),
        false => format!("TypeError: `{names}` is not a function"),
    })
}

/// Reads `at name (path:line:column)` or `at path:line:column`.
pub(crate) fn parse_frame(frame: &str) -> Option<(&str, u32, u32)> {
    let place = frame.trim().trim_end_matches(')').rsplit(['(', ' ']).next()?;
    let mut parts = place.rsplitn(3, ':');
    let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((parts.next()?, line, column))
}
