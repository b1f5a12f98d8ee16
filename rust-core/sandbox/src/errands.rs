//! What Dyn code asks of the world beyond its own data, and how the answers come back to it.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MOST_WAITING: usize = 200;

/// How long a handler that awaits an errand still counts as handling its gesture.
const GESTURE_MS: i64 = 5_000;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Errand {
    Fetch(Fetch),
    Remind(Reminder),
    CancelReminder { id: String },
    Locate,
    Ask { prompt: String, schema: Option<Value> },
    Effect { effect: ShellEffect },
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Fetch {
    pub url: String,
    pub method: String,
    pub headers: Vec<(String, String)>,
    pub body: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct Reminder {
    pub id: String,
    pub title: String,
    pub body: String,
    /// Milliseconds since 1970.
    pub at: i64,
    pub repeat: Option<Repeat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    Daily,
    Weekly,
}

/// What a shell does for an app. It needs no permission, but only a gesture can lead to it.
#[derive(Debug, Clone, PartialEq, Deserialize, uniffi::Enum)]
#[serde(rename_all = "snake_case")]
pub enum ShellEffect {
    ShareText {
        text: String,
    },
    /// `filename` is a plain name, with no folder.
    ShareFile {
        filename: String,
        content: String,
    },
    Copy {
        text: String,
    },
    /// An `https`, `http`, `mailto`, `tel` or `geo` address. Show it, and ask, before opening it.
    OpenUrl {
        url: String,
    },
    Haptic,
}

/// Decides and carries out a sandbox's errands. A refusal or a failure is in plain words, and is no crash.
pub trait World: Send {
    fn permit(&self, errand: &Errand) -> Result<(), String>;

    /// Called once the step that asked has ended well. It must not wait.
    fn start(&self, errand: Errand, answer: Answerer);

    /// Whether this is a test, where chance repeats itself and a gesture takes a moment.
    fn is_rehearsal(&self) -> bool {
        false
    }
}

/// A world that grants nothing.
pub struct Nowhere;

impl World for Nowhere {
    fn permit(&self, _: &Errand) -> Result<(), String> {
        Err("This code has no permissions.".into())
    }

    fn start(&self, _: Errand, _: Answerer) {}
}

type Answer = Result<Value, String>;

#[derive(Default)]
struct Inbox {
    answers: VecDeque<(u32, Answer)>,
    wake: Option<Box<dyn Fn() + Send>>,
}

/// The way back to the promise that waits. Dropping it unanswered rejects the promise.
pub struct Answerer {
    id: u32,
    inbox: Weak<Mutex<Inbox>>,
    wanted: Weak<()>,
    answer: Answer,
}

impl Answerer {
    pub fn send(mut self, answer: Answer) {
        self.answer = answer;
    }

    /// False once the code has aborted the errand, or its sandbox has ended.
    pub fn is_wanted(&self) -> bool {
        self.wanted.strong_count() > 0
    }
}

impl Drop for Answerer {
    fn drop(&mut self) {
        if let Some(inbox) = self.inbox.upgrade() {
            let mut inbox = inbox.lock();
            inbox.answers.push_back((self.id, std::mem::replace(&mut self.answer, Ok(Value::Null))));
            inbox.wake.iter().for_each(|wake| wake());
        }
    }
}

struct Waiting {
    _wanted: Arc<()>,
    by_gesture: bool,
}

pub(crate) struct Errands {
    pub world: Box<dyn World>,
    /// Those of the step that is running. A crash drops them unstarted.
    asked: Vec<(u32, Result<Errand, String>)>,
    waiting: HashMap<u32, Waiting>,
    inbox: Arc<Mutex<Inbox>>,
    in_gesture: bool,
    gesture_at: i64,
    has_left_the_app: bool,
}

impl Errands {
    pub fn new(world: Box<dyn World>) -> Self {
        Self {
            world,
            asked: Vec::new(),
            waiting: HashMap::new(),
            inbox: Arc::default(),
            in_gesture: false,
            gesture_at: 0,
            has_left_the_app: false,
        }
    }

    /// `at` is when a gesture begins, on the steady clock; none for any other step.
    pub fn set_gesture(&mut self, at: Option<i64>) {
        self.in_gesture = at.is_some();
        if let Some(at) = at {
            (self.gesture_at, self.has_left_the_app) = (at, false);
        }
    }

    /// The error is a fault of the code's; a refusal comes back as the errand's answer.
    pub fn ask(&mut self, id: u32, errand: Errand) -> Result<(), String> {
        if self.waiting.len() + self.asked.len() >= MOST_WAITING {
            return Err(format!(
                "More than {MOST_WAITING} calls are waiting at once, which is the limit. Await some first."
            ));
        }
        errand.validate()?;
        let permitted = self.permit(&errand).map(|()| errand);
        self.asked.push((id, permitted));
        Ok(())
    }

    fn permit(&mut self, errand: &Errand) -> Result<(), String> {
        let Errand::Effect { effect } = errand else { return self.world.permit(errand) };
        if !self.in_gesture {
            return Err(
                "Sharing, copying, opening an address and haptics work only while handling a gesture.".into(),
            );
        }
        let leaves_the_app = !matches!(effect, ShellEffect::Copy { .. } | ShellEffect::Haptic);
        if leaves_the_app && std::mem::replace(&mut self.has_left_the_app, true) {
            return Err("One gesture may share or open only one thing.".into());
        }
        self.world.permit(errand)
    }

    pub fn abort(&mut self, id: u32) {
        self.asked.retain(|(asked, _)| *asked != id);
        self.waiting.remove(&id);
    }

    pub fn start_asked(&mut self) {
        for (id, errand) in self.asked.drain(..) {
            let wanted = Arc::new(());
            let answer = Answerer {
                id,
                inbox: Arc::downgrade(&self.inbox),
                wanted: Arc::downgrade(&wanted),
                answer: Err("The call was dropped before it had an answer.".into()),
            };
            self.waiting.insert(id, Waiting { _wanted: wanted, by_gesture: self.in_gesture });
            match errand {
                Ok(errand) => self.world.start(errand, answer),
                Err(refusal) => answer.send(Err(refusal)),
            }
        }
    }

    /// The next answer that is still wanted. `now` is on the steady clock.
    pub fn take_answer(&mut self, now: i64) -> Option<(u32, Answer)> {
        loop {
            let (id, answer) = self.inbox.lock().answers.pop_front()?;
            if let Some(waiting) = self.waiting.remove(&id) {
                self.in_gesture = waiting.by_gesture && now - self.gesture_at <= GESTURE_MS;
                return Some((id, answer));
            }
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn on_answer(&self, wake: Box<dyn Fn() + Send>) {
        self.inbox.lock().wake = Some(wake);
    }
}

impl Errand {
    fn validate(&self) -> Result<(), String> {
        let within = |what: &str, text: &str, bytes: usize| match text.len() <= bytes {
            true => Ok(()),
            false => Err(format!("{what} is over {} KiB, which is the limit.", bytes >> 10)),
        };
        match self {
            Self::Fetch(Fetch { url, body, .. }) => within("The address", url, 16 << 10).and(within(
                "The body",
                body.as_deref().unwrap_or_default(),
                8 << 20,
            )),
            Self::Remind(Reminder { at, .. }) if jiff::Timestamp::from_millisecond(*at).is_err() => {
                Err("A reminder's `at` is past any calendar.".into())
            }
            Self::Remind(Reminder { id, title, body, .. }) => {
                [id, title, body].into_iter().try_for_each(|text| within("A reminder's text", text, 2 << 10))
            }
            Self::Ask { prompt, .. } => within("The prompt", prompt, 256 << 10),
            // Android passes these between processes, where a megabyte ends the app.
            Self::Effect { effect: ShellEffect::ShareText { text } | ShellEffect::Copy { text } } => {
                within("The text", text, 128 << 10)
            }
            Self::Effect { effect: ShellEffect::ShareFile { filename, content } } => {
                let is_plain = !filename.starts_with('.')
                    && !filename.contains(|letter: char| letter.is_control() || "/\\:".contains(letter));
                if !is_plain || !(1..=200).contains(&filename.len()) {
                    return Err("`filename` must be a plain name, such as \"export.csv\".".into());
                }
                within("The file", content, 8 << 20)
            }
            Self::Effect { effect: ShellEffect::OpenUrl { url } } => within("The address", url, 8 << 10),
            Self::Effect { effect: ShellEffect::Haptic } | Self::CancelReminder { .. } | Self::Locate => {
                Ok(())
            }
        }
    }
}
