//! Whole posts in many layouts.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{MOST_BYTES, Post, read};

/// Each post follows a line `=== ` with its clues, and with `!N` for each line that must be named.
const POSTS: &str = include_str!("posts.txt");

fn posts() -> impl Iterator<Item = (&'static str, &'static str)> {
    POSTS.split("=== ").skip(1).map(|post| post.split_once('\n').unwrap())
}

fn summary(post: &Post) -> String {
    let clues = post.clues.iter().map(|clue| format!("{}={}", clue.guess(), clue.score()));
    clues.chain(post.unread.iter().map(|unread| format!("!{}", unread.line))).join(" ")
}

fn reason(text: &str) -> String {
    read(text, None).unread[0].to_string()
}

#[test]
fn each_post_gives_its_clues_and_names_the_rest() {
    let mut faults = Vec::new();
    for (expected, text) in posts() {
        let post = read(text, None);
        if summary(&post) != expected.trim_start_matches("nothing") {
            let reasons = post.unread.iter().join("\n");
            faults.push(format!("{text}wanted {expected}\ngot    {}\n{reasons}", summary(&post)));
        }
        for line_end in ["\r\n", "\r"] {
            assert_eq!(summary(&read(&text.replace('\n', line_end), None)), summary(&post));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_line_is_named_with_its_own_reason() {
    assert!(reason("Title\n682 two digits are right").contains("line 2, '682 two digits"));
    assert!(reason("682 two digits are right").contains("right place"));
    assert!(reason("one is right and well placed").contains("no guess"));
    assert!(reason("682 1A0B\n6145 0A1B").contains("needs 3 digits; this one has 4"));
    assert!(reason("682").contains("no score"));
    assert!(reason("682 3A1B").contains("3A1B can't exist"));
    assert!(reason("682 one blorp is right and well placed").contains("'blorp'"));
    assert!(reason("682 \x1b[A").contains("escape"));
}

#[test]
fn a_leading_number_that_could_be_either_is_settled_or_pointed_out() {
    let either = "1 2 3 4 5 0A1B";
    assert!(reason(either).contains("--length 4 or --length 5"));
    assert_eq!(summary(&read(either, Some(4))), "2345=0A1B");
    assert_eq!(summary(&read(either, Some(5))), "12345=0A1B");
    assert!(read("1 2 3 4 0A1B", None).remarks[0].contains("--length 3"));
    assert!(read("1 2 3 4 5 0A1B\n2 6 7 8 9 1A0B", None).remarks[0].contains("--length 5"));
    assert!(read("1 2 3 4 0A1B\n5 6 7 8 1A0B", None).remarks.is_empty());
}

#[test]
fn only_words_make_a_post_worded() {
    assert!(read("846 nothing is correct", None).is_worded);
    assert!(!read("846 0 bulls and 1 cow", None).is_worded);
    assert!(!read("846 0A0B\n846: nothing is right.", None).is_worded);
}

#[test]
fn a_text_past_a_limit_is_refused() {
    assert!(reason(&" ".repeat(MOST_BYTES + 1)).contains("1 MB"));
    assert!(reason(&"0123 1A0B\n".repeat(1001)).contains("1000"));
    assert_eq!(read(&"0123 1A0B\n".repeat(1000), None).clues.len(), 1000);
}

/// Drops or replaces a few stretches of a text.
fn mangled(text: &str, dice: &mut ChaCha8Rng) -> String {
    let alphabet = Vec::from_iter(POSTS.chars());
    let mut characters = Vec::from_iter(text.chars());
    for _ in 0..dice.random_range(1..6) {
        let start = dice.random_range(0..=characters.len());
        let end = characters.len().min(start + dice.random_range(0..4));
        let count = dice.random_range(0..4);
        let others = Vec::from_iter((0..count).map(|_| *alphabet.choose(dice).unwrap()));
        characters.splice(start..end, others);
    }
    String::from_iter(characters)
}

/// The digits of each line, with all else left out.
fn digits_by_line(text: &str) -> Vec<String> {
    let digits =
        |line: &str| super::super::tidy(line).matches(|c: char| c.is_ascii_digit()).collect();
    text.lines().map(digits).collect()
}

#[test]
fn mangled_text_never_gives_a_guess_that_is_not_in_it() {
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    let mut guesses = 0;
    for (_, text) in posts() {
        for _ in 0..15 {
            let text = mangled(text, dice);
            let lines = digits_by_line(&text);
            for clue in read(&text, *[None, None, Some(3), Some(4)].choose(dice).unwrap()).clues {
                let guess = clue.guess().to_string();
                assert!(lines.iter().any(|line| line.contains(&guess)), "{guess} in {text}");
                guesses += 1;
            }
        }
    }
    assert!(guesses > 500, "{guesses}");
}
