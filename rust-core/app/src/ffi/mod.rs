//! [`Graft`], the one object that a phone's shell holds: events and actions in, views out.

mod cancellation;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use graft_capabilities::Device;
use graft_widgets::{Gesture, Icon};

use self::cancellation::Cancellation;
use crate::core::options::BootOptions;
use crate::views::host::{Host, HostHandle};
use crate::views::updates::FRAME;
use crate::views::workspace::Workspace;
use crate::views::{Action, Background, DeviceInfo, Notification, Share, SharedFile, Update, while_closed};

/// Takes all that a shell shows.
#[uniffi::export(with_foreign)]
pub trait Listener: Send + Sync {
    /// Called on a thread of the Core's, at most once a frame. Apply the updates in order, and do not block.
    fn on_updates(&self, updates: Vec<Update>) -> Result<(), CallError>;
}

/// Why a call across the interface failed, in words for a log. What the person must know comes as a view.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum CallError {
    #[error("Graft has not started.")]
    NotBooted,
    #[error("{text}")]
    Failed { text: String },
}

impl From<uniffi::UnexpectedUniFFICallbackError> for CallError {
    fn from(error: uniffi::UnexpectedUniFFICallbackError) -> Self {
        Self::Failed { text: error.reason }
    }
}

fn failed(cause: impl ToString) -> CallError {
    CallError::Failed { text: cause.to_string() }
}

/// Holds the Core and all that its window shows, so a new window loses nothing. Keep one for the life of the process.
///
/// Its methods may be called at once and from any thread, and take effect in order. Only `set_active`, `leave` and
/// `shut_down` block.
#[derive(uniffi::Object)]
pub struct Graft(HostHandle);

#[uniffi::export]
impl Graft {
    /// Boots in the background. `scratch_dir` is for Graft alone, and all that is in it gets deleted.
    #[uniffi::constructor]
    pub fn new(
        options: BootOptions,
        scratch_dir: String,
        device: Arc<dyn Device>,
        listener: Arc<dyn Listener>,
    ) -> Result<Arc<Self>, CallError> {
        let (outbox, updates) = channel();
        let delivery = thread::Builder::new().name("graft-updates".into());
        delivery.spawn(move || deliver(&updates, &*listener)).map_err(failed)?;
        let host = Host::start(options, PathBuf::from(scratch_dir), device, outbox).map_err(failed)?;
        Ok(Arc::new(Self(host)))
    }

    /// Does what a control of a view stands for. An action of a view that has gone does nothing.
    pub fn send(&self, action: Action) {
        self.0.send(&action, String::new());
    }

    /// The text of a field has changed. `on_edit` is that field's.
    pub fn edit(&self, on_edit: Action, text: String) {
        self.0.send(&on_edit, text);
    }

    /// The person has operated a widget of the app on that screen.
    pub fn perform(&self, screen: u32, gesture: Gesture) {
        if let Some(app) = self.0.shown().and_then(|workspace| workspace.app_screen(screen)) {
            app.perform(gesture);
        }
    }

    /// The bytes of an `Image`, or of an image in `Markdown`, of the app on that screen. Decode it at a bounded size.
    pub async fn image(
        &self,
        screen: u32,
        src: String,
        cancellation: Option<Arc<Cancellation>>,
    ) -> Result<Vec<u8>, CallError> {
        let workspace = self.0.shown().ok_or(CallError::NotBooted)?;
        let app = workspace.drawn_app(screen).ok_or_else(|| failed("The app is closed."))?;
        let unwanted = cancellation.map(|cancellation| cancellation.0.clone()).unwrap_or_default();
        app.image(&workspace.core, src, unwanted).await.map_err(failed)
    }

    /// Graft has gone from no visible window to one. A second call before `leave`, as on rotation, does nothing.
    pub fn launch(&self) {
        self.0.post(Host::launch);
    }

    /// A window with that `awaited_frame` has been drawn.
    pub fn first_frame(&self, frame: u32) {
        self.0.post(move |host| host.first_frame(frame));
    }

    /// Graft has stopped or resumed taking input, as it does in iOS's app switcher. The first blocks until it is written,
    /// since the process may end next.
    pub fn set_active(&self, active: bool) {
        match active {
            true => self.0.post(|host| host.set_active(true)),
            false => self.0.wait_for(|host| host.set_active(false)),
        }
    }

    /// The last window is no longer visible. It blocks until that is written, since the process may end next.
    pub fn leave(&self) {
        self.0.wait_for(Host::leave);
    }

    /// Call it at the start, at each launch, and when the system says that something in it has changed.
    pub fn set_device_info(&self, info: DeviceInfo) {
        // A request that the shell is answering just now must already see it.
        if let Some(workspace) = self.0.shown() {
            workspace.ui.change(|state| state.device = info.clone());
        }
        self.0.post(move |host| host.set_device_info(info));
    }

    /// Shows one of the person's apps by its folder's name, as a shortcut or a notification asks. Call it after `launch`.
    pub fn open_app(&self, name: String) {
        self.0.post(move |host| host.open_app(&name));
    }

    /// Shows the chat, as a notification of Graft's own asks. Call it after `launch`.
    pub fn open_chat(&self) {
        self.0.post(Host::open_chat);
    }

    /// Asks where something that was shared with Graft should go. Call it after `launch`.
    pub fn receive(&self, text: String, files: Vec<SharedFile>) {
        let share = Share::new(text, files);
        self.0.post(move |host| host.receive(share));
    }

    pub fn restart_in_safe_mode(&self) {
        self.0.post(Host::restart_in_safe_mode);
    }

    /// Stops the agent, if it is at work.
    pub fn stop_run(&self) {
        self.0.post(Host::stop_run);
    }

    /// Shows a passing message that only this system has cause for.
    pub fn say(&self, text: String) {
        self.0.post(move |host| host.say(text));
    }

    /// Gives the reminders to show now, each once. It opens no launch, and runs no Dyn code.
    pub async fn take_due_reminders(&self) -> Result<Vec<Notification>, CallError> {
        self.own().await?.core.blocking(|core| Notification::take_due(core)).await.map_err(failed)
    }

    /// What `Update::Background` would say now, for a process that may end before that arrives.
    pub async fn background(&self) -> Result<Background, CallError> {
        self.own().await?.background().await.map_err(failed)
    }

    /// Runs the jobs that are due, and draws the widgets again. It opens no launch. Ask for `background` afterwards.
    ///
    /// A job that is cancelled, or whose call is dropped, runs again at the next wake.
    pub async fn wake(&self, cancellation: Option<Arc<Cancellation>>) -> Result<(), CallError> {
        let (own, unwanted) = (self.own().await?, cancellation.map(|it| it.0.clone()).unwrap_or_default());
        let _if_dropped = unwanted.clone().drop_guard();
        own.core.tasks.run(while_closed::wake(own.clone(), unwanted)).await.map_err(failed)
    }

    /// Does what a button of a reminder or of a widget stands for. It opens no launch. Ask for `background` afterwards.
    pub async fn press(&self, press: String) -> Result<(), CallError> {
        let own = self.own().await?;
        own.core.tasks.run(while_closed::press(own.clone(), press)).await.map_err(failed)
    }

    /// Calls a Dyn or core tool as the agent would, with JSON in and out. The shells' tests stage their apps with it.
    pub async fn call_tool(&self, name: String, arguments: String) -> Result<String, CallError> {
        let workspace = self.own().await?;
        workspace.core.ready().await.map_err(failed)?;
        workspace.core.tools.call_tool(name, arguments).await.map_err(failed)
    }

    /// Lets go of the Core without leaving, as the death of the process would.
    pub fn shut_down(&self) {
        self.0.wait_for(Host::shut_down);
    }
}

impl Graft {
    /// The person's own workspace, once the boot has ended.
    async fn own(&self) -> Result<Arc<Workspace>, CallError> {
        let (reply, own) = tokio::sync::oneshot::channel();
        self.0.post(move |host| _ = reply.send(host.own()));
        own.await.ok().flatten().ok_or(CallError::NotBooted)
    }
}

impl Drop for Graft {
    fn drop(&mut self) {
        self.0.post(Host::shut_down);
    }
}

/// Hands over all that has arrived since the last frame. A callback into Kotlin attaches a thread each time, so many
/// small ones would stutter.
fn deliver(updates: &Receiver<Update>, listener: &dyn Listener) {
    while let Ok(first) = updates.recv() {
        if let Err(error) = listener.on_updates([first].into_iter().chain(updates.try_iter()).collect()) {
            tracing::error!(%error, "the listener failed");
        }
        thread::sleep(FRAME);
    }
}

/// The TrueType font that every `Icon`'s glyph is drawn in.
#[uniffi::export]
pub fn icon_font() -> Vec<u8> {
    graft_widgets::icon_font()
}

/// An icon by its Lucide name, for what a shell draws of its own accord.
#[uniffi::export]
pub fn icon_named(name: String) -> Icon {
    Icon::named(&name)
}
