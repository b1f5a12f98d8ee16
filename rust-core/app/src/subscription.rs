//! Delivery of updates to a shell's listener: in order, and at most once a frame.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::AbortHandle;

use crate::error::ShellError;

/// A callback into Kotlin attaches a thread each time, so many small ones would stutter.
pub(crate) const FRAME: Duration = Duration::from_millis(16);

/// Dropping it ends the subscription.
#[derive(uniffi::Object)]
pub struct Subscription(AbortHandle);

impl Subscription {
    pub(crate) fn spawn(
        tasks: &tokio::runtime::Handle,
        delivery: impl Future<Output = ()> + Send + 'static,
    ) -> Arc<Self> {
        Arc::new(Self(tasks.spawn(delivery).abort_handle()))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Hands over all that has arrived since the last frame.
pub(crate) async fn deliver<T>(
    mut updates: UnboundedReceiver<T>,
    listener: impl Fn(Vec<T>) -> Result<(), ShellError>,
) {
    let mut batch = Vec::new();
    while updates.recv_many(&mut batch, usize::MAX).await > 0 {
        note_failure(listener(std::mem::take(&mut batch)));
        tokio::time::sleep(FRAME).await;
    }
}

pub(crate) fn note_failure(delivered: Result<(), ShellError>) {
    if let Err(error) = delivered {
        tracing::error!(%error, "a listener failed");
    }
}
