//! The tools of the board, line by line.

use crate::home::run;

/// With this seed the secret is 4528.
const TWO_ROWS: &str = "0123\n4567\n";

fn checked(command: &str) -> Vec<String> {
    let output = run("play --seed 7", format!("{TWO_ROWS}{command}\n"));
    output.out.lines().filter(|line| line.starts_with("Row ")).map(String::from).collect()
}

fn states(command: &str) -> Vec<String> {
    checked(command).iter().map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn check_says_how_each_row_stands() {
    assert_eq!(states("check 45__"), ["open", "met"]);
    assert_eq!(states("check 01__"), ["broken", "open"]);
    assert_eq!(states("check 4528"), ["met", "met"]);
    let lines = checked("check 3_6_");
    assert!(lines[0].starts_with("Row 1") && lines[0].contains("3 elsewhere"), "{lines:?}");
    assert!(lines[1].contains("6 in place; it needs one exact: open"), "{lines:?}");
}

#[test]
fn check_takes_gaps_as_people_type_them() {
    for typed in ["check 45", "CHECK 4 5 _ _", "check 45..", "check ４５＿＿", "check45__"] {
        assert_eq!(checked(typed), checked("check 45__"), "{typed}");
    }
}

#[test]
fn check_names_what_it_cannot_take_and_costs_nothing() {
    let output = run("play --seed 7", format!("{TWO_ROWS}check 44__\ncheck\ncheck 12345\n4528\n"));
    assert_eq!(output.err.lines().count(), 3, "{output:?}");
    assert!(output.out.contains("3 guesses") && !output.out.contains("assisted"), "{output:?}");
}

#[test]
fn in_a_puzzle_check_only_names_the_digits_in_use() {
    let output = run("puzzle --seed 7", "check 0123\n").out;
    assert!(output.contains("you use"), "{output}");
    assert!(!["met", "open", "broken"].iter().any(|state| output.contains(state)), "{output}");
}

#[test]
fn a_trial_is_listed_apart_from_the_notes_until_it_is_dropped_or_kept() {
    let last_listing = |ending: &str| {
        let script = format!("note 9 out\npencil\nnote 7 at 2\n{ending}\n");
        let output = run("play --seed 7", script).out;
        output.rsplit("Notes:").next().unwrap().to_owned()
    };
    assert!(last_listing("notes").contains("Out: 9\nIn pencil:\n  Place 2: 7"));
    assert!(last_listing("pencil keep").contains("Out: 9\n  Place 2: 7"));
    assert!(!last_listing("pencil drop").contains("Place 2"));
    assert!(last_listing("pencil drop\nundo").contains("In pencil:"));
    assert!(run("play --seed 7", "pencil keep\n").err.contains("Nothing is in pencil"));
}

#[test]
fn the_notes_show_the_digits_that_a_row_leaves_room_for() {
    let output = run("play --length 8 --seed 6", "01234567\nnotes\n").out;
    assert!(output.contains("1A5B") && output.contains("In: 8 9"), "{output}");
}
