//! What the reviewer is told: its job, the SDK, and the app's code. It is told nothing of the person's data.

use graft_dyn::{Dyn, FileChange};

use crate::error::{GraftError, Result};
use crate::services::guide::sdk_guide;

/// About 40,000 tokens.
const MAX_BYTES: usize = 128 << 10;

pub fn instructions() -> String {
    format!("{}\n{}", include_str!("instructions.md"), sdk_guide())
}

pub fn of_app(Dyn { staging, environment, .. }: &Dyn, app: &str, request: &str) -> Result<String> {
    let sources = staging.sources_of(app)?;
    let (today, locale) = (environment.clock.today(), environment.locale());
    let mut brief = format!("Today is {}, and the locale is {}.\n", today.strftime("%A, %F"), locale.tag());
    if !request.trim().is_empty() {
        brief += &format!("\nThe person asked for this: {}\n", request.trim());
    }
    for (path, source) in &sources {
        brief += &format!("\n<file path=\"{path}\">\n{}\n</file>\n", source.trim_end());
    }

    let (folder, manifest) = (format!("{app}/"), format!("{app}/app.json"));
    let mut diff = staging.diff()?;
    diff.retain(|file| file.path.starts_with(&folder) || sources.contains_key(&file.path));
    if diff.is_empty() || diff.iter().any(|file| file.path == manifest && file.change == FileChange::Added) {
        brief += "\nReview the whole app.";
    } else {
        let diff = graft_dyn::unified(&diff);
        brief += &format!(
            "\nThe app is in use. Review this change from its present version:\n<diff>\n{diff}</diff>"
        );
    }
    if brief.len() > MAX_BYTES {
        let text = format!(
            "A review takes up to {} KiB of code, and this is more. Go on without one.",
            MAX_BYTES >> 10
        );
        return Err(GraftError::new("too_large", text));
    }
    Ok(brief)
}
