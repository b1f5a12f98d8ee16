//! What a shell must keep up while no window shows: the alarm for reminders, and the agent's run.

use graft_capabilities::{Reminder, Repeat};
use graft_dyn::AppReminder;

use crate::core::Core;
use crate::error::Result;

/// It is about the person's own Core, during the tour too.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Background {
    /// The agent is at work, so keep the process alive.
    pub is_working: bool,
    /// When to call `Graft::take_due_reminders` next, in milliseconds since 1970. Keep one alarm set for it.
    pub next_reminder: Option<i64>,
    /// Soonest first, for a system that must be told of each beforehand.
    pub upcoming: Vec<Notification>,
}

/// An app's reminder.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
#[uniffi(name = "ReminderNotification")]
pub struct Notification {
    /// Its folder's name, for `Graft::open_app`.
    pub app: String,
    pub app_title: String,
    /// Unique within its app.
    pub id: String,
    pub title: String,
    pub body: String,
    /// Its next time, in milliseconds since 1970.
    pub at: i64,
    pub repeat: Option<NotificationRepeat>,
}

#[derive(Debug, Clone, Copy, PartialEq, uniffi::Enum)]
pub enum NotificationRepeat {
    Daily,
    Weekly,
}

impl Background {
    pub(crate) fn read(core: &Core) -> Result<Self> {
        let (next_reminder, upcoming) = (core.dyn_.reminders.next_due()?, core.dyn_.reminders.upcoming()?);
        Ok(Self {
            is_working: core.chat.is_running(),
            next_reminder,
            upcoming: Notification::of(core, upcoming),
        })
    }
}

impl Notification {
    pub(crate) fn take_due(core: &Core) -> Result<Vec<Self>> {
        Ok(Self::of(core, core.dyn_.reminders.take_due()?))
    }

    fn of(core: &Core, reminders: Vec<AppReminder>) -> Vec<Self> {
        let notification = |AppReminder { app, reminder: Reminder { id, title, body, at, repeat, .. } }| {
            let repeat = repeat.map(|repeat| match repeat {
                Repeat::Daily => NotificationRepeat::Daily,
                Repeat::Weekly => NotificationRepeat::Weekly,
            });
            Self { app_title: core.dyn_.registry.title(&app), app, id, title, body, at, repeat }
        };
        reminders.into_iter().map(notification).collect()
    }
}
