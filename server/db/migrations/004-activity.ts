export const sql = `
  -- A row counts one day's repeats, so that a television that retries all day cannot crowd out the rest.
  -- match and alias are '' when absent, since NULLs would never be equal in the key.
  CREATE TABLE activity (
    profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    site       TEXT NOT NULL,
    name       TEXT NOT NULL,
    device_id  TEXT NOT NULL,
    reason     TEXT NOT NULL,
    match      TEXT NOT NULL,
    alias      TEXT NOT NULL,
    day        INTEGER NOT NULL,
    count      INTEGER NOT NULL,
    first_at   INTEGER NOT NULL,
    last_at    INTEGER NOT NULL,
    UNIQUE (profile_id, site, name, device_id, reason, match, alias, day)
  ) STRICT;
  CREATE INDEX activity_by_time ON activity (last_at);

  CREATE TABLE activity_settings (recording INTEGER NOT NULL) STRICT;
  INSERT INTO activity_settings VALUES (1);
`;
