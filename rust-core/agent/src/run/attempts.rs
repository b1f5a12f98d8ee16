//! Gets one reply from the model: streams its text, retries what may pass, and gives way to Stop.

use std::time::Duration;

use parking_lot::Mutex;

use super::{Run, RunEvent};
use crate::{ModelError, Reply, Request};

const ATTEMPTS: u32 = 4;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// `partial` is the text that the last attempt had streamed.
pub(super) enum Answer {
    Whole(Reply),
    Stopped { partial: String },
    Failed { partial: String, message: String },
}

impl Run<'_> {
    pub(super) async fn ask(&self, request: Request<'_>, first_retry_wait: Duration) -> Answer {
        let streamed = Mutex::new(String::new());
        let on_text = |text: &str| {
            streamed.lock().push_str(text);
            (self.on_event)(RunEvent::Text(text.to_owned()));
        };
        let mut attempt = 1;
        loop {
            let outcome = self.stop.run_until_cancelled(self.model.reply(request, &on_text)).await;
            let partial = std::mem::take(&mut *streamed.lock());
            let (reason, retry_after) = match outcome {
                None => return Answer::Stopped { partial },
                Some(Ok(reply)) => return Answer::Whole(reply),
                Some(Err(ModelError::Transient { message, retry_after })) => (message, retry_after),
                Some(Err(error @ (ModelError::ContextTooLong | ModelError::Final { .. }))) => {
                    return Answer::Failed { partial, message: error.to_string() };
                }
            };
            if attempt == ATTEMPTS {
                let message = format!("{reason} Graft tried {ATTEMPTS} times. Try again later.");
                return Answer::Failed { partial, message };
            }
            let wait = retry_after.unwrap_or(first_retry_wait * 2_u32.pow(attempt - 1)).min(LONGEST_WAIT);
            (self.on_event)(RunEvent::Retrying { wait, reason });
            if self.stop.run_until_cancelled(tokio::time::sleep(wait)).await.is_none() {
                return Answer::Stopped { partial: String::new() };
            }
            attempt += 1;
        }
    }
}
