//! A way to stop a call, for Swift, whose bindings do not pass on a task's cancellation.

use tokio_util::sync::CancellationToken;

#[derive(Default, uniffi::Object)]
pub struct Cancellation(pub(super) CancellationToken);

#[uniffi::export]
impl Cancellation {
    #[uniffi::constructor]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn cancel(&self) {
        self.0.cancel();
    }
}
