//! The grammar against a table of wordings, which a model wrote and labelled.

use super::lexer::CHINESE;
use super::word::ENGLISH;
use super::word::Word;
use super::{Unclear, meaning};
use crate::parse::lexicon::listed;

/// Under each heading of a length and an outcome stand the wordings that must have it.
const WORDINGS: &str = include_str!("wordings.txt");

fn outcome(words: &str, length: usize) -> String {
    match meaning(words, length) {
        Ok(score) => score.to_string(),
        Err(_) => "refused".into(),
    }
}

#[test]
fn every_wording_has_its_outcome() {
    let mut failures = Vec::new();
    for section in WORDINGS.split("# ").skip(1) {
        let (heading, wordings) = section.split_once('\n').unwrap();
        let (length, expected) = heading.split_once(" digits: ").unwrap();
        for words in wordings.lines().filter(|line| !line.is_empty()) {
            if outcome(words, length.parse().unwrap()) != expected {
                failures.push(format!(
                    "{words}: {:?}, not {expected}",
                    meaning(words, length.parse().unwrap())
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Every way to put the parts of a clue together must give the score that the parts were chosen for.
#[test]
fn the_parts_of_a_clue_combine_freely() {
    let english = [
        ["one digit is ", "exactly 1 number is ", "a single figure is ", "just one of these is "],
        ["right", "correct", "in the code", "present"],
        [" and ", ", but it's ", " ", "; it is "],
        ["well placed", "in its place", "in the proper slot", "positioned correctly"],
        ["misplaced", "not in its place", "in another spot", "placed badly"],
    ];
    let chinese = [
        ["一个号码", "只有1個數字", "有一位数", "恰好一个"],
        ["正确", "對", "是对的", "猜中了"],
        [",", "而且", ",但是", ""],
        ["位置正確", "位置也对", "在正确的位置上", "位置没错"],
        ["位置不对", "位置錯誤", "不在正确位置", "放错了位置"],
    ];
    for [counts, rights, joints, exact, misplaced] in [english, chinese] {
        let starts = counts
            .map(|count| rights.map(|right| joints.map(|joint| format!("{count}{right}{joint}"))));
        for start in starts.iter().flatten().flatten() {
            for (places, expected) in [(exact, "1A0B"), (misplaced, "0A1B")] {
                for place in places {
                    let words = format!("{start}{place}");
                    assert_eq!(outcome(&words, 4), expected, "{words}");
                }
            }
        }
    }
}

#[test]
fn each_phrase_is_listed_once_under_a_known_kind() {
    let mut seen = std::collections::HashSet::new();
    for (kind, phrase) in listed(&[ENGLISH, CHINESE].concat()) {
        assert!(Word::named(kind).is_some(), "{kind}");
        assert!(seen.insert(phrase.clone()), "{phrase:?}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(meaning("two digits are right", 3), Err(Unclear::NoPlaces));
    assert_eq!(meaning("right digits in the wrong place", 3), Err(Unclear::NoCount));
    assert_eq!(
        meaning("one is right, and two of them are in place", 3),
        Err(Unclear::Contradictory)
    );
    assert_eq!(meaning("four are right but misplaced", 3), Err(Unclear::TooMany));
    assert_eq!(
        meaning("at least one is in place", 3),
        Err(Unclear::UnknownWord("at least".into()))
    );
    assert_eq!(meaning("至少一个位置正确", 3), Err(Unclear::UnknownWord("至少".into())));
}
