-- Format 1. A released format never changes: a new one is a migration from it.
PRAGMA application_id = 0x42554c4c;
PRAGMA user_version = 1;

CREATE TABLE rounds (
    number       INTEGER PRIMARY KEY,  -- in the order in which rounds began
    ticket       INTEGER UNIQUE,       -- random; names an ordinary round
    daily        TEXT UNIQUE,          -- YYYY-MM-DD; names a daily
    on_the_day   INTEGER NOT NULL,     -- a daily begun on its own date
    rules        TEXT NOT NULL,        -- such as "4 0-9" or "5 0-9 repeats no-leading-zero"
    status       TEXT NOT NULL,        -- playing, won, lost or given up
    guess_count  INTEGER NOT NULL,
    assisted     INTEGER NOT NULL,
    started      INTEGER NOT NULL,     -- Unix seconds
    utc_offset   INTEGER NOT NULL,     -- seconds, where the player was then
    guess_limit  TEXT NOT NULL,        -- standard, none or a number
    hard         INTEGER NOT NULL,
    seed         INTEGER NOT NULL,     -- its 64 bits, read as signed
    guesses      TEXT NOT NULL,        -- with spaces between
    notes        TEXT NOT NULL,        -- marks such as x7@0 (7 ruled out at the first place) and s4@2 (sure)
    elapsed_ms   INTEGER NOT NULL,
    touched      INTEGER NOT NULL,     -- highest for the unfinished round saved last
    CHECK ((ticket IS NULL) <> (daily IS NULL))
) STRICT;

CREATE INDEX unfinished ON rounds (touched) WHERE status = 'playing';

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
