-- From format 2 to format 3.
PRAGMA user_version = 3;

-- What a round's review found. All are NULL until it has been judged, and for a round that was given up.
ALTER TABLE rounds ADD COLUMN lost INTEGER;       -- against perfect play, in thousandths of a guess
ALTER TABLE rounds ADD COLUMN estimated INTEGER;  -- 1 if perfect play was not proven
ALTER TABLE rounds ADD COLUMN mistake TEXT;       -- such as too-few-kept; NULL if it was well played

-- A duel's result may now also be unfinished. Such a duel is over, and is never taken up again.
ALTER TABLE duels ADD COLUMN unfinished TEXT;     -- why: no-score, no-reveal, link-lost or left-unchecked
ALTER TABLE duels ADD COLUMN utc_offset INTEGER;  -- seconds, as for a round; NULL from format 2

ALTER TABLE puzzles ADD COLUMN second_try INTEGER NOT NULL DEFAULT 0;  -- its answer was seen before
ALTER TABLE puzzles ADD COLUMN utc_offset INTEGER;                     -- as for a duel
