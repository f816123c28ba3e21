-- From format 3 to format 4.
PRAGMA user_version = 4;

-- Earlier releases judged a round as if it had no guess limit, and only estimated hard mode and some
-- guesses of the small games. The figures that this may have changed are cleared, to be found again.
-- The standard limit plays no part in a round that lost under one guess and had four to spare.
-- They also called a weak guess that fit every row a mistake. Such a round keeps its grade.
UPDATE OR IGNORE rounds
SET grade = iif(is_misjudged, NULL, grade), lost = NULL, estimated = NULL, mistake = NULL
FROM (SELECT number AS judged_number,
    hard
        OR (ifnull(estimated, 0) AND CAST(rules AS INTEGER) <= 4)
        OR guess_limit NOT IN ('standard', 'none')
        OR (guess_limit = 'standard' AND guess_count + 4 > 2 * CAST(rules AS INTEGER) + 2)
        OR (guess_limit = 'standard' AND ifnull(lost, 10 * (100 - grade) * guess_count) >= 1000)
        AS is_misjudged
    FROM rounds)
WHERE number = judged_number AND status IN ('won', 'lost')
    AND (is_misjudged OR mistake = 'weak-choice')
    -- A value of the wrong type would fail the whole migration, so its row is left as it is.
    AND 'blob' NOT IN (typeof(daily), typeof(rules), typeof(guess_limit), typeof(guesses),
        typeof(notes), typeof(secret))
    AND '' = replace(replace(concat(typeof(ticket), typeof(on_the_day), typeof(guess_count),
        typeof(assisted), typeof(started), typeof(utc_offset), typeof(hard), typeof(seed),
        typeof(elapsed_ms), typeof(touched), typeof(grade)), 'integer', ''), 'null', '');
