//! An open app, as a shell holds it.

use std::sync::Arc;

use graft_dyn::{OpenApp, ScreenUpdate};
use graft_sandbox::widgets::{Aim, Gesture, ICON_FONT, Icon};
use tokio::sync::mpsc::unbounded_channel;

use crate::Graft;
use crate::error::{Result, ShellError};
use crate::subscription::{Subscription, deliver};
use crate::worker::joined;

#[uniffi::export(with_foreign)]
pub trait ScreenListener: Send + Sync {
    fn on_updates(&self, updates: Vec<ScreenUpdate>) -> Result<(), ShellError>;
}

/// Dropping it closes the app.
#[derive(uniffi::Object)]
pub struct AppSession {
    app: Arc<OpenApp>,
    tasks: tokio::runtime::Handle,
    _updates: Arc<Subscription>,
}

#[uniffi::export]
impl Graft {
    /// Opens an app at a screen, or at its first. The listener gets its whole tree, and from then on patches.
    pub async fn open_app(
        &self,
        app: String,
        screen: Option<String>,
        listener: Arc<dyn ScreenListener>,
    ) -> Result<Arc<AppSession>> {
        let (send, updates) = unbounded_channel();
        let open = move |core: &Arc<crate::Core>| {
            core.dyn_.open_app(&app, screen.as_deref(), move |update| _ = send.send(update))
        };
        let app = Arc::new(self.core.blocking(open).await?);
        let tasks = self.core.tasks.clone();
        let _updates =
            Subscription::spawn(&tasks, deliver(updates, move |updates| listener.on_updates(updates)));
        Ok(Arc::new(AppSession { app, tasks, _updates }))
    }
}

#[uniffi::export]
impl AppSession {
    /// Returns at once. What comes of it arrives as an update.
    pub fn perform(&self, gesture: Gesture) {
        self.app.perform(gesture);
    }

    /// Starts the app afresh, as after a crash. Its stored data stays.
    pub fn reload(&self) {
        self.app.reload();
    }

    /// Operates a control by its label, lets the screen settle, and gives its outline. A crashed app is reloaded first.
    pub async fn aim(&self, aim: Aim) -> Result<String> {
        let app = self.app.clone();
        joined(self.tasks.spawn_blocking(move || Ok(app.aim(aim)?))).await
    }

    /// The screen as text, a widget a line, once all earlier gestures are dealt with.
    pub async fn outline(&self) -> Result<String> {
        let app = self.app.clone();
        joined(self.tasks.spawn_blocking(move || Ok(app.outline()?))).await
    }
}

/// The TrueType font that every `Icon`'s glyph is drawn in.
#[uniffi::export]
pub fn icon_font() -> Vec<u8> {
    ICON_FONT.to_vec()
}

/// An icon by its Lucide name, for a shell's own screens.
#[uniffi::export]
pub fn icon_named(name: String) -> Icon {
    Icon::named(&name)
}
