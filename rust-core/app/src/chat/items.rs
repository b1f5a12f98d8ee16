//! Stored messages as a person sees them: each tool call with its result is one line, and a proposal is a card.

use graft_agent::{Finish, Message, Remedy, StoredMessage, ToolCall};
use graft_dyn::Proposals;
use graft_files::File;
use graft_sandbox::plain_text;

use crate::tools;

const DETAIL_BYTES: usize = 4 << 10;

#[derive(Debug, Clone, PartialEq)]
pub struct ChatItem {
    pub id: String,
    pub content: ChatContent,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ChatContent {
    Person {
        text: String,
        files: Vec<File>,
    },
    /// Markdown.
    Agent {
        text: String,
    },
    /// `detail` is its result, for a person who unfolds it.
    Tool {
        summary: String,
        state: ToolState,
        detail: String,
        work: Work,
    },
    Proposal {
        generation: u32,
        rationale: String,
    },
    /// What Graft told the agent.
    News {
        text: String,
    },
    /// Why a run failed or was interrupted.
    Problem {
        text: String,
        remedy: Remedy,
    },
    /// The person stopped the run here.
    Stopped,
}

/// What a tool call does towards an app.
#[derive(Debug, Clone, PartialEq)]
pub enum Work {
    /// It writes or edits the file at that path, if that is known yet.
    Writing(Option<String>),
    Testing,
    Other,
}

impl Work {
    pub fn of(tool: &str, path: Option<&str>) -> Self {
        match tool {
            "dyn_write" | "dyn_edit" => Self::Writing(path.map(Into::into)),
            "dyn_try" | "dyn_review" | "dyn_propose" => Self::Testing,
            _ => Self::Other,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ToolState {
    Running,
    Done,
    Failed,
}

impl ChatItem {
    /// An import numbers generations anew, so the card of an imported proposal would lead to another, or to none.
    pub(super) fn fold_if_imported(&mut self, proposals: &Proposals) {
        if let ChatContent::Proposal { generation, rationale } = &self.content
            && !proposals.was_proposed(*generation, rationale)
        {
            let detail = plain_text(rationale, DETAIL_BYTES);
            self.content = ChatContent::Tool {
                summary: "Propose a change".into(),
                state: ToolState::Done,
                detail,
                work: Work::Other,
            };
        }
    }
}

/// Turns messages into items, one message at a time.
#[derive(Default)]
pub(super) struct Presenter {
    /// The calls that have no result yet, each with its item's id.
    unanswered: Vec<(String, ToolCall)>,
    /// The last reply was one that the person stopped.
    pub has_shown_stop: bool,
}

impl Presenter {
    /// The items that a message adds or replaces.
    pub fn present(&mut self, StoredMessage { id, message, .. }: &StoredMessage) -> Vec<ChatItem> {
        let item = |content| ChatItem { id: id.to_string(), content };
        if let Message::ToolResult { call_id, text, is_error, details, .. } = message {
            let position = self.unanswered.iter().position(|(_, call)| call.id == *call_id);
            let answered = position.map(|position| self.unanswered.remove(position));
            return answered
                .map(|(id, call)| ChatItem {
                    id,
                    content: finished_call(&call, text, *is_error, details.proposal),
                })
                .into_iter()
                .collect();
        }
        let mut items = self.abandon();
        if let Message::Assistant(reply) = message {
            self.has_shown_stop = reply.finish == Finish::Stopped;
        }
        match message {
            Message::User { text, files } => {
                items.push(item(ChatContent::Person { text: text.clone(), files: files.clone() }))
            }
            Message::News { text, is_repair: Some(true) } => {
                let summary = "Hand over the crash and its code".into();
                items.push(item(ChatContent::Tool {
                    summary,
                    state: ToolState::Done,
                    detail: plain_text(text, DETAIL_BYTES),
                    work: Work::Other,
                }));
            }
            Message::News { text, .. } => items.push(item(ChatContent::News { text: text.clone() })),
            Message::Summary { .. } => {
                items.push(item(ChatContent::News {
                    text: "The earlier part of this conversation was summarised.".into(),
                }));
            }
            Message::Problem { text, remedy } => {
                items.push(item(ChatContent::Problem { text: text.clone(), remedy: *remedy }))
            }
            Message::Assistant(reply) => {
                items.extend(
                    (!reply.text.trim().is_empty())
                        .then(|| item(ChatContent::Agent { text: reply.text.clone() })),
                );
                items.extend(
                    self.has_shown_stop
                        .then(|| ChatItem { id: format!("{id}.stop"), content: ChatContent::Stopped }),
                );
                self.unanswered = reply
                    .calls
                    .iter()
                    .enumerate()
                    .map(|(index, call)| (format!("{id}.{index}"), call.clone()))
                    .collect();
                items.extend(self.unanswered.iter().map(|(id, call)| ChatItem {
                    id: id.clone(),
                    content: tool(call, ToolState::Running, ""),
                }));
            }
            Message::ToolResult { .. } => {}
        }
        items
    }

    /// Marks the calls that will never have a result.
    pub fn abandon(&mut self) -> Vec<ChatItem> {
        let failed =
            |(id, call)| ChatItem { id, content: tool(&call, ToolState::Failed, "It was interrupted.") };
        self.unanswered.drain(..).map(failed).collect()
    }
}

pub(super) fn of_page(messages: &[StoredMessage], is_running: bool) -> Vec<ChatItem> {
    let mut presenter = Presenter::default();
    let mut changes: Vec<ChatItem> = messages.iter().flat_map(|message| presenter.present(message)).collect();
    if !is_running {
        changes.extend(presenter.abandon());
    }
    let mut items: Vec<ChatItem> = Vec::new();
    for change in changes {
        match items.iter_mut().rfind(|item| item.id == change.id) {
            Some(item) => *item = change,
            None => items.push(change),
        }
    }
    items
}

fn finished_call(call: &ToolCall, result: &str, is_error: bool, proposal: Option<u32>) -> ChatContent {
    match proposal {
        Some(generation) => ChatContent::Proposal {
            generation,
            rationale: call.arguments["rationale"].as_str().unwrap_or_default().into(),
        },
        None => tool(call, if is_error { ToolState::Failed } else { ToolState::Done }, result),
    }
}

fn tool(call: &ToolCall, state: ToolState, result: &str) -> ChatContent {
    ChatContent::Tool {
        summary: plain_text(&tools::summary(call), 200),
        state,
        detail: plain_text(result, DETAIL_BYTES),
        work: Work::of(&call.name, call.arguments["path"].as_str()),
    }
}
