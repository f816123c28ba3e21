//! Trying a puzzle again, and resetting lessons.

use crate::home::Home;

const LOCK: &str = "puzzle 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";

#[test]
fn a_second_try_has_the_same_clues_and_changes_no_record() {
    for first_try in ["give up", "hint\n042"] {
        let home = Home::new();
        home.run(LOCK, first_try);
        let record = home.stats()["puzzles"].clone();
        assert!(home.run("review", "").out.contains("bulls puzzle --retry p1"));
        assert_eq!(home.run("puzzle --retry Ｐ１", "notes").out, home.run(LOCK, "notes").out);
        assert!(home.run("puzzle --retry 1", "042").out.contains("042"));

        assert_eq!(home.stats()["puzzles"], record);
        let list = home.run("review", "").out;
        let lines = Vec::from_iter(list.lines());
        assert!(lines[0].starts_with("  p1") && !lines[0].contains("second try"), "{list}");
        assert!(lines[1].contains("solved      puzzle, Your own clues, second try"), "{list}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_tried_again_says_why() {
    let home = Home::new();
    home.run(LOCK, "042");
    home.run(LOCK, "123");
    assert!(!home.run("review", "").out.contains("--retry"));
    assert!(home.run("review p1", "").out.contains("Nothing in row 4"));
    home.run("puzzle --retry p1", "").is_refusal(1, "without a hint");
    home.run("puzzle --retry p1 --json", "").is_refusal(1, "without a hint");
    home.run("puzzle --retry p2", "").is_refusal(1, "not over");
    home.run("puzzle --retry p3", "").is_refusal(1, "no puzzle p3");
    home.run("puzzle --retry d1", "").is_refusal(2, "such as p2");
    home.run("puzzle --retry p1 --length 5", "").is_refusal(2, "--retry");
}

#[test]
fn lessons_are_reset_one_or_all() {
    let home = Home::new();
    assert_eq!(home.run("learn --reset", "").code, Some(0));
    assert!(!home.file().exists());
    home.run(LOCK, "042");
    home.sql("INSERT INTO lessons VALUES ('scores', 3), ('exact', 3), ('repeats', 3)");
    home.run("learn --reset 17", "").is_refusal(2, "16");
    assert_eq!(home.run("learn --reset 1", "").out, "Lesson 1 is reset.\n");
    assert_eq!(home.number("SELECT count(*) FROM lessons WHERE name = 'scores'"), 0);
    assert_eq!(home.stats()["lessons"]["done"], 2);
    home.run("learn --reset", "");
    assert_eq!(home.stats()["lessons"]["done"], 0);
    assert_eq!(home.number("SELECT count(*) FROM puzzles"), 1);
}
