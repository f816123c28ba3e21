-- Lets a file of format 1 be read as format 3, with nothing written to it.
CREATE TEMP VIEW rounds AS SELECT *, NULL AS grade, NULL AS secret,
    NULL AS lost, NULL AS estimated, NULL AS mistake FROM main.rounds;
CREATE TEMP TABLE puzzles (number, origin, answer, solved, assisted, elapsed_ms, touched, second_try);
CREATE TEMP TABLE lessons (name, solved);
CREATE TEMP TABLE duels (number, opponent, result, touched);
