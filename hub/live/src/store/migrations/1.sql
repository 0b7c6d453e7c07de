CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    ruleset TEXT NOT NULL,
    title   TEXT NOT NULL,
    private INTEGER NOT NULL,
    created TEXT NOT NULL,
    opening TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE entries (
    game  TEXT NOT NULL REFERENCES games,
    seq   INTEGER NOT NULL,
    entry TEXT NOT NULL, -- JSON, exactly as in an export
    PRIMARY KEY (game, seq)
) STRICT;

-- A number is never reused, since the log names devices by it.
CREATE TABLE passes (
    number      INTEGER PRIMARY KEY AUTOINCREMENT,
    game        TEXT REFERENCES games, -- null for an organiser
    role        TEXT NOT NULL,
    seat        TEXT,
    code        TEXT NOT NULL UNIQUE,
    device_hash TEXT, -- null until the code is used
    token_hash  TEXT UNIQUE,
    revoked     INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The first answer to each Idempotency-Key.
CREATE TABLE answers (
    game        TEXT NOT NULL, -- empty for the making of a game
    pass        INTEGER NOT NULL, -- 0 for the organiser's token file
    key         TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    answer      TEXT NOT NULL, -- JSON
    PRIMARY KEY (game, pass, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT;
