export const sql = `
  CREATE TABLE mail_settings (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    preference   TEXT NOT NULL DEFAULT 'all',
    week_started INTEGER
  ) STRICT;
  INSERT INTO mail_settings (id) VALUES (1);

  CREATE TABLE mail_addresses (
    address   TEXT PRIMARY KEY COLLATE NOCASE,
    confirmed INTEGER NOT NULL DEFAULT 0,
    failed_at INTEGER,
    failure   TEXT
  ) STRICT;

  CREATE TABLE mail_links (
    token_hash TEXT PRIMARY KEY,
    address    TEXT NOT NULL COLLATE NOCASE REFERENCES mail_addresses (address) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
  ) STRICT;

  -- A confirmation has no text here: its link is made as it is sent, and only the hash is kept.
  CREATE TABLE mail_outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    address  TEXT NOT NULL COLLATE NOCASE REFERENCES mail_addresses (address) ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    subject  TEXT NOT NULL,
    text     TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at   INTEGER NOT NULL
  ) STRICT;

  -- What has happened and is waiting to be batched.
  CREATE TABLE mail_news (
    kind      TEXT NOT NULL,
    device_id TEXT NOT NULL,
    topic     TEXT NOT NULL,
    count     INTEGER NOT NULL DEFAULT 1,
    noted_at  INTEGER NOT NULL,
    ended_at  INTEGER,
    PRIMARY KEY (kind, device_id, topic)
  ) STRICT;

  CREATE TABLE mail_tallies (
    profile_id INTEGER PRIMARY KEY REFERENCES profiles (id) ON DELETE CASCADE,
    threats    INTEGER NOT NULL,
    others     INTEGER NOT NULL
  ) STRICT;

  -- The last day's sends, which limit the next ones.
  CREATE TABLE mail_sends (
    purpose TEXT NOT NULL,
    at      INTEGER NOT NULL
  ) STRICT;
`;
