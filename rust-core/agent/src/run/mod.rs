//! The loop: ask the model, run the tools that it calls, and ask again until it calls none.

mod attempts;
mod calls;

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use self::attempts::Answer;
use crate::{
    AgentError, Conversations, Finish, Message, Model, Reply, Request, StoredMessage, Toolbox, history,
};

const WRAP_UP: &str = "This run has reached its limit of steps. Call no tools in this reply. Tell the person \
                       what is done, what is left, and that they can ask you to continue.";
const OUT_OF_STEPS: &str = "The agent reached its limit of steps before it finished. Ask it to continue.";
const CUT_SHORT: &str = "The reply reached the model's length limit. Ask it to continue.";
const REFUSED: &str = "The model declined to answer. Try asking in another way.";

#[derive(Debug, Clone, PartialEq)]
pub enum RunEvent {
    /// To be appended to the reply being streamed.
    Text(String),
    /// An assistant message replaces the streamed text.
    Stored(StoredMessage),
    /// The text streamed so far is void.
    Retrying { wait: Duration, reason: String },
}

#[derive(Debug, Clone, PartialEq)]
pub enum RunEnd {
    /// With the text of the last reply.
    Finished {
        text: String,
    },
    Stopped,
    /// The message is also stored, as a problem.
    Failed {
        message: String,
    },
}

pub struct Run<'a> {
    pub conversations: &'a Conversations,
    pub conversation: i64,
    pub model: &'a dyn Model,
    pub toolbox: &'a dyn Toolbox,
    pub system: &'a str,
    pub stop: CancellationToken,
    pub on_event: &'a (dyn Fn(RunEvent) + Send + Sync),
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// Replies in one run, the wrap-up included.
    pub steps: u32,
    /// Doubles with each further retry.
    pub first_retry_wait: Duration,
}

impl Run<'_> {
    /// Continues the conversation, to which the caller has already appended the person's message.
    pub async fn go(self) -> Result<RunEnd, AgentError> {
        self.go_within(Limits { steps: 200, first_retry_wait: Duration::from_millis(500) }).await
    }

    pub(crate) async fn go_within(self, limits: Limits) -> Result<RunEnd, AgentError> {
        self.conversations.set_running(self.conversation, true)?;
        let end = self.take_steps(limits).await;
        self.conversations.set_running(self.conversation, false).and(end)
    }

    async fn take_steps(&self, limits: Limits) -> Result<RunEnd, AgentError> {
        for step in 1..=limits.steps {
            if self.stop.is_cancelled() {
                return Ok(RunEnd::Stopped);
            }
            for text in self.toolbox.take_news() {
                self.store(Message::News { text })?;
            }
            let wrapping_up = step == limits.steps;
            if wrapping_up {
                self.store(Message::News { text: WRAP_UP.to_owned() })?;
            }

            let tools = self.toolbox.tools();
            let messages = history::repaired(self.conversations.transcript(self.conversation)?);
            let request = Request {
                system: self.system,
                messages: &messages,
                tools: &tools,
                may_call_tools: !wrapping_up,
            };
            let reply = match self.ask(request, limits.first_retry_wait).await {
                Answer::Whole(reply) => reply,
                Answer::Stopped { partial } => {
                    self.keep_partial(partial, Finish::Stopped)?;
                    return Ok(RunEnd::Stopped);
                }
                Answer::Failed { partial, message } => {
                    self.keep_partial(partial, Finish::Failed)?;
                    return self.fail(&message);
                }
            };
            self.store(Message::Assistant(reply.clone()))?;
            self.answer_calls(&reply, request).await?;

            match reply.finish {
                Finish::Refused => return self.fail(REFUSED),
                Finish::Length if reply.calls.is_empty() => return self.fail(CUT_SHORT),
                Finish::Complete | Finish::Length | Finish::Stopped | Finish::Failed => {}
            }
            if reply.calls.is_empty() {
                return Ok(RunEnd::Finished { text: reply.text });
            }
        }
        self.fail(OUT_OF_STEPS)
    }

    /// A message is in the database before anyone is shown it.
    fn store(&self, message: Message) -> Result<(), AgentError> {
        let stored = self.conversations.append(self.conversation, message)?;
        (self.on_event)(RunEvent::Stored(stored));
        Ok(())
    }

    fn keep_partial(&self, text: String, finish: Finish) -> Result<(), AgentError> {
        if text.is_empty() {
            return Ok(());
        }
        self.store(Message::Assistant(Reply { text, finish, ..Reply::default() }))
    }

    fn fail(&self, message: &str) -> Result<RunEnd, AgentError> {
        self.store(Message::Problem { text: message.to_owned() })?;
        Ok(RunEnd::Failed { message: message.to_owned() })
    }
}
