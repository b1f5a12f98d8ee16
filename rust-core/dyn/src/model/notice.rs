//! A banner that tells of a revert, of crashes, of a limit or of the storage.

use serde::{Deserialize, Serialize};

use super::{Snapshot, Subject};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub kind: NoticeKind,
    pub message: String,
    /// The generation that failed.
    pub generation: u32,
    /// The generation that its offer leads to, if going back to one is all that it takes.
    pub revert_to: Option<u32>,
    /// The data of its apps from before that generation, which the person may want back.
    pub snapshots: Vec<Snapshot>,
    /// The apps that it is about, with the one that crashed first.
    #[serde(default)]
    pub apps: Vec<String>,
    /// It offers to undo the last change of that app.
    #[serde(default)]
    pub can_undo: bool,
    /// The generation with the app's newer version, if the older one crashes on the data.
    #[serde(default)]
    pub newer_version: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Reverted,
    /// An app keeps crashing, and is not reverted unasked.
    Crashing,
    /// The database is damaged, was set aside, or cannot be written. No app is at fault.
    Storage,
    /// An app's data has grown so that it will soon crash.
    NearLimit,
}

impl Notice {
    /// Its buttons in order, but for the one that dismisses it.
    pub fn offers(&self) -> Vec<Offer> {
        let offer = |label: &str, action| Offer { label: label.into(), action };
        let approve = |label: &str, subject| offer(label, OfferAction::Approve { subject });
        let restore = |Snapshot { app, id, .. }: &Snapshot| {
            let whose =
                if self.snapshots.len() > 1 { format!("the data of {app}") } else { "earlier data".into() };
            approve(&format!("Restore {whose}"), Subject::Restore { app: app.clone(), snapshot: *id })
        };
        let app = self.apps.first().cloned();
        let other_version = match (app.clone(), self.newer_version, self.revert_to) {
            (Some(_), Some(_), Some(generation)) => {
                Some(approve("Use the newer version", Subject::RevertTo { generation }))
            }
            (Some(app), Some(generation), None) => {
                Some(offer("Use the newer version", OfferAction::TakeBack { app, generation }))
            }
            (Some(app), None, _) => self.can_undo.then(|| approve("Undo the change", Subject::Undo { app })),
            (None, _, generation) => {
                generation.map(|generation| approve("Go back", Subject::RevertTo { generation }))
            }
        };
        let last = match matches!(self.kind, NoticeKind::Crashing | NoticeKind::NearLimit)
            || self.newer_version.is_some()
        {
            true => offer("Ask the agent to fix it", OfferAction::Repair { app }),
            false => offer("See what happened", OfferAction::ShowLog),
        };
        self.snapshots.iter().map(restore).chain(other_version).chain([last]).collect()
    }

    pub(crate) fn new(kind: NoticeKind, message: String, generation: u32) -> Self {
        let (snapshots, apps) = Default::default();
        Self {
            kind,
            message,
            generation,
            revert_to: None,
            snapshots,
            apps,
            can_undo: false,
            newer_version: None,
        }
    }
}

/// A button of a notice.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    pub action: OfferAction,
}

#[derive(Debug, Clone, PartialEq)]
pub enum OfferAction {
    Approve {
        subject: Subject,
    },
    /// Propose the app as it was in that generation, and show the proposal.
    TakeBack {
        app: String,
        generation: u32,
    },
    /// Ask the agent to fix that app's latest fault, or the log's.
    Repair {
        app: Option<String>,
    },
    ShowLog,
}
