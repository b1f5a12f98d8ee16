-- An app's data as it once was. `before_generation` is the generation that was about to change the app, if one was.
CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    app TEXT NOT NULL,
    taken_at INTEGER NOT NULL,
    reason TEXT NOT NULL,
    before_generation INTEGER,
    bytes INTEGER NOT NULL
) STRICT;

CREATE INDEX snapshots_by_app ON snapshots (app, id);

CREATE TABLE snapshot_data (
    snapshot INTEGER NOT NULL REFERENCES snapshots (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (snapshot, key)
) STRICT;

-- The local date of an app's last write, and the snapshot that its data still equals, if there is one.
CREATE TABLE app_data_states (
    app TEXT PRIMARY KEY,
    last_written_on TEXT,
    same_as_snapshot INTEGER REFERENCES snapshots (id) ON DELETE SET NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE reminders (
    app TEXT NOT NULL,
    id TEXT NOT NULL,
    schedule TEXT NOT NULL,
    PRIMARY KEY (app, id)
) STRICT, WITHOUT ROWID;
