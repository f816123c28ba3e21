//! A bad row is named, and the commands go on with the others.

use crate::home::Home;
use crate::migration::with_format_2;

#[test]
fn the_highest_touched_or_number_stops_neither_saving_nor_resuming() {
    for column in ["touched", "number"] {
        let home = with_format_2();
        home.sql(&format!("UPDATE rounds SET {column} = {} WHERE number = 4", i64::MAX));
        assert_eq!(home.play("0123").err, "");
        let resumed = home.run("resume", "4528");
        assert!(resumed.out.contains("You won in 2"), "{resumed:?}");
        assert!(home.run("resume", "").err.contains("Saved round"));
        let left = format!("SELECT count(*) FROM rounds WHERE {column} = {}", i64::MAX);
        assert_eq!(home.number(&left), 1);
    }
}

#[test]
fn a_bad_lesson_is_named_and_the_others_count() {
    let home = with_format_2();
    home.sql("INSERT INTO lessons VALUES (CAST(x'1bff' AS TEXT), 3), ('repeats', 99)");
    let list = home.run("learn", "");
    assert!(list.out.contains("1 of 17 lessons done"), "{list:?}");
    assert!(list.err.contains("lesson \"repeats\"") && !list.err.contains('\x1b'), "{list:?}");
    assert_eq!(home.stats()["lessons"]["done"], 1);
}

#[test]
fn a_round_that_cannot_be_opened_counts_nowhere_and_is_named() {
    for damage in ["secret = 'zz'", "guesses = '9999'", "seed = 1", "elapsed_ms = -1"] {
        let home = Home::new();
        home.run("daily --date 2026-01-31", "1327");
        home.sql(&format!("UPDATE rounds SET on_the_day = 1, {damage}"));
        let stats = home.run("stats --json", "");
        assert!(stats.err.contains("round 1 can't be read"), "{damage}: {stats:?}");
        assert_eq!(stats.json(), Home::new().stats(), "{damage}");
    }
}
