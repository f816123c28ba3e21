-- From format 4 to format 5.
PRAGMA user_version = 5;

-- The guesses that the round's verdict marks, such as 2:told-nothing:1000 (the row from 0, the kind,
-- and the thousandths lost), with spaces between. While it is NULL, the round is yet to be judged.
-- `mistake` is now the habit that cost most. A round that was given up is judged too, but not graded.
ALTER TABLE rounds ADD COLUMN mistakes TEXT;

-- A round keeps its figures if they were proven, and too small for any habit to be named.
UPDATE OR IGNORE rounds SET mistakes = ''
WHERE lost < 250 AND NOT estimated AND mistake IS NULL AND guess_limit IN ('standard', 'none')
    -- A value of the wrong type would fail the whole migration, so its row is left as it is.
    AND 'blob' NOT IN (typeof(daily), typeof(rules), typeof(status), typeof(guesses),
        typeof(notes), typeof(secret))
    AND '' = replace(replace(concat(typeof(ticket), typeof(on_the_day), typeof(guess_count),
        typeof(assisted), typeof(started), typeof(utc_offset), typeof(hard), typeof(seed),
        typeof(elapsed_ms), typeof(touched), typeof(grade), typeof(lost), typeof(estimated)),
        'integer', ''), 'null', '');

-- 1 if another game showed the secret before this one ended, so that it does not count. A puzzle's
-- `second_try` says the same. NULL is 0.
ALTER TABLE duels ADD COLUMN secret_seen INTEGER;
ALTER TABLE rounds ADD COLUMN secret_seen INTEGER;
CREATE INDEX seeds ON rounds (seed);

-- The menu shows the player's averages, and must not wait for every round to be read.
CREATE INDEX unaided_wins ON rounds (rules, length(guesses))
WHERE status = 'won' AND NOT assisted AND secret IS NULL AND secret_seen IS NOT 1;

-- In any column of notes, the marks after the word "trial" are in pencil.

-- The latest game that is being played elsewhere, until it is solved. It counts nowhere.
CREATE TABLE helper (
    number       INTEGER PRIMARY KEY,  -- always 1
    ticket       INTEGER NOT NULL,
    rules        TEXT NOT NULL,
    guess_limit  TEXT NOT NULL,
    hard         INTEGER NOT NULL,
    clues        TEXT NOT NULL,
    touched      INTEGER NOT NULL
) STRICT;
