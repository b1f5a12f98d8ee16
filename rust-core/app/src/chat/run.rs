//! Starts, follows and stops one run of the agent.

use std::sync::Arc;

use graft_agent::{Message, Model, Run, RunEnd, RunEvent};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::ChatUpdate;
use super::items::Presenter;
use crate::error::{GraftError, Result};
use crate::tools::AgentTools;
use crate::worker::joined;
use crate::{Core, Graft, guide};

#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum RunOutcome {
    /// `text` is that of the last reply.
    Finished {
        text: String,
    },
    Stopped,
    Failed {
        text: String,
    },
}

pub(super) struct Underway {
    stop: CancellationToken,
}

#[uniffi::export]
impl Graft {
    /// Stores the person's message and starts a run. It returns then; the run's course arrives as updates.
    pub async fn send(&self, text: String) -> Result<()> {
        self.core.blocking(move |core| core.begin_run(text)).await
    }

    /// Stops the run, if there is one. Its partial text is kept.
    pub fn stop(&self) {
        self.core.chat.lock().run.iter().for_each(|run| run.stop.cancel());
    }
}

impl Core {
    fn begin_run(self: &Arc<Self>, text: String) -> Result<()> {
        if text.trim().is_empty() {
            return Err(GraftError::new("empty_message", "Write a message first."));
        }
        let model = self.model()?;
        let mut chat = self.chat.lock();
        chat.require_idle()?;
        let conversation = chat.conversation.map_or_else(|| self.conversations.create(), Ok)?;
        if chat.conversation.is_none() {
            self.show(&mut chat, Some(conversation))?;
        }
        let stored = self.conversations.append(conversation, Message::User { text })?;
        Presenter::default()
            .present(&stored)
            .into_iter()
            .for_each(|item| chat.tell(ChatUpdate::Put { item }));

        let stop = CancellationToken::new();
        chat.run = Some(Underway { stop: stop.clone() });
        self.touch();
        let core = self.clone();
        // A task apart from the run's own, so that the run ends for the shell even if that one panics.
        let run = self.tasks.spawn(core.clone().run(conversation, model, stop));
        self.tasks.spawn(async move {
            let outcome =
                joined(run).await.unwrap_or_else(|error| RunOutcome::Failed { text: error.to_string() });
            let mut chat = core.chat.lock();
            chat.run = None;
            chat.tell(ChatUpdate::StreamEnded);
            chat.tell(ChatUpdate::RunEnded { outcome });
            core.touch();
        });
        Ok(())
    }

    async fn run(
        self: Arc<Self>,
        conversation: i64,
        model: Arc<dyn Model>,
        stop: CancellationToken,
    ) -> Result<RunOutcome> {
        let presenter = Mutex::new(Presenter::default());
        let run = Run {
            conversations: &self.conversations,
            conversation,
            model: &*model,
            toolbox: &AgentTools(self.clone()),
            system: &guide(),
            stop,
            on_event: &|event| self.follow(event, &mut presenter.lock()),
        };
        let end = run.go().await;
        presenter
            .lock()
            .abandon()
            .into_iter()
            .for_each(|item| self.chat.lock().tell(ChatUpdate::Put { item }));
        Ok(match end? {
            RunEnd::Finished { text } => RunOutcome::Finished { text },
            RunEnd::Stopped => RunOutcome::Stopped,
            RunEnd::Failed { message } => RunOutcome::Failed { text: message },
        })
    }

    fn follow(&self, event: RunEvent, presenter: &mut Presenter) {
        let mut chat = self.chat.lock();
        match event {
            RunEvent::Text(text) => chat.tell(ChatUpdate::Streamed { text }),
            RunEvent::Stored(stored) => {
                if matches!(stored.message, Message::Assistant(_)) {
                    chat.tell(ChatUpdate::StreamEnded);
                }
                presenter.present(&stored).into_iter().for_each(|item| chat.tell(ChatUpdate::Put { item }));
            }
            RunEvent::Retrying { wait, reason } => {
                chat.tell(ChatUpdate::StreamEnded);
                chat.tell(ChatUpdate::Waiting {
                    reason,
                    until: self.clock.wall_ms() + wait.as_millis() as i64,
                });
            }
        }
    }
}
