//! The length and the form of the steps' words, over seeded positions.

use bulls_and_cows::{Cancel, Clue, Rules, Seed};

use crate::coach::Position;
use crate::reason::{Argument, Explanation, Goal, Knowledge, Reasoner, Step};
use crate::settings::Language;
use crate::text::{self, hints};

/// Random guesses, scored against one secret. Every tenth position ends with a score from another.
fn explained(rules: Rules, seed: u64) -> Explanation {
    let rows = 2 + seed % rules.length() as u64;
    let mut clues = Vec::new();
    for row in 1..=rows {
        let is_a_lie = row == rows && seed.is_multiple_of(10);
        let secret = Seed::new(seed + u64::from(is_a_lie)).secret(rules);
        let guess = Seed::new(1000 * seed + row).secret(rules);
        clues.push(Clue::new(guess, secret.score(&guess)));
    }
    let cancel = Cancel::default();
    let reasoner = Reasoner::new(rules, &clues, &cancel).unwrap();
    reasoner.explain(Knowledge::of_rules(rules), Goal::Everything).unwrap()
}

fn explanations() -> Vec<Explanation> {
    let shapes = [
        (4, 9, false, 150),
        (3, 9, false, 40),
        (4, 9, true, 50),
        (5, 3, true, 40),
        (6, 9, false, 30),
        (6, 9, true, 15),
        (8, 9, false, 8),
        (10, 9, false, 4),
        (10, 3, true, 4),
    ];
    let mut explanations = Vec::new();
    for (length, highest, repeats, positions) in shapes {
        let rules = Rules::new(length, 0..=highest, repeats).unwrap();
        explanations.extend((1..=positions).map(|seed| explained(rules, seed)));
    }
    explanations
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

fn assert_is_short_and_clear(step: &Step, explanation: &Explanation) {
    text::speak(Language::English);
    let told = hints::step(step, &explanation.sheet);
    assert!(told.lines().all(|line| words(line) <= 40), "{told}");
    for noun in ["right digit", "exact digit", "misplaced digit", "more", "digits", "times"] {
        assert!((0..10).all(|numeral| !told.contains(&format!("{numeral} {noun}"))), "{told}");
    }
    let lines = Vec::from_iter(told.lines());
    if !matches!(step.argument, Argument::Suppose(..)) {
        assert!(lines.len() <= 2 && words(&told) <= 60, "{told}");
        return;
    }
    assert_eq!(told.lines().count(), step.inner.len() + 2, "{told}");
    assert!(lines[step.inner.len()].contains(" would "), "{told}");
}

fn assert_is_chinese(step: &Step, explanation: &Explanation) {
    text::speak(Language::Chinese);
    let told = hints::step(step, &explanation.sheet);
    assert!(!told.contains("已知") && told.matches("所以").count() <= 1, "{told}");
    assert!((0..10).all(|numeral| !told.contains(&format!("{numeral} 个"))), "{told}");
}

#[test]
fn every_step_is_short_and_its_counts_are_words() {
    let mut suppositions = 0;
    for explanation in explanations() {
        for step in &explanation.steps {
            assert_is_short_and_clear(step, &explanation);
            assert_is_chinese(step, &explanation);
            suppositions += usize::from(!step.inner.is_empty());
        }
    }
    assert!(suppositions > 100, "{suppositions}");
}

/// The whole solution of these clues, in English.
fn solution(rules: Rules, clues: &str) -> String {
    let clue = |text: &str| {
        let (guess, score) = text.split_once('=').unwrap();
        Clue::new(rules.parse(guess).unwrap(), score.parse().unwrap())
    };
    let position = Position::new(rules, clues.split(' ').map(clue).collect());
    let Explanation { sheet, steps } = position.explain(&Cancel::default()).unwrap();
    text::speak(Language::English);
    Vec::from_iter(steps.iter().map(|step| hints::step(step, &sheet))).join("\n")
}

#[test]
fn a_step_on_misplaced_digits_speaks_of_its_own_row_and_gives_its_causes() {
    let five_digits = Rules::new(5, 0..=9, false).unwrap();
    let told = solution(five_digits, "19658=0A4B 37902=2A0B 60482=2A1B 89310=1A2B");
    assert!(told.contains("So 0 is fourth or out, and 2 is fifth or out."), "{told}");
    let told = solution(Rules::CLASSIC, "7983=1A0B 4216=1A0B 0783=1A1B 8637=0A2B");
    assert!(told.contains("So 7 is first or out, and 8 is third or out."), "{told}");
    assert!(told.contains("0 is exact, and 7 and 8 can stand nowhere else"), "{told}");
}

#[test]
fn limits_on_copies_are_told_apart_and_with_their_reason() {
    let rules = Rules::new(4, 0..=9, true).unwrap();
    let told = solution(rules, "7273=0A1B 2135=0A2B 2750=1A2B 5408=0A3B 7253=1A1B 0499=0A2B");
    assert!(told.contains("and 9 are out.") && told.contains("So no digit is in twice."), "{told}");
    let told = solution(rules, "4366=0A2B 1692=1A0B 3123=0A0B 5872=0A0B 7034=0A2B");
    assert!(told.contains("4 and 6 are each ruled out of all but one place"), "{told}");
}
