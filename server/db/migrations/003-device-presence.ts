export const sql = `
  ALTER TABLE devices ADD COLUMN last_seen INTEGER;

  -- Kept here because the system's neighbour table forgets a device that is asleep.
  CREATE TABLE device_addresses (
    address   TEXT PRIMARY KEY,
    device_id TEXT NOT NULL REFERENCES devices (id) ON DELETE CASCADE ON UPDATE CASCADE,
    seen_at   INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX device_addresses_by_device ON device_addresses (device_id, seen_at);
`;
