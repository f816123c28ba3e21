-- Lets a file of format 2 be read as format 3, with nothing written to it.
CREATE TEMP VIEW rounds AS SELECT *, NULL AS lost, NULL AS estimated, NULL AS mistake FROM main.rounds;
CREATE TEMP VIEW duels AS SELECT *, NULL AS unfinished, NULL AS utc_offset FROM main.duels;
CREATE TEMP VIEW puzzles AS SELECT *, 0 AS second_try, NULL AS utc_offset FROM main.puzzles;
