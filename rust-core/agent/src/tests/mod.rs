//! Whole runs against the mock server, and the bench that they share.

mod failures;
mod recordings;
mod steps;
mod streams;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use graft_database::Database;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::mock_server::{MockServer, Turn, Wire};
use crate::run::Limits;
use crate::wire::RemoteModel;
use crate::{
    ApiKey, Conversations, Message, ModelChoice, Reply, Run, RunEnd, RunEvent, ToolOutput, ToolSpec, Toolbox,
};

const WIRES: [Wire; 2] = [Wire::Chat, Wire::Anthropic];
const KEY: &str = "sk-test-0123456789";

/// `write` is ordered. A call can wait for another, release it, or stop the run, as its arguments say.
#[derive(Default)]
struct Tools {
    finished: Mutex<Vec<(String, Value)>>,
    news: Mutex<Vec<String>>,
    released: Notify,
    stop_button: CancellationToken,
}

#[async_trait]
impl Toolbox for Tools {
    fn tools(&self) -> Vec<ToolSpec> {
        let spec = |name: &str| ToolSpec {
            name: name.to_owned(),
            description: format!("Can {name}"),
            parameters: json!({"type": "object"}),
            ordered: name == "write",
        };
        vec![spec("read"), spec("write")]
    }

    fn take_news(&self) -> Vec<String> {
        std::mem::take(&mut *self.news.lock())
    }

    async fn call(&self, name: &str, arguments: Value, _stop: CancellationToken) -> ToolOutput {
        match arguments["do"].as_str() {
            Some("wait") => self.released.notified().await,
            Some("release") => self.released.notify_one(),
            Some("stop") => self.stop_button.cancel(),
            _ => {}
        }
        self.finished.lock().push((name.to_owned(), arguments));
        ToolOutput { text: format!("{name} done"), is_error: false }
    }
}

struct Bench {
    server: MockServer,
    choice: ModelChoice,
    key: Option<ApiKey>,
    stall_timeout: Duration,
    limits: Limits,
    /// Stop is pressed at the first event for which this holds.
    stop_at: fn(&RunEvent) -> bool,
    tools: Tools,
    events: Mutex<Vec<RunEvent>>,
    conversations: Conversations,
    conversation: i64,
    _folder: tempfile::TempDir,
}

impl Bench {
    fn new(wire: Wire, turns: Vec<Turn>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(folder.path()).unwrap();
        let conversations = Conversations::open(database, Arc::new(|| 0_i64)).unwrap();
        let server = MockServer::start(wire, turns);
        Self {
            choice: server.choice(),
            server,
            key: ApiKey::from_pasted(KEY).ok(),
            stall_timeout: Duration::from_secs(60),
            limits: Limits { steps: 10, first_retry_wait: Duration::from_millis(1) },
            stop_at: |_| false,
            tools: Tools::default(),
            events: Mutex::new(Vec::new()),
            conversation: conversations.create().unwrap(),
            conversations,
            _folder: folder,
        }
    }

    fn append(&self, message: Message) {
        self.conversations.append(self.conversation, message).unwrap();
    }

    async fn say(&self, text: &str) -> RunEnd {
        self.append(Message::User { text: text.to_owned() });
        let model = RemoteModel::new(&self.choice, self.key.clone(), self.stall_timeout).unwrap();
        let on_event = |event: RunEvent| {
            if (self.stop_at)(&event) {
                self.tools.stop_button.cancel();
            }
            self.events.lock().push(event);
        };
        let run = Run {
            conversations: &self.conversations,
            conversation: self.conversation,
            model: &model,
            toolbox: &self.tools,
            system: "Be brief.",
            stop: self.tools.stop_button.clone(),
            on_event: &on_event,
        };
        let running = sendable(run.go_within(self.limits));
        tokio::time::timeout(Duration::from_secs(30), running).await.expect("the run hung").unwrap()
    }

    fn transcript(&self) -> Vec<Message> {
        self.conversations.transcript(self.conversation).unwrap()
    }

    fn first_reply(&self) -> Reply {
        match self.transcript().remove(1) {
            Message::Assistant(reply) => reply,
            other => panic!("expected a reply, found {other:?}"),
        }
    }

    fn calls_run(&self) -> Vec<(String, Value)> {
        self.tools.finished.lock().clone()
    }

    fn waits(&self) -> Vec<Duration> {
        let wait_of = |event: &RunEvent| match event {
            RunEvent::Retrying { wait, .. } => Some(*wait),
            RunEvent::Text(_) | RunEvent::Stored(_) => None,
        };
        self.events.lock().iter().filter_map(wait_of).collect()
    }

    /// The body of the request with this index.
    fn sent(&self, request: usize) -> Value {
        self.server.requests().remove(request).body
    }

    /// The call id and the text of each tool result in that request, whichever its wire.
    fn results_sent(&self, request: usize) -> Vec<(String, String)> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let mut results = Vec::new();
        for message in self.sent(request)["messages"].as_array().unwrap() {
            if message["role"] == "tool" {
                results.push((text(&message["tool_call_id"]), text(&message["content"])));
            }
            for part in message["content"].as_array().into_iter().flatten() {
                if part["type"] == "tool_result" {
                    results.push((text(&part["tool_use_id"]), text(&part["content"][0]["text"])));
                }
            }
        }
        results
    }
}

fn sendable<T: Send>(value: T) -> T {
    value
}

fn finished(text: &str) -> RunEnd {
    RunEnd::Finished { text: text.to_owned() }
}

fn call(name: &str, arguments: Value) -> (String, Value) {
    (name.to_owned(), arguments)
}

fn failure_message(end: RunEnd) -> String {
    match end {
        RunEnd::Failed { message } => message,
        RunEnd::Finished { .. } | RunEnd::Stopped => panic!("expected a failure, found {end:?}"),
    }
}
