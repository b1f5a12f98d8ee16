//! What stands for the lock prompt at a desk: a question at the terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use graft_core::{LockOutcome, LockPrompt, Shell, ShellError};

use crate::render::{BOLD, paint};

#[derive(Default)]
pub struct TerminalLock {
    yes: AtomicBool,
}

impl TerminalLock {
    /// Whether the next prompt is answered without asking.
    pub fn answer_yes(&self, yes: bool) {
        self.yes.store(yes, Ordering::SeqCst);
    }
}

#[async_trait::async_trait]
impl Shell for TerminalLock {
    async fn prompt_lock(&self, prompt: LockPrompt) -> Result<LockOutcome, ShellError> {
        if self.yes.swap(false, Ordering::SeqCst) {
            return Ok(LockOutcome::Passed);
        }
        if !io::stdin().is_terminal() {
            return Err(ShellError::Failed { text: "there is no terminal to ask at, so pass --yes".into() });
        }
        let answer = ask(&format!(
            "{} [y/N] ",
            paint(BOLD, &format!("{}: {}?", prompt.title, prompt.detail.trim_end_matches('.')))
        ))
        .await;
        let passed =
            answer.is_some_and(|answer| ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()));
        Ok(if passed { LockOutcome::Passed } else { LockOutcome::Cancelled })
    }
}

/// Reads a line of standard input, prompting if a person is there. None at its end.
pub async fn ask(prompt: &str) -> Option<String> {
    if io::stdin().is_terminal() {
        write!(anstream::stderr(), "{prompt}").ok()?;
    }
    tokio::task::spawn_blocking(|| io::stdin().lines().next()?.ok()).await.ok()?
}
