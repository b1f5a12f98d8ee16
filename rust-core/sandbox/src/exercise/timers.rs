//! Lets a running timer reach its end, with as few ticks as it allows.

use super::run::{HOUR, MINUTE, Run};
use super::steps::Step;
use crate::sandbox::Halt;

/// The minutes that one exercise sits through: enough for 25 of work and 5 of rest.
pub const PATIENCE: u32 = 32;
/// From `25:00` to `24:59`, read as digits.
const MOST_FALL_IN_A_TICK: u64 = 41;

/// A timer that reads the clock ends after one jump. One that counts its ticks has to be given them all.
pub fn watch(run: &mut Run, patience: &mut u32) -> Result<(), Halt> {
    run.take(&Step::Wait { seconds: 3 })?;
    if !run.has_timer_within(HOUR) {
        return Ok(());
    }
    let fall = fall_during(run, &Step::Sleep { hours: 1 })?;
    if fall.is_none_or(|fall| fall > MOST_FALL_IN_A_TICK) {
        return Ok(());
    }
    // A second rise means that it goes round and round.
    let mut rises = 0;
    while rises < 2 && *patience > 0 && run.has_timer_within(MINUTE) {
        *patience -= 1;
        if fall_during(run, &Step::Wait { seconds: 60 })?.is_none() {
            rises += 1;
        }
    }
    Ok(())
}

fn fall_during(run: &mut Run, step: &Step) -> Result<Option<u64>, Halt> {
    let before = run.picture()?;
    run.take(step)?;
    Ok(least_fall(&before, &run.picture()?))
}

/// Of the lines whose digits, read as one number, went down.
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
        assert_eq!(fall("Text: 25:00", "Text: 24:59"), Some(MOST_FALL_IN_A_TICK));
        assert_eq!(fall("Text: 0:03", "Text: 0:04"), None);
    }
}
