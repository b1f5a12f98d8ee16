//! Talking to the agent: one message, or a conversation at the terminal.

use std::collections::HashMap;
use std::sync::Arc;

use graft_core::{
    ChatContent, ChatItem, ChatListener, ChatUpdate, GraftError, ModelChoice, Result, RunOutcome, ShellError,
    ToolState,
};
use serde_json::json;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::answer::{Answer, Output};
use crate::arguments::{Chat, Options};
use crate::lock::ask;
use crate::render::{BOLD, DIM, GREEN, RED, YELLOW, paint, plain};
use crate::terminal::{Terminal, real_clock};

pub async fn interact(chat: &Chat, options: &Options) -> Result<()> {
    let mut terminal = Terminal::boot(options, real_clock(options))?;
    terminal.prepare_chat(chat).await?;
    terminal.graft.launch()?;
    terminal.output.line(&paint(
        DIM,
        "Ask for a tool or a small app. /help lists commands, Ctrl-C stops the agent, and Ctrl-D leaves.",
    ));
    terminal.graft.first_frame()?;
    let conversed = terminal.converse().await;
    terminal.graft.leave().and(conversed)
}

impl Terminal {
    pub async fn chat_once(&self, chat: &Chat) -> Result<Answer> {
        let message =
            chat.message.as_ref().ok_or_else(|| GraftError::new("usage", "Here `chat` needs a message."))?;
        self.prepare_chat(chat).await?;
        self.say(message).await
    }

    async fn converse(&mut self) -> Result<()> {
        self.graft.ready().await?;
        let prompt = format!("\n{} ", paint(BOLD, "›"));
        while let Some(line) =
            tokio::select! { line = ask(&prompt) => line, _ = tokio::signal::ctrl_c() => None }
        {
            let pending_before = self.graft.overview().await?.status.pending;
            let answer = match line.strip_prefix('/') {
                Some(command) => self.run_line(command, false).await,
                None if line.trim().is_empty() => None,
                None => Some(self.say(&line).await),
            };
            answer.map(|answer| self.output.answer(answer));
            let pending = self.graft.overview().await?.status.pending;
            if pending.is_some() && pending != pending_before && !self.output.json {
                self.output.answer(self.activate(pending, false).await);
            }
        }
        Ok(())
    }

    async fn prepare_chat(&self, chat: &Chat) -> Result<()> {
        let base_url = chat.base_url.clone();
        let choice = match (&chat.model, self.graft.overview().await?.model) {
            (Some(model), stored) => {
                let usage =
                    |cause: String| GraftError::new("usage", format!("--model takes PROVIDER/NAME. {cause}"));
                let (provider, name) =
                    model.trim().split_once('/').ok_or_else(|| usage("There is no `/` in it.".into()))?;
                let provider = provider.parse().map_err(|error| usage(format!("{error}")))?;
                let stored_url =
                    stored.filter(|stored| stored.provider == provider).and_then(|stored| stored.base_url);
                ModelChoice { provider, name: name.into(), base_url: base_url.or(stored_url) }
            }
            (None, Some(stored)) => ModelChoice { base_url: base_url.or(stored.base_url), ..stored },
            (None, None) => {
                return Err(GraftError::new(
                    "no_model",
                    "Name a model, such as --model anthropic/claude-sonnet-4-6. Or try `graft demo`.",
                ));
            }
        };
        self.graft.choose_model(choice, None).await?;
        let latest = if chat.resume {
            self.graft.conversations().await?.first().map(|latest| latest.id)
        } else {
            None
        };
        self.graft.open_conversation(latest).await
    }

    /// Sends a message, and shows the run as it happens.
    pub async fn say(&self, message: &str) -> Result<Answer> {
        let (send, mut updates) = unbounded_channel();
        let _subscription = self.graft.observe_chat(Arc::new(Forward(send))).await?;
        self.graft.send(message.into()).await?;
        let mut transcript = Transcript { output: self.output, in_line: false, summaries: HashMap::new() };
        let outcome = loop {
            tokio::select! {
                update = updates.recv() => match update {
                    Some(ChatUpdate::RunEnded { outcome }) => break outcome,
                    Some(update) => transcript.show(update),
                    None => break RunOutcome::Stopped,
                },
                _ = tokio::signal::ctrl_c() => self.graft.stop(),
            }
        };
        match outcome {
            RunOutcome::Finished { text } => Ok(Answer::new(
                json!({ "text": text, "pending": self.graft.overview().await?.status.pending }),
                "",
            )),
            RunOutcome::Stopped => {
                Err(GraftError::new("stopped", "You stopped the agent. What it had written is kept."))
            }
            RunOutcome::Failed { text } => Err(GraftError::new("run_failed", text)),
        }
    }
}

struct Forward(UnboundedSender<ChatUpdate>);

impl ChatListener for Forward {
    fn on_updates(&self, updates: Vec<ChatUpdate>) -> Result<(), ShellError> {
        updates.into_iter().for_each(|update| _ = self.0.send(update));
        Ok(())
    }
}

struct Transcript {
    output: Output,
    /// Streamed text has left the cursor inside a line.
    in_line: bool,
    summaries: HashMap<String, String>,
}

impl Transcript {
    fn show(&mut self, update: ChatUpdate) {
        match update {
            ChatUpdate::Streamed { text } => {
                self.in_line = !text.ends_with('\n');
                self.output.show(&plain(&text));
            }
            ChatUpdate::StreamEnded if std::mem::take(&mut self.in_line) => self.output.show("\n"),
            ChatUpdate::Waiting { reason, .. } => {
                self.output.line(&paint(YELLOW, &format!("{reason} Trying again…")))
            }
            ChatUpdate::Put { item } => self.show_item(item),
            _ => {}
        }
    }

    fn show_item(&mut self, ChatItem { id, content }: ChatItem) {
        let done = |summary: &str| format!("  {} {}", paint(GREEN, "✓"), paint(DIM, summary));
        let line = match content {
            ChatContent::Tool { summary, state: ToolState::Running, .. } => {
                return drop(self.summaries.insert(id, summary));
            }
            ChatContent::Tool { summary, state: ToolState::Done, .. } => done(&summary),
            ChatContent::Tool { summary, state: ToolState::Failed, detail } => {
                format!(
                    "  {} {}",
                    paint(RED, "✗"),
                    paint(DIM, &format!("{summary}: {}", detail.replace('\n', "\n    ")))
                )
            }
            ChatContent::Proposal { generation, .. } => done(&format!(
                "{}: proposed generation {generation}",
                self.summaries.remove(&id).unwrap_or_default()
            )),
            ChatContent::News { text } => paint(DIM, &format!("  · {text}")),
            // Streamed already, typed by the person, or the run's own error.
            ChatContent::Agent { .. } | ChatContent::Person { .. } | ChatContent::Problem { .. } => return,
        };
        self.output.line(&line);
    }
}
