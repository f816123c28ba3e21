-- From format 1 to format 2. A new file goes through both.
PRAGMA user_version = 2;

-- Notes may now also hold i7>0 (more than 0 copies of 7: it is in) and m7=1 (at most one 7).
ALTER TABLE rounds ADD COLUMN grade INTEGER;  -- 0 to 100, once the round has been judged
ALTER TABLE rounds ADD COLUMN secret TEXT;    -- one that a person chose; the seed is then 0

CREATE TABLE puzzles (
    number      INTEGER PRIMARY KEY,
    ticket      INTEGER NOT NULL UNIQUE,
    origin      TEXT NOT NULL,     -- easy, medium, hard, random or own
    rules       TEXT NOT NULL,
    clues       TEXT NOT NULL,     -- such as 682=1A0B, with spaces between
    answer      TEXT,              -- once it is over: the code that was found, or shown
    solved      INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    notes       TEXT NOT NULL,
    elapsed_ms  INTEGER NOT NULL,
    started     INTEGER NOT NULL,  -- Unix seconds
    touched     INTEGER NOT NULL   -- highest for the unfinished game saved last, of any kind
) STRICT;

CREATE TABLE lessons (
    name    TEXT PRIMARY KEY,
    solved  INTEGER NOT NULL       -- tasks; 3 finish a lesson
) STRICT, WITHOUT ROWID;

-- "Own" is the player at this keyboard or, against a friend, the first of the two.
CREATE TABLE duels (
    number        INTEGER PRIMARY KEY,
    ticket        INTEGER NOT NULL UNIQUE,
    opponent      TEXT NOT NULL,     -- easy, medium, perfect, friend or network
    result        TEXT,              -- once it is over: won, draw or lost
    rules         TEXT NOT NULL,
    guess_limit   TEXT NOT NULL,
    hard          INTEGER NOT NULL,
    seed          INTEGER NOT NULL,  -- for the computer's play, and for secrets that are drawn
    own_starts    INTEGER NOT NULL,
    own_secret    TEXT,
    rival_secret  TEXT,              -- NULL if it was never shown
    own_clues     TEXT NOT NULL,
    rival_clues   TEXT NOT NULL,
    own_notes     TEXT NOT NULL,
    rival_notes   TEXT NOT NULL,
    own_forfeit   INTEGER,           -- 1 if own gave up, 0 if the rival did or broke the rules
    earlier_won   INTEGER NOT NULL,  -- the tally before this duel
    earlier_drawn INTEGER NOT NULL,
    earlier_lost  INTEGER NOT NULL,
    started       INTEGER NOT NULL,
    touched       INTEGER NOT NULL
) STRICT;

CREATE INDEX unfinished_duels ON duels (touched) WHERE result IS NULL;
CREATE INDEX unfinished_puzzles ON puzzles (touched) WHERE answer IS NULL;
