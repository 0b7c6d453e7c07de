-- Spectators who have joined in. Nothing here is in a game's log.
CREATE TABLE fans (
    game        TEXT NOT NULL REFERENCES games,
    device_hash TEXT NOT NULL,
    fan         TEXT NOT NULL, -- JSON
    PRIMARY KEY (game, device_hash)
) STRICT, WITHOUT ROWID;

-- What they have written or photographed. A number is never reused, since a photo's address holds it.
CREATE TABLE offerings (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    game     TEXT NOT NULL REFERENCES games,
    offering TEXT NOT NULL, -- JSON
    photo    BLOB
) STRICT;

CREATE INDEX offerings_of_a_game ON offerings (game);
