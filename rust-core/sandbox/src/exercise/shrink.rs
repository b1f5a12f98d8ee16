//! Shortens the way to a finding, by replaying it with ever smaller parts left out.

use std::time::Duration;

use graft_widgets::ScriptLine;

use super::Start;
use super::run::{Budget, Run};
use crate::crash::Crash;
use crate::sandbox::Halt;

const MAX_REPLAYS: usize = 400;
/// The largest part that is tried at every position, since a needless detour can begin anywhere.
const SLIDING: usize = 3;
const CPU_TIME: Duration = Duration::from_secs(3);

/// The way that a run has come.
#[derive(Debug, Clone, Default)]
pub struct Trail {
    pub taken: Vec<ScriptLine>,
    /// Those lines, and the pauses between them that a timer could notice.
    pub told: Vec<ScriptLine>,
    /// How many lines had been taken, each time that the first screen was on show.
    pub homecomings: Vec<usize>,
}

impl Trail {
    pub fn steps(&self) -> Vec<String> {
        self.told.iter().map(ToString::to_string).collect()
    }

    /// Where parts may be cut: anywhere, or only where what follows still finds its controls.
    fn cuts(&self, is_anywhere: bool) -> Vec<usize> {
        match is_anywhere {
            true => (0..=self.taken.len()).collect(),
            false => self.homecomings.clone(),
        }
    }
}

/// `find` is given each replay with its crash, if any, and gives the finding if that has recurred.
pub fn shrink<T>(
    start: Start<'_>,
    mut best: (T, Trail),
    find: impl Fn(Run<'_>, Option<Crash>) -> Option<(T, Trail)>,
) -> Result<(T, Trail), Halt> {
    let budget = Budget::of(CPU_TIME);
    let mut replays = 0;
    for is_anywhere in [false, true] {
        let mut size = best.1.cuts(is_anywhere).len() / 2;
        while size > 0 {
            let length = best.1.taken.len();
            let mut first = 0;
            while let [from, rest @ ..] = best.1.cuts(is_anywhere).get(first..).unwrap_or_default()
                && let Some(to) = rest.get(size - 1).or(rest.last())
            {
                if replays == MAX_REPLAYS || budget.is_spent() {
                    return Ok(best);
                }
                replays += 1;
                let mut fewer = best.1.taken.clone();
                fewer.drain(from..to);
                let mut run = Run::new(start, budget)?;
                let crash = run.replay(&fewer)?;
                match find(run, crash) {
                    Some(shorter) => best = shorter,
                    None => first += if is_anywhere && size <= SLIDING { 1 } else { size },
                }
            }
            // Leaving out one line can make an earlier one needless.
            if size > 1 || !is_anywhere || best.1.taken.len() == length {
                size = if is_anywhere && size > SLIDING {
                    SLIDING.max(size / 2)
                } else {
                    size - size.div_ceil(3)
                };
            }
        }
    }
    Ok(best)
}
