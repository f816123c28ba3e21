-- From format 1 to format 2. A new file goes through both.
PRAGMA user_version = 2;

-- Notes may now also hold i7>0 (more than 0 copies of 7: it is in) and m7=1 (at most one 7).
ALTER TABLE rounds ADD COLUMN grade INTEGER;  -- 0 to 100, once the round has been judged
