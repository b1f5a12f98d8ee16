//! Conversations and their messages in the database.

use std::sync::Arc;

use graft_database::Database;
use graft_database::documents::Json;
use rusqlite::{Connection, Row};
use serde::Serialize;

use crate::{AgentError, Message};

const TITLE_LETTERS: usize = 60;
const UNTITLED: &str = "New conversation";
const INTERRUPTED: &str = "Graft was closed while the agent was working. Send a message to continue.";
const UNREADABLE: &str = "This version of Graft cannot read this message.";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, uniffi::Record)]
pub struct Conversation {
    pub id: i64,
    pub title: String,
    pub updated_at: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct StoredMessage {
    pub id: i64,
    pub created_at: i64,
    pub message: Message,
}

#[derive(Clone)]
pub struct Conversations {
    database: Database,
    now: Arc<dyn Fn() -> i64 + Send + Sync>,
}

impl Conversations {
    /// Call it once in a process: it marks every unfinished run as interrupted. `now` is in milliseconds.
    pub fn open(database: Database, now: Arc<dyn Fn() -> i64 + Send + Sync>) -> Result<Self, AgentError> {
        let problem = Json(Message::Problem { text: INTERRUPTED.to_owned() });
        let time = now();
        database.write(|db| {
            db.execute(
                "INSERT INTO messages (conversation, created_at, body)
                 SELECT id, ?1, ?2 FROM conversations WHERE running",
                (time, &problem),
            )?;
            db.execute("UPDATE conversations SET running = 0 WHERE running", ())
        })?;
        Ok(Self { database, now })
    }

    /// Its title will come from its first user message.
    pub fn create(&self) -> Result<i64, AgentError> {
        let time = (self.now)();
        self.database.write(|db| {
            db.execute("INSERT INTO conversations (title, updated_at) VALUES ('', ?1)", [time])?;
            Ok(db.last_insert_rowid())
        })
    }

    /// Newest first.
    pub fn list(&self) -> Result<Vec<Conversation>, AgentError> {
        self.database.read(|db| {
            let mut select = db.prepare_cached(
                "SELECT id, coalesce(nullif(title, ''), ?1), updated_at FROM conversations
                 ORDER BY updated_at DESC, id DESC",
            )?;
            let rows = select.query_map([UNTITLED], |row| {
                Ok(Conversation { id: row.get(0)?, title: row.get(1)?, updated_at: row.get(2)? })
            })?;
            Ok(rows.collect::<rusqlite::Result<Vec<_>>>()?)
        })
    }

    pub fn append(&self, conversation: i64, message: Message) -> Result<StoredMessage, AgentError> {
        let created_at = (self.now)();
        self.database.write(|db| {
            require(db, conversation)?;
            db.prepare_cached(
                "UPDATE conversations SET updated_at = ?2, title = coalesce(nullif(title, ''), ?3) WHERE id = ?1",
            )?
            .execute((conversation, created_at, title_from(&message)))?;
            db.prepare_cached("INSERT INTO messages (conversation, created_at, body) VALUES (?1, ?2, ?3)")?
                .execute((conversation, created_at, Json(&message)))?;
            Ok(StoredMessage { id: db.last_insert_rowid(), created_at, message })
        })
    }

    /// The last `limit` messages before the one with the id `before`, oldest first.
    pub fn page(
        &self,
        conversation: i64,
        before: Option<i64>,
        limit: u32,
    ) -> Result<Vec<StoredMessage>, AgentError> {
        self.database.read(|db| {
            require(db, conversation)?;
            let mut select = db.prepare_cached(
                "SELECT id, created_at, body FROM messages WHERE conversation = ?1 AND id < ?2
                 ORDER BY id DESC LIMIT ?3",
            )?;
            let rows = select.query_map((conversation, before.unwrap_or(i64::MAX), limit), stored_message)?;
            let mut page = rows.collect::<rusqlite::Result<Vec<_>>>()?;
            page.reverse();
            Ok(page)
        })
    }

    pub(crate) fn transcript(&self, conversation: i64) -> Result<Vec<Message>, AgentError> {
        Ok(self.page(conversation, None, u32::MAX)?.into_iter().map(|stored| stored.message).collect())
    }

    pub(crate) fn set_running(&self, conversation: i64, running: bool) -> Result<(), AgentError> {
        self.database.write(|db| {
            require(db, conversation)?;
            db.execute("UPDATE conversations SET running = ?2 WHERE id = ?1", (conversation, running))?;
            Ok(())
        })
    }
}

fn require(db: &Connection, conversation: i64) -> Result<(), AgentError> {
    let exists = db.prepare_cached("SELECT 1 FROM conversations WHERE id = ?1")?.exists([conversation])?;
    if exists { Ok(()) } else { Err(AgentError::NotFound(conversation)) }
}

fn stored_message(row: &Row<'_>) -> rusqlite::Result<StoredMessage> {
    // A newer Core may have written a kind that this one lacks. That must not cost the whole conversation.
    let message = match row.get::<_, Json<Message>>(2) {
        Ok(Json(message)) => message,
        Err(_) => Message::Problem { text: UNREADABLE.to_owned() },
    };
    Ok(StoredMessage { id: row.get(0)?, created_at: row.get(1)?, message })
}

/// Empty for a message that gives no title.
fn title_from(message: &Message) -> String {
    let Message::User { text } = message else { return String::new() };
    let line = text.split_whitespace().take(TITLE_LETTERS).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(TITLE_LETTERS) {
        Some((end, _)) => format!("{}…", line[..end].trim_end()),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicI64, Ordering};

    use super::*;

    fn open_in(folder: &tempfile::TempDir) -> Conversations {
        let clock = AtomicI64::new(1);
        let now = Arc::new(move || clock.fetch_add(1, Ordering::Relaxed));
        Conversations::open(Database::open(folder.path()).unwrap(), now).unwrap()
    }

    fn user(text: &str) -> Message {
        Message::User { text: text.to_owned() }
    }

    #[test]
    fn conversations_are_titled_by_their_first_user_message_and_listed_newest_first() {
        let folder = tempfile::tempdir().unwrap();
        let conversations = open_in(&folder);
        let [first, second, _] = [(); 3].map(|()| conversations.create().unwrap());
        conversations.append(second, user(&"é".repeat(61))).unwrap();
        conversations.append(first, Message::News { text: "Approved".into() }).unwrap();
        conversations.append(first, user(" Make a\ntimer ")).unwrap();
        conversations.append(first, user("In red")).unwrap();

        let titles: Vec<_> = conversations.list().unwrap().into_iter().map(|listed| listed.title).collect();
        assert_eq!(titles, ["Make a timer".to_owned(), format!("{}…", "é".repeat(60)), UNTITLED.to_owned()]);
    }

    #[test]
    fn pages_go_back_in_time_and_each_reads_forwards() {
        let folder = tempfile::tempdir().unwrap();
        let conversations = open_in(&folder);
        let id = conversations.create().unwrap();
        let stored = ["1", "2", "3"].map(|text| conversations.append(id, user(text)).unwrap());
        assert_eq!(conversations.page(id, None, 2).unwrap(), stored[1..].to_vec());
        assert_eq!(conversations.page(id, Some(stored[1].id), 2).unwrap(), stored[..1].to_vec());
    }

    #[test]
    fn an_unknown_conversation_is_not_found() {
        let folder = tempfile::tempdir().unwrap();
        let conversations = open_in(&folder);
        assert_eq!(conversations.append(7, user("Hi")).unwrap_err().code(), "not_found");
        assert_eq!(conversations.page(7, None, 1).unwrap_err().code(), "not_found");
    }

    #[test]
    fn a_run_that_a_dead_process_left_is_marked_once() {
        let folder = tempfile::tempdir().unwrap();
        let dying = open_in(&folder);
        let [running, idle] = [(); 2].map(|()| dying.create().unwrap());
        dying.set_running(running, true).unwrap();
        drop(dying);
        drop(open_in(&folder));

        let conversations = open_in(&folder);
        assert_eq!(
            conversations.transcript(running).unwrap(),
            [Message::Problem { text: INTERRUPTED.into() }]
        );
        assert!(conversations.transcript(idle).unwrap().is_empty());
    }

    #[test]
    fn a_message_from_a_newer_core_does_not_hide_the_others() {
        let folder = tempfile::tempdir().unwrap();
        let conversations = open_in(&folder);
        let id = conversations.create().unwrap();
        let insert = r#"INSERT INTO messages VALUES (NULL, ?1, 0, '{"kind": "hologram"}')"#;
        conversations.database.write(|db| db.execute(insert, [id])).unwrap();
        conversations.append(id, user("Hi")).unwrap();
        let expected = [Message::Problem { text: UNREADABLE.into() }, user("Hi")];
        assert_eq!(conversations.transcript(id).unwrap(), expected);
    }
}
