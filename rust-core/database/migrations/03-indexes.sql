-- The indexes of large collections. They are made from `app_data`, and so are in no snapshot, backup or rescue.
CREATE TABLE indexes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    app TEXT NOT NULL,
    shape TEXT NOT NULL,
    -- The version of Graft that made it. Another may sort text differently.
    maker TEXT NOT NULL,
    is_stale INTEGER NOT NULL DEFAULT 0,
    UNIQUE (app, shape)
) STRICT;

CREATE TABLE index_entries (
    index_id INTEGER NOT NULL REFERENCES indexes ON DELETE CASCADE,
    key BLOB NOT NULL,
    id TEXT NOT NULL,
    carried TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (index_id, key)
) STRICT, WITHOUT ROWID;

-- So that counting a group does not read it.
CREATE TABLE index_groups (
    index_id INTEGER NOT NULL REFERENCES indexes ON DELETE CASCADE,
    key BLOB NOT NULL,
    entries INTEGER NOT NULL,
    PRIMARY KEY (index_id, key)
) STRICT, WITHOUT ROWID;

-- Whoever writes the data and does not keep the indexes, such as a restore or an older Core, leaves them stale.
CREATE TRIGGER indexes_after_insert AFTER INSERT ON app_data BEGIN
    UPDATE indexes SET is_stale = 1 WHERE app = new.app AND NOT is_stale;
END;

CREATE TRIGGER indexes_after_update AFTER UPDATE ON app_data BEGIN
    UPDATE indexes SET is_stale = 1 WHERE app = new.app AND NOT is_stale;
END;

CREATE TRIGGER indexes_after_delete AFTER DELETE ON app_data BEGIN
    UPDATE indexes SET is_stale = 1 WHERE app = old.app AND NOT is_stale;
END;
