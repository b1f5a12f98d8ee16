//! The conversation that is on show, and the agent's run in it.

mod attachments;
mod items;
mod run;

use std::sync::Arc;

use graft_agent::{QueuedMessage, chat_files};
use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub use self::attachments::Attachments;
pub use self::items::{ChatContent, ChatItem, ToolState, Work};
pub use self::run::RunOutcome;
use crate::error::{GraftError, Result};
use crate::services::tasks::Changed;
use crate::tools::{self, Tools};

/// Messages in one page.
const PAGE: u32 = 60;

#[derive(Debug, Clone, PartialEq)]
pub enum ChatUpdate {
    /// Replaces all items with the end of a conversation; none is a new one that has no message yet.
    Opened {
        conversation: Option<i64>,
        items: Vec<ChatItem>,
        has_earlier: bool,
    },
    /// Goes before all items.
    Earlier {
        items: Vec<ChatItem>,
        has_earlier: bool,
    },
    /// Replaces the item with that id, or else goes last.
    Put {
        item: ChatItem,
    },
    /// More text of the reply that is being streamed, which is shown after the items.
    Streamed {
        text: String,
    },
    /// The reply that is being streamed begins a call of that tool.
    CallBegan {
        tool: String,
    },
    /// More of that call's arguments, as JSON.
    CallStreamed {
        json: String,
    },
    /// Clears the streamed text and call: they have become items, or are void.
    StreamEnded,
    /// Why the run waits, and until when, in milliseconds since 1970, or 0 if unknown. The next update ends the wait.
    Waiting {
        reason: String,
        until: i64,
    },
    /// The messages that wait for the run, the conversation's cost so far, and whether `continue_run` is on offer.
    Standing {
        queued: Vec<QueuedMessage>,
        cost: Option<String>,
        can_continue: bool,
    },
    RunEnded {
        outcome: RunOutcome,
    },
}

/// Shows one conversation at a time, and runs the agent in it.
pub struct Chat {
    tools: Arc<Tools>,
    changed: Changed,
    shown: Mutex<Shown>,
}

#[derive(Default)]
struct Shown {
    conversation: Option<i64>,
    /// The oldest message that listeners have, if there are older ones.
    earlier_than: Option<i64>,
    streamed: String,
    run: Option<run::Underway>,
    listeners: Vec<UnboundedSender<ChatUpdate>>,
}

impl Shown {
    fn is_running(&self) -> bool {
        self.run.is_some()
    }

    fn tell(&mut self, update: ChatUpdate) {
        match &update {
            ChatUpdate::Streamed { text } => self.streamed.push_str(text),
            ChatUpdate::StreamEnded | ChatUpdate::Opened { .. } => self.streamed.clear(),
            _ => {}
        }
        self.listeners.retain(|listener| listener.send(update.clone()).is_ok());
    }

    fn require_idle(&self) -> Result<()> {
        match self.run {
            Some(_) => {
                Err(GraftError::new("running", "The agent is still at work. Wait for it, or stop it."))
            }
            None => Ok(()),
        }
    }
}

impl Chat {
    pub(crate) fn new(tools: Arc<Tools>, changed: Changed) -> Self {
        Self { tools, changed, shown: Mutex::default() }
    }

    /// Delivers the conversation that is on show, and then what happens in it, until the receiver is dropped.
    pub fn observe(&self) -> Result<UnboundedReceiver<ChatUpdate>> {
        let ((send, updates), mut chat) = (unbounded_channel(), self.shown.lock());
        chat.listeners.push(send);
        let (conversation, text) = (chat.conversation, chat.streamed.clone());
        self.show(&mut chat, conversation)?;
        if !text.is_empty() {
            chat.tell(ChatUpdate::Streamed { text });
        }
        Ok(updates)
    }

    pub fn is_running(&self) -> bool {
        self.shown.lock().is_running()
    }

    /// Shows a stored conversation, or a new one.
    pub fn open(&self, conversation: Option<i64>) -> Result<()> {
        let mut chat = self.shown.lock();
        chat.require_idle()?;
        self.show(&mut chat, conversation)
    }

    /// The same, with all pages back to that message.
    pub fn open_at(&self, conversation: i64, message: i64) -> Result<()> {
        self.open(Some(conversation))?;
        while self.shown.lock().earlier_than.is_some_and(|oldest| oldest > message) {
            self.load_earlier()?;
        }
        Ok(())
    }

    /// Has the page before the oldest item delivered.
    pub fn load_earlier(&self) -> Result<()> {
        let mut chat = self.shown.lock();
        let (Some(conversation), Some(before)) = (chat.conversation, chat.earlier_than) else {
            return Ok(());
        };
        let (items, earlier_than) = self.page(conversation, Some(before), false)?;
        chat.earlier_than = earlier_than;
        chat.tell(ChatUpdate::Earlier { items, has_earlier: earlier_than.is_some() });
        Ok(())
    }

    /// Deletes a conversation. If it is the one on show, a new one takes its place.
    pub fn delete(&self, conversation: i64) -> Result<()> {
        let mut chat = self.shown.lock();
        self.tools.conversations.delete(conversation)?;
        if chat.conversation == Some(conversation) {
            self.show(&mut chat, None)?;
        }
        drop(chat);
        tools::forget_grants(&self.tools.database, conversation)?;
        self.collect_files()
    }

    /// Deletes the files that no message refers to, unless a run or an unsent message may still need some.
    pub(crate) fn collect_files(&self) -> Result<()> {
        let store = self.tools.dyn_.files.store();
        Ok(store.collect(&chat_files()).and_then(|()| store.sweep())?)
    }

    fn show(&self, chat: &mut Shown, conversation: Option<i64>) -> Result<()> {
        let page =
            conversation.map(|conversation| self.page(conversation, None, chat.is_running())).transpose()?;
        let (items, earlier_than) = page.unwrap_or_default();
        (chat.conversation, chat.earlier_than) = (conversation, earlier_than);
        chat.tell(ChatUpdate::Opened { conversation, items, has_earlier: earlier_than.is_some() });
        self.tell_standing(chat);
        Ok(())
    }

    fn tell_standing(&self, chat: &mut Shown) {
        let of = |conversation| {
            Ok::<_, GraftError>(ChatUpdate::Standing {
                queued: self.tools.conversations.queued(conversation)?,
                cost: self.tools.budget.spent_on(conversation)?,
                can_continue: !chat.is_running() && self.tools.conversations.get(conversation)?.interrupted,
            })
        };
        match chat
            .conversation
            .map_or(Ok(ChatUpdate::Standing { queued: Vec::new(), cost: None, can_continue: false }), of)
        {
            Ok(standing) => chat.tell(standing),
            Err(error) => tracing::error!(%error, "the conversation's standing cannot be read"),
        }
        self.changed.notify();
    }

    /// Also gives the message that the page before ends at, if there is one.
    fn page(
        &self,
        conversation: i64,
        before: Option<i64>,
        is_running: bool,
    ) -> Result<(Vec<ChatItem>, Option<i64>)> {
        let mut limit = PAGE;
        loop {
            let messages = self.tools.conversations.page(conversation, before, limit)?;
            // Results are shown with their calls, so a page begins after any whose call is on the page before.
            let is_result = |stored: &&graft_agent::StoredMessage| {
                matches!(stored.message, graft_agent::Message::ToolResult { .. })
            };
            let whole = &messages[messages.iter().take_while(is_result).count()..];
            let has_earlier = messages.len() == limit as usize;
            if !whole.is_empty() || !has_earlier {
                let mut items = items::of_page(whole, is_running);
                items.iter_mut().for_each(|item| item.fold_if_imported(&self.tools.dyn_.proposals));
                return Ok((items, whole.first().map(|first| first.id).filter(|_| has_earlier)));
            }
            limit *= 2;
        }
    }
}
