export const sql = `
  -- AUTOINCREMENT, so that a late write for a deleted profile cannot land on a new one.
  CREATE TABLE profiles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 1,
    settings TEXT NOT NULL
  ) STRICT;

  CREATE TABLE devices (
    id         TEXT PRIMARY KEY,
    profile_id INTEGER NOT NULL DEFAULT 0 REFERENCES profiles (id) ON DELETE SET DEFAULT,
    name       TEXT,
    name_auto  TEXT,
    meta       TEXT NOT NULL DEFAULT '{}'
  ) STRICT;

  -- device_id is no foreign key: an event outlives its device.
  CREATE TABLE filter_events (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    filter_type TEXT NOT NULL,
    occurred_at INTEGER NOT NULL,
    device_id   TEXT,
    qname       TEXT NOT NULL
  ) STRICT;
  CREATE INDEX filter_events_by_type_and_time ON filter_events (filter_type, occurred_at);
`;
