//! The stored conversations: listing, renaming, deleting and exporting them.

use graft_agent::Conversation;

use crate::error::{GraftError, Result};
use crate::{Graft, tools};

#[uniffi::export]
impl Graft {
    /// Newest first.
    pub async fn conversations(&self) -> Result<Vec<Conversation>> {
        self.core.blocking(|core| core.conversations.list()).await
    }

    pub async fn rename_conversation(&self, conversation: i64, title: String) -> Result<()> {
        self.core.blocking(move |core| core.conversations.rename(conversation, &title)).await
    }

    /// If it is the one on show, a new one takes its place.
    pub async fn delete_conversation(&self, conversation: i64) -> Result<()> {
        self.core
            .blocking(move |core| {
                let mut chat = core.chat.lock();
                core.conversations.delete(conversation)?;
                if chat.conversation == Some(conversation) {
                    core.show(&mut chat, None)?;
                }
                tools::forget_grants(core, conversation)?;
                Ok::<_, GraftError>(())
            })
            .await
    }

    /// As Markdown.
    pub async fn export_conversation(&self, conversation: i64) -> Result<String> {
        self.core.blocking(move |core| core.conversations.export_markdown(conversation)).await
    }
}
