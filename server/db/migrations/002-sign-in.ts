// Times are milliseconds since the epoch. A token that a browser holds is stored only as its hash.
export const sql = `
CREATE TABLE auth_values (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
  id TEXT PRIMARY KEY,
  email TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL
) STRICT;

CREATE TABLE invites (
  token_hash TEXT PRIMARY KEY,
  first_run INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  xsrf_token TEXT NOT NULL,
  provider TEXT NOT NULL,
  subject TEXT NOT NULL,
  verified_email TEXT,
  expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE login_attempts (
  state TEXT PRIMARY KEY,
  browser_hash TEXT NOT NULL,
  code_verifier TEXT NOT NULL,
  nonce TEXT NOT NULL,
  started_at INTEGER NOT NULL
) STRICT;

CREATE TABLE oidc_records (
  model TEXT NOT NULL,
  id TEXT NOT NULL,
  payload TEXT NOT NULL,
  expires_at INTEGER NOT NULL,
  PRIMARY KEY (model, id)
) STRICT;
`;
