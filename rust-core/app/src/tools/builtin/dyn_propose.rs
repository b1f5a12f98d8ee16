//! The core tool `dyn_propose`.

use graft_agent::Privacy;
use graft_dyn::{Proposal, Quote};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::error::{GraftError, Result};
use crate::tools::call::Call;
use crate::tools::core_tool::CoreTool;
use crate::tools::news;
use crate::tools::privacy::Grant;

/// Check, compile and test what is staged, and put it to the person for approval. `drops_data` names the apps whose
/// stored data the change is meant to delete as they open.
#[derive(Deserialize, JsonSchema)]
pub struct DynPropose {
    rationale: String,
    #[serde(default)]
    drops_data: Vec<String>,
}

impl CoreTool for DynPropose {
    const NAME: &'static str = "dyn_propose";
    const VERB: &'static str = "Check and test the change";
    const PRIVACY: Privacy = Privacy::Public;

    fn run(self, call: &mut Call<'_>) -> Result<Value> {
        let Proposal { generation, mut report, .. } =
            match call.dyn_.proposals.propose_dropping(&self.rationale, &self.drops_data) {
                Err(graft_dyn::Error::Rejected(mut rejection)) => {
                    withhold_data(
                        call,
                        &rejection.quotes,
                        rejection.selftests.iter_mut().filter_map(|test| test.failure.as_mut()),
                    )?;
                    return Err(GraftError::Rejected { rejection });
                }
                proposed => proposed?,
            };
        withhold_data(call, &report.quotes, report.warnings.iter_mut())?;
        news::await_verdict(&call.tools.database, generation.number)?;
        call.details.proposal = Some(generation.number);
        let warnings: String =
            report.warnings.iter().map(|warning| format!("\nWarning: {warning}")).collect();
        let notes: String =
            report.notes.iter().map(|note| format!("\nNote, which needs no fix: {note}")).collect();
        let (number, tests) = (generation.number, report.selftests.len());
        Ok(format!("Proposed generation {number}. Its {tests} selftests passed. It waits for the person's approval.{warnings}{notes}").into())
    }
}

/// Staged code runs on a copy of the person's data before they have agreed to anything, and could put that data in
/// an error. So until they let the agent read it, the agent hears only where such a test failed.
fn withhold_data<'a>(
    call: &mut Call<'_>,
    quotes: &[Quote],
    texts: impl Iterator<Item = &'a mut String>,
) -> Result<()> {
    for text in texts {
        let Some(Quote { app, redacted, .. }) = quotes.iter().find(|quote| quote.text == *text) else {
            continue;
        };
        call.details.privacy = Privacy::Private;
        if !(Grant::Data { app }).was_given(call)? {
            *text =
                format!("{redacted} The details may quote the person's data: `dyn_data` asks them for it.");
        }
    }
    Ok(())
}
