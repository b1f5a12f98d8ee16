-- Set when a run was cut short with work left, and cleared when the next one starts.
ALTER TABLE conversations ADD COLUMN interrupted INTEGER NOT NULL DEFAULT 0;

-- What the person sent during a run. A row becomes a message when the run takes it.
CREATE TABLE queued_messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
    is_follow_up INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

-- The whole of each tool result that was too long to give to the model at once.
CREATE TABLE tool_outputs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX tool_outputs_by_conversation ON tool_outputs (conversation);

-- One request to a model, in dollars or else in tokens. It outlives its conversation, so that the cap holds.
CREATE TABLE spending (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    conversation INTEGER REFERENCES conversations (id) ON DELETE SET NULL,
    model TEXT NOT NULL,
    dollars REAL NOT NULL,
    tokens INTEGER NOT NULL
) STRICT;

CREATE INDEX spending_by_day ON spending (day);
CREATE INDEX spending_by_conversation ON spending (conversation);
