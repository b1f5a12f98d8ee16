//! What the host can tell the SDK's runtime.

use graft_widgets::Event;
use serde::Serialize;
use serde_json::Value;

/// What starts a step.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Load {
        paths: Vec<String>,
    },
    DescribeTool {
        path: String,
    },
    CallTool {
        path: String,
        args: Value,
    },
    SelftestTool {
        path: String,
    },
    DescribeJob {
        path: String,
    },
    RunJob {
        path: String,
    },
    SelftestJob {
        path: String,
    },
    /// Calls the default export of an app's `onAction.ts`.
    Act {
        path: String,
        reminder: String,
        action: String,
    },
    /// A task that ends once no render or host call is left.
    Settle,
    ListTests {
        path: String,
    },
    RunTest {
        path: String,
        index: usize,
    },
    DescribeScreen {
        path: String,
    },
    Open {
        screen: String,
    },
    Event {
        node: u32,
        prop: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Value>,
    },
    Confirm {
        accepted: bool,
    },
    Answer {
        id: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Value>,
        #[serde(skip_serializing_if = "Option::is_none")]
        failure: Option<String>,
    },
    ApplyPlugin {
        path: String,
    },
    InvokePlugin {
        name: String,
        argument: Value,
    },
    StopPlugin,
    Back,
    /// Takes the last deletion back.
    Undo,
    /// The app has gone out of the person's view, or come back into it.
    Shown {
        is_shown: bool,
    },
    /// Fires the earliest timer, if it is due.
    Timer,
    /// Another screen or a tool has written these keys.
    DataChanged {
        keys: Vec<String>,
    },
    Resumed,
    /// From now on, the runtime tells of stored values that a handler changes in place, and of numbers that are cut.
    Watch,
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        match event {
            Event::Handler { node, prop, value } => Self::Event { node, prop, value },
            Event::Confirm { accepted } => Self::Confirm { accepted },
            Event::Back => Self::Back,
            Event::Undo => Self::Undo,
        }
    }
}

impl Input {
    /// Whether it tells the code that a host call has failed.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Answer { failure: Some(_), .. })
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
