-- From format 1 to format 2. A new file goes through both.
PRAGMA user_version = 2;

-- Notes may now also hold i7>0 (more than 0 copies of 7: it is in) and m7=1 (at most one 7).
ALTER TABLE rounds ADD COLUMN grade INTEGER;  -- 0 to 100, once the round has been judged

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

CREATE INDEX unfinished_puzzles ON puzzles (touched) WHERE answer IS NULL;
