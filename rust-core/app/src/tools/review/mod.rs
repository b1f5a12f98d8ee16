//! A second reading of a staged app, by the model with none of the chat in mind.
//!
//! It finds what no rule can, such as a wrong total. The reviewer gives steps for each mistake that it suspects, and
//! Graft plays them. Only what the reviewer confirms after it has seen their outcome is passed on.

mod brief;

use std::collections::BTreeSet;
use std::fmt;

use graft_agent::{Contents, Dialogue, Message};
use graft_dyn::{Staging, Tried};
use graft_sandbox::plain_text;
use serde::Deserialize;
use serde_json::json;

use super::call::Call;
use super::steps;
use crate::error::Result;

/// How often the reviewer may have steps played. It is asked once more than that.
const MAX_ROUNDS: usize = 3;
const MAX_SUSPICIONS_A_ROUND: usize = 6;
const MAX_OUTCOME_BYTES: usize = 6 << 10;

const GO_ON: &str = "Confirm the trials that show a real mistake. Give new steps for any that missed theirs.";
const LAST_WORD: &str = "No more steps will be played. Confirm the trials that show a real mistake.";

/// One reply of the reviewer's. A field of another name is refused, or a reply in the wrong shape would clear the app.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Verdict {
    /// The numbers of trials, from 1.
    #[serde(default)]
    confirmed: BTreeSet<usize>,
    #[serde(default)]
    suspicions: Vec<Suspicion>,
}

#[derive(Deserialize)]
struct Suspicion {
    problem: String,
    #[serde(default)]
    earlier_steps: Vec<String>,
    #[serde(default)]
    steps: Vec<String>,
}

/// A suspicion whose steps were played.
pub(super) struct Finding {
    app: String,
    suspicion: Suspicion,
    /// The screen that they end on, or what stopped them.
    outcome: String,
}

pub(super) fn run(call: &Call<'_>, app: &str, request: &str) -> Result<Vec<Finding>> {
    let mut question = brief::of_app(call.dyn_, app, request)?;
    let model = call.tools.models.model()?;
    let mut dialogue = Dialogue::new(&*model, &call.tools.budget, call.conversation, brief::instructions());
    let (mut trials, mut confirmed) = (Vec::new(), BTreeSet::<usize>::new());
    for round in 1.. {
        let verdict: Verdict =
            call.wait(async { Ok(dialogue.json(Message::user(question), &Contents::default()).await?) })?;
        confirmed.extend(verdict.confirmed.range(..=trials.len()));
        if verdict.suspicions.is_empty() || round > MAX_ROUNDS {
            break;
        }
        question = String::new();
        for suspicion in verdict.suspicions.into_iter().take(MAX_SUSPICIONS_A_ROUND) {
            let trial = play(&call.dyn_.staging, app, suspicion);
            let outcome = trial.as_ref().map_or_else(ToString::to_string, |trial| trial.outcome.clone());
            trials.push(trial.ok());
            question += &format!("Trial {}:\n{outcome}\n\n", trials.len());
        }
        question += if round < MAX_ROUNDS { GO_ON } else { LAST_WORD };
    }
    Ok((1..)
        .zip(trials)
        .filter(|(number, _)| confirmed.contains(number))
        .filter_map(|(_, trial)| trial)
        .collect())
}

/// Fails if the steps cannot be played at all.
fn play(staging: &Staging, app: &str, suspicion: Suspicion) -> Result<Finding> {
    let Tried { result: Ok(outcome) | Err(outcome), .. } =
        staging.try_out(&steps::trial(app, &suspicion.earlier_steps, &suspicion.steps)?)?;
    Ok(Finding { app: app.into(), suspicion, outcome: plain_text(&outcome, MAX_OUTCOME_BYTES) })
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Suspicion { problem, earlier_steps, steps } = &self.suspicion;
        let mut arguments = json!({ "screen": self.app, "steps": steps });
        if !earlier_steps.is_empty() {
            arguments["earlier_steps"] = json!(earlier_steps);
        }
        write!(out, "Mistake: {problem}\ndyn_try {arguments}\n{}", self.outcome)
    }
}
