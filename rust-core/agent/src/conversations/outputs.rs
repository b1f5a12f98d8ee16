//! The whole text of long tool results, kept with their conversation.

use rusqlite::OptionalExtension;

use super::Conversations;
use crate::AgentError;

impl Conversations {
    pub(crate) fn keep_output(&self, conversation: i64, text: &str) -> Result<i64, AgentError> {
        self.database.write(|db| {
            db.execute(
                "INSERT INTO tool_outputs (conversation, text) VALUES (?1, ?2)",
                (conversation, text),
            )?;
            Ok(db.last_insert_rowid())
        })
    }

    /// `None` for another conversation's too: what the person allowed there does not hold here.
    pub(crate) fn output(&self, conversation: i64, id: i64) -> Result<Option<String>, AgentError> {
        let select = "SELECT text FROM tool_outputs WHERE conversation = ?1 AND id = ?2";
        let text =
            self.database.read(|db| db.query_row(select, [conversation, id], |row| row.get::<_, String>(0)));
        Ok(text.optional()?)
    }
}
