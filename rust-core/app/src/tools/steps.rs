//! A model's steps through an app, read as a trial.

use graft_dyn::Trial;
use graft_widgets::ScriptLine;

use super::core_tool::invalid;
use crate::error::Result;

pub(super) fn trial(screen: &str, earlier: &[String], steps: &[String]) -> Result<Trial> {
    Ok(Trial::Screen { name: screen.into(), earlier: read(earlier)?, steps: read(steps)? })
}

fn read(lines: &[String]) -> Result<Vec<ScriptLine>> {
    let read =
        |line: &String| ScriptLine::parse(line).ok_or_else(|| invalid(format!("This is no step: {line}")));
    lines.iter().map(read).collect()
}
