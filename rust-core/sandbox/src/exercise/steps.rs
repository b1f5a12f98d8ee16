//! What is done in an exercise, in a form that can be replayed, and worded as a line of a scenario.

use std::fmt;

use crate::crash::plain_text;
use crate::widgets::{Aim, Motion};

const QUOTED_BYTES: usize = 200;

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Aim(Aim),
    Back,
    /// Timers fire as the seconds pass.
    Wait {
        seconds: i64,
    },
    /// The clock jumps, as when the phone is put away, and each timer that has fallen due fires once.
    Sleep {
        hours: i64,
    },
    /// Closes the screen and opens it anew, on the data that it wrote.
    Reopen,
}

impl Step {
    pub fn tap(label: &str) -> Self {
        Self::Aim(Aim { motion: Motion::Tap, label: label.into(), value: String::new(), nth: None })
    }

    /// Waits in a row become one.
    pub fn append_to(self, steps: &mut Vec<Self>) {
        if let Self::Wait { seconds: more } = self
            && let Some(Self::Wait { seconds }) = steps.last_mut()
        {
            *seconds += more;
        } else {
            steps.push(self);
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Aim(Aim { motion, label, value, nth }) => {
                let label = quoted(label);
                match motion {
                    Motion::Tap => write!(out, "tap {label}")?,
                    Motion::Set => write!(out, "set {label} {}", quoted(value))?,
                    Motion::Delete => write!(out, "delete {label}")?,
                    Motion::Submit => write!(out, "submit {label}")?,
                }
                nth.iter().try_for_each(|nth| write!(out, " --nth {nth}"))
            }
            Self::Back => out.write_str("back"),
            Self::Wait { seconds } => write!(out, "wait {seconds}s"),
            Self::Sleep { hours } => write!(out, "wait {hours}h # at one go, with the phone asleep"),
            Self::Reopen => out.write_str("reopen"),
        }
    }
}

fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        plain_text(text, QUOTED_BYTES).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_read_as_a_scenario_with_waits_joined() {
        let set =
            Aim { motion: Motion::Set, label: "The \"name\"".into(), value: String::new(), nth: Some(2) };
        let mut steps = Vec::new();
        for step in [Step::Aim(set), Step::tap("Add"), Step::Wait { seconds: 1 }, Step::Wait { seconds: 4 }] {
            step.append_to(&mut steps);
        }
        let lines: Vec<String> = steps.iter().map(ToString::to_string).collect();
        assert_eq!(lines, [r#"set "The \"name\"" "" --nth 2"#, r#"tap "Add""#, "wait 5s"]);
    }
}
