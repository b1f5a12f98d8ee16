//! The core tool `dyn_review`.

use graft_agent::Privacy;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::error::Result;
use crate::tools::call::Call;
use crate::tools::core_tool::CoreTool;
use crate::tools::review;

/// Have a reviewer who has not seen this chat read a staged app that has screens, and try what it suspects. Gives each
/// mistake with the arguments of `dyn_try` that show it. It costs the person money, so call it once for a change,
/// and go on without it if it fails.
#[derive(Deserialize, JsonSchema)]
pub struct DynReview {
    app: String,
    /// What the person asked for, in their words.
    #[serde(default)]
    request: String,
}

impl CoreTool for DynReview {
    const NAME: &'static str = "dyn_review";
    const VERB: &'static str = "Look for mistakes in";
    const PRIVACY: Privacy = Privacy::Public;

    fn subject(&self) -> &str {
        &self.app
    }

    fn run(self, call: &mut Call<'_>) -> Result<Value> {
        let mistakes = review::run(call, &self.app, &self.request)?;
        if mistakes.is_empty() {
            return Ok("The review found no mistake.".into());
        }
        let list: String = mistakes.iter().map(|mistake| format!("\n\n{mistake}")).collect();
        Ok(format!(
            "The review found these. Fix each that is real, and see with `dyn_try` that it is gone.{list}"
        )
        .into())
    }
}
