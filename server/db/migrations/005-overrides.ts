export const sql = `
  -- A cancelled or replaced row stays until its time is up, so that a late retry cannot bring it back.
  CREATE TABLE overrides (
    position   INTEGER PRIMARY KEY AUTOINCREMENT,
    id         TEXT NOT NULL UNIQUE,
    profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    target     TEXT,
    created_at INTEGER NOT NULL,
    until      INTEGER NOT NULL,
    is_ended   INTEGER NOT NULL DEFAULT 0
  ) STRICT;
`;
