//! Lesson 0, through pipes.

use bulls_and_cows::Rules;

use crate::home::Home;

/// Every code of the first round, each followed by `after`.
fn every_code(after: &str) -> String {
    let rules = Rules::new(3, 1..=6, false).unwrap();
    rules.codes().map(|code| format!("{code}\n{after}")).collect()
}

#[test]
fn the_first_round_ends_whatever_comes_between_the_guesses() {
    for between in ["", "\n", "1\n", "no\r\n", "what?\n", "９\n\n\n"] {
        let home = Home::new();
        let output = home.run("learn 0", every_code(between));
        assert!(output.out.ends_with("Next: bulls learn 1\n"), "{between:?}: {}", output.out);
        assert_eq!(home.number("SELECT solved FROM lessons WHERE name = 'first-round'"), 1);
        let stats = home.stats();
        assert_eq!(stats["lessons"]["done"], 1);
        assert_eq!(stats["played"], 0);
    }
}

#[test]
fn the_coach_asks_before_it_says_and_marks_the_answer() {
    // The secret is fresh, and one round in 120 is won before any question.
    let home = Home::new();
    let mut outputs = (0..10).map(|_| home.run("learn 0", "123\ntwo\n").out);
    let out = outputs.find(|out| !out.contains("123 3A0B")).unwrap();
    let (before, after) = out.split_once("[0] none  [1] one  [2] two  [3] three\n").unwrap();
    assert!(before.ends_with("How many of the digits 1, 2 and 3 are in the secret?\n"), "{out}");
    let has_two = ["123 2A0B", "123 1A1B", "123 0A2B"].iter().any(|row| before.contains(row));
    assert!(after.starts_with(if has_two { "Correct" } else { "Not quite" }), "{out}");
}

#[test]
fn a_newcomer_is_pointed_to_lesson_zero_and_leaving_it_saves_nothing() {
    let home = Home::new();
    home.run("learn 0", "quit\n");
    let list = home.run("learn", "").out;
    assert!(list.contains("\n 0. A first round\n 1. What a score means\n"), "{list}");
    assert!(list.ends_with("Next: bulls learn 0\n"), "{list}");
}
