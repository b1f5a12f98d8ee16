//! Questions to the model outside any conversation, within the day's cap. Drop the future to give one up.

use graft_files::File;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::attempts::{Attempts, FIRST_RETRY_WAIT, NoReply};
use crate::{AgentError, Budget, Contents, Finish, Message, Model, Reply, Request, RunEvent};

const IN_TEXT: &str = "An app is asking, and will use your reply as it is. Give only what it asks for.";
const IN_JSON: &str = "An app is asking, and will parse your reply. Reply with one JSON value and nothing \
                       else. It must fit this JSON Schema:";
const NOT_JSON: &str = "That was not the JSON that was asked for. Reply with the JSON value alone.";

/// An app's question. Gives a JSON string without a schema, and otherwise the model's JSON, which is not checked
/// against the schema.
pub async fn ask(
    model: &dyn Model,
    budget: &Budget,
    prompt: &str,
    (files, contents): (Vec<File>, &Contents),
    schema: Option<Value>,
) -> Result<Value, AgentError> {
    if prompt.trim().is_empty() {
        return Err(AgentError::EmptyPrompt);
    }
    files.iter().try_for_each(|file| model.check_file(file))?;
    // In words: each provider's own JSON mode refuses a different set of valid schemas.
    let system = schema.as_ref().map_or(IN_TEXT.into(), |schema| format!("{IN_JSON}\n{schema}"));
    let mut dialogue = Dialogue::new(model, budget, None, system);
    let question = Message::User { text: prompt.into(), files };
    match schema {
        None => dialogue.text(question, contents).await.map(Value::String),
        Some(_) => dialogue.json(question, contents).await,
    }
}

/// Questions and answers that are stored nowhere. The model has no tools.
pub struct Dialogue<'a> {
    model: &'a dyn Model,
    budget: &'a Budget,
    conversation: Option<i64>,
    system: String,
    messages: Vec<Message>,
}

impl<'a> Dialogue<'a> {
    /// `conversation` is the one that the cost is shown with.
    pub fn new(model: &'a dyn Model, budget: &'a Budget, conversation: Option<i64>, system: String) -> Self {
        Self { model, budget, conversation, system, messages: Vec::new() }
    }

    /// An answer that cannot be read as a `T` is asked for once more.
    pub async fn json<T: DeserializeOwned>(
        &mut self,
        question: Message,
        contents: &Contents,
    ) -> Result<T, AgentError> {
        if let Some(value) = json_in(&self.text(question, contents).await?) {
            return Ok(value);
        }
        json_in(&self.text(Message::user(NOT_JSON), contents).await?)
            .ok_or(AgentError::BadAnswer("was not JSON"))
    }

    async fn text(&mut self, question: Message, contents: &Contents) -> Result<String, AgentError> {
        self.messages.push(question);
        let never_stopped = CancellationToken::new();
        let unwatched = |_: RunEvent| {};
        let attempts = Attempts {
            model: self.model,
            budget: self.budget,
            conversation: self.conversation,
            stop: &never_stopped,
            on_event: &unwatched,
            first_retry_wait: FIRST_RETRY_WAIT,
        };
        let reply = match attempts.reply(Request::without_tools(&self.system, &self.messages, contents)).await
        {
            Ok(reply) if reply.finish == Finish::Complete => reply,
            Ok(reply) if reply.finish == Finish::Refused => {
                return Err(AgentError::BadAnswer("was a refusal"));
            }
            Ok(_) | Err(NoReply::Stopped { .. }) => return Err(AgentError::BadAnswer("was cut short")),
            Err(NoReply::Failed { error: AgentError::ContextTooLong, .. }) => {
                return Err(AgentError::PromptTooLong);
            }
            Err(NoReply::Failed { error, .. }) => return Err(error),
        };
        let text = reply.text.clone();
        // A call that no result follows would get the next request refused.
        self.messages.push(Message::Assistant(Reply { calls: Vec::new(), ..reply }));
        Ok(text)
    }
}

/// Models like to put a code fence or a sentence around their JSON.
fn json_in<T: DeserializeOwned>(text: &str) -> Option<T> {
    let fenced = text.split("```").skip(1).step_by(2).map(|code| code.trim_start_matches("json"));
    let bracketed =
        text.find(['{', '[']).zip(text.rfind(['}', ']'])).and_then(|(from, to)| text.get(from..=to));
    [text].into_iter().chain(fenced).chain(bracketed).find_map(|json| serde_json::from_str(json).ok())
}
