//! The Core's tokio runtime, and the hop onto it from a shell's executor.

use std::sync::Arc;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::JoinHandle;

use crate::Core;
use crate::error::{GraftError, Result};

/// May be dropped anywhere, even inside one of its own tasks, which a plain `Runtime` may not.
pub(crate) struct OwnedRuntime(Option<Runtime>);

impl OwnedRuntime {
    pub fn start() -> Result<(Self, Handle)> {
        let runtime =
            (Builder::new_multi_thread().worker_threads(2).thread_name("graft-core").enable_all().build())
                .map_err(|error| {
                    GraftError::new("host", format!("Graft cannot start its threads: {error}"))
                })?;
        let handle = runtime.handle().clone();
        Ok((Self(Some(runtime)), handle))
    }
}

impl Drop for OwnedRuntime {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

impl Core {
    /// Does work that waits for the database or a sandbox, where it holds up no other task.
    pub(crate) async fn blocking<T: Send + 'static, E: Into<GraftError>>(
        self: &Arc<Self>,
        work: impl FnOnce(&Arc<Self>) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        let core = self.clone();
        joined(self.tasks.spawn_blocking(move || work(&core).map_err(Into::into))).await
    }
}

pub(crate) async fn joined<T>(task: JoinHandle<Result<T>>) -> Result<T> {
    task.await.unwrap_or_else(|failure| {
        Err(GraftError::new("internal", format!("Graft has a fault of its own: {failure}")))
    })
}
