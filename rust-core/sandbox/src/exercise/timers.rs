//! Lets a running timer reach its end, with as few ticks as it allows.

use std::time::Duration;

use graft_widgets::ScriptLine;

use super::run::{HOUR, MINUTE, Run};
use crate::sandbox::Halt;

/// The minutes that one exercise sits through: enough for 25 of work and 5 of rest.
pub const MAX_MINUTES: u32 = 32;
/// The most that a countdown falls in one tick: from `25:00` to `24:59`, read as digits.
const MAX_FALL_IN_A_TICK: u64 = 41;

/// Lets a timer run out. One that reads the clock ends after one jump; one that counts its ticks needs them all.
pub fn watch(run: &mut Run<'_>, minutes_left: &mut u32) -> Result<(), Halt> {
    run.take(&ScriptLine::Wait(Duration::from_secs(3)))?;
    if !run.has_timer_within(HOUR) {
        return Ok(());
    }
    let fall = fall_during(run, &ScriptLine::Sleep(Duration::from_hours(1)))?;
    if fall.is_none_or(|fall| fall > MAX_FALL_IN_A_TICK) {
        return Ok(());
    }
    // A second rise means that it goes round and round.
    let mut rises = 0;
    while rises < 2 && *minutes_left > 0 && run.has_timer_within(MINUTE) {
        *minutes_left -= 1;
        if fall_during(run, &ScriptLine::Wait(Duration::from_mins(1)))?.is_none() {
            rises += 1;
        }
    }
    Ok(())
}

fn fall_during(run: &mut Run<'_>, line: &ScriptLine) -> Result<Option<u64>, Halt> {
    let before = run.picture()?;
    run.take(line)?;
    Ok(least_fall(&before, &run.picture()?))
}

/// The smallest fall among the lines whose digits, read as one number, went down.
fn least_fall(before: &[String], after: &[String]) -> Option<u64> {
    let falls =
        before.iter().zip(after).filter_map(|(before, after)| digits(before)?.checked_sub(digits(after)?));
    falls.filter(|fall| *fall > 0).min()
}

fn digits(line: &str) -> Option<u64> {
    line.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_countdown_falls_and_a_stopwatch_does_not() {
        let fall = |before: &str, after: &str| least_fall(&[before.to_owned()], &[after.to_owned()]);
        assert_eq!(fall("Text: 25:00", "Text: 24:59"), Some(MAX_FALL_IN_A_TICK));
        assert_eq!(fall("Text: 0:03", "Text: 0:04"), None);
    }
}
