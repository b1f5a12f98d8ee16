//! Starts, follows, steers and stops the agent's run.

use std::sync::Arc;

use graft_agent::{
    Delivery, Finish, Message, Model, Reply, Run, RunEnd, RunEvent, Sent, StoredMessage, chat_files,
    check_attachments,
};
use graft_dyn::RunId;
use graft_files::Shelf;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::items::Presenter;
use super::{Attachments, Chat, ChatUpdate, Shown};
use crate::error::{GraftError, Result};
use crate::services::guide::guide;
use crate::services::repair;
use crate::services::tasks::joined;
use crate::tools::{AgentTools, news, writes_code};

#[derive(Debug, Clone, PartialEq)]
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

#[derive(Clone, Default, PartialEq)]
pub(super) struct Underway {
    stop: CancellationToken,
    ended: CancellationToken,
}

impl Chat {
    /// Stores the person's message and starts a run; during one, it steers it. The run's course arrives as updates.
    pub async fn send(self: &Arc<Self>, text: String) -> Result<()> {
        self.send_with(text, Attachments::default(), Delivery::Steer).await
    }

    /// The same, but during a run the message waits until that would end.
    pub async fn queue_follow_up(self: &Arc<Self>, text: String) -> Result<()> {
        self.send_with(text, Attachments::default(), Delivery::FollowUp).await
    }

    /// Either of those, with files. Nothing is stored if the model is known not to read them.
    pub async fn send_with(
        self: &Arc<Self>,
        text: String,
        attached: Attachments,
        delivery: Delivery,
    ) -> Result<()> {
        self.once_stopped(move |chat| chat.deliver(text, &attached, delivery)).await
    }

    /// Goes on with a conversation whose run was interrupted.
    pub async fn continue_run(self: &Arc<Self>) -> Result<()> {
        self.once_stopped(|this| {
            let (model, mut chat) = (this.tools.models.model()?, this.shown.lock());
            let none = || GraftError::new("not_found", "There is no conversation to go on with.");
            let conversation = chat.conversation.ok_or_else(none)?;
            let stored = this.tools.conversations.resume(conversation)?;
            this.start_run(&mut chat, conversation, model, &stored);
            Ok(())
        })
        .await
    }

    /// Starts a new conversation about that entry of the log, or else the latest. It works in safe mode.
    pub async fn repair(self: &Arc<Self>, entry: Option<i64>) -> Result<()> {
        self.once_stopped(move |this| {
            let (request, brief) = repair::brief(&this.tools.dyn_, entry)?;
            this.tools.models.model()?;
            let mut chat = this.shown.lock();
            chat.require_idle()?;
            let conversation = this.tools.conversations.create()?;
            this.tools
                .conversations
                .append(conversation, Message::News { text: brief, is_repair: Some(true) })?;
            this.show(&mut chat, Some(conversation))?;
            drop(chat);
            this.deliver(request, &Attachments::default(), Delivery::Steer)
        })
        .await
    }

    /// Stops the run, if there is one. Its partial text is kept.
    pub fn stop(&self) {
        if let Some(run) = &self.shown.lock().run {
            run.stop.cancel();
        }
    }

    /// A message that follows Stop at once must not be queued for the run that is ending.
    async fn once_stopped(
        self: &Arc<Self>,
        work: impl FnOnce(&Arc<Self>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let stopping = self.shown.lock().run.clone().filter(|run| run.stop.is_cancelled());
        if let Some(run) = stopping {
            run.ended.cancelled().await;
        }
        let this = self.clone();
        self.tools.tasks.blocking(move || work(&this)).await
    }

    fn deliver(
        self: &Arc<Self>,
        text: String,
        Attachments { files, .. }: &Attachments,
        delivery: Delivery,
    ) -> Result<()> {
        if text.trim().is_empty() && files.is_empty() {
            return Err(GraftError::new("empty_message", "Write a message first."));
        }
        let model = self.tools.models.model()?;
        check_attachments(files)?;
        files.iter().try_for_each(|file| model.check_file(file))?;
        let mut chat = self.shown.lock();
        let conversation = chat.conversation.map_or_else(|| self.tools.conversations.create(), Ok)?;
        if chat.conversation.is_none() {
            self.show(&mut chat, Some(conversation))?;
        }
        // What has happened since the last run stands before the new message, or it would read as the answer to it.
        if chat.run.is_none() {
            for text in news::take(&self.tools.database, &self.tools.dyn_, conversation)? {
                let stored = self.tools.conversations.append(conversation, Message::news(text))?;
                Presenter::default()
                    .present(&stored)
                    .into_iter()
                    .for_each(|item| chat.tell(ChatUpdate::Put { item }));
            }
        }
        match self.tools.conversations.send(conversation, text, files.clone(), delivery)? {
            Sent::StartRun(stored) => self.start_run(&mut chat, conversation, model, &stored),
            Sent::Queued(_) => self.tell_standing(&mut chat),
        }
        Ok(())
    }

    fn start_run(
        self: &Arc<Self>,
        chat: &mut Shown,
        conversation: i64,
        model: Arc<dyn Model>,
        cause: &StoredMessage,
    ) {
        Presenter::default().present(cause).into_iter().for_each(|item| chat.tell(ChatUpdate::Put { item }));
        let underway = chat.run.insert(Underway::default()).clone();
        self.tell_standing(chat);
        let this = self.clone();
        // A task apart from the run's own, so that the run ends for the shell even if that one panics.
        let run = self.tools.tasks.0.spawn(this.clone().run(conversation, model, underway.stop.clone()));
        self.tools.tasks.0.spawn(async move {
            let outcome =
                joined(run).await.unwrap_or_else(|error| RunOutcome::Failed { text: error.to_string() });
            let mut chat = this.shown.lock();
            // The next run may have begun already.
            if chat.run.take_if(|run| *run == underway).is_some() {
                this.tools.dyn_.proposals.cool_down();
                chat.tell(ChatUpdate::StreamEnded);
                this.tell_standing(&mut chat);
                chat.tell(ChatUpdate::RunEnded { outcome });
            }
            underway.ended.cancel();
        });
    }

    async fn run(
        self: Arc<Self>,
        conversation: i64,
        model: Arc<dyn Model>,
        stop: CancellationToken,
    ) -> Result<RunOutcome> {
        let presenter = Mutex::new(Presenter::default());
        let run = Run {
            conversations: &self.tools.conversations,
            conversation,
            model: &*model,
            budget: &self.tools.budget,
            toolbox: &AgentTools {
                tools: self.tools.clone(),
                conversation,
                run: RunId::new()?,
                were_refused: false.into(),
            },
            system: &guide(),
            files: &Shelf::open(self.tools.dyn_.files.store(), chat_files()),
            region: &self.tools.dyn_.environment.locale().region(),
            stop,
            on_event: &|event| self.follow(event, &mut presenter.lock()),
        };
        let end = run.go().await;
        // An empty reply, which the model never gets, marks a stop that came before any text.
        if matches!(end, Ok(RunEnd::Stopped)) && !presenter.lock().has_shown_stop {
            let mark = Message::Assistant(Reply { finish: Finish::Stopped, ..Reply::default() });
            let stored = self.tools.conversations.append(conversation, mark)?;
            self.follow(RunEvent::Stored(stored), &mut presenter.lock());
        }
        presenter
            .lock()
            .abandon()
            .into_iter()
            .for_each(|item| self.shown.lock().tell(ChatUpdate::Put { item }));
        Ok(match end? {
            RunEnd::Finished { text } => RunOutcome::Finished { text },
            RunEnd::Stopped => RunOutcome::Stopped,
            RunEnd::Failed { message } => RunOutcome::Failed { text: message },
        })
    }

    fn follow(&self, event: RunEvent, presenter: &mut Presenter) {
        let mut chat = self.shown.lock();
        let mut wait = |reason: String, until| {
            chat.tell(ChatUpdate::StreamEnded);
            chat.tell(ChatUpdate::Waiting { reason, until });
        };
        match event {
            RunEvent::Retrying { wait: duration, reason } => {
                wait(reason, self.tools.dyn_.environment.clock.wall_ms() + duration.as_millis() as i64)
            }
            RunEvent::Summarising => wait("Summarising the earlier part of this conversation.".into(), 0),
            RunEvent::Text(text) => chat.tell(ChatUpdate::Streamed { text }),
            RunEvent::Call(tool) => {
                if writes_code(&tool) {
                    self.tools.dyn_.proposals.warm_up();
                }
                chat.tell(ChatUpdate::CallBegan { tool });
            }
            RunEvent::Arguments(json) => chat.tell(ChatUpdate::CallStreamed { json }),
            RunEvent::Stored(stored) => {
                if matches!(stored.message, Message::Assistant(_)) {
                    chat.tell(ChatUpdate::StreamEnded);
                }
                presenter.present(&stored).into_iter().for_each(|item| chat.tell(ChatUpdate::Put { item }));
                if !matches!(stored.message, Message::ToolResult { .. }) {
                    self.tell_standing(&mut chat);
                }
            }
        }
    }
}
