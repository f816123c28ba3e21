//! Puzzles, against brute force and the reasoner's own telling.

use bulls_and_cows::{Cancel, Clue, Rules, Seed};

use super::{NoPuzzle, Puzzle, Source};
use crate::coach::Position;
use crate::coach::tests::{fitting, small_rules};
use crate::named::Named;
use crate::reason::{Level, Technique};

/// The hardest technique of the solution, if there is one that reaches a code.
pub fn hardest(rules: Rules, clues: &[Clue]) -> Option<Technique> {
    let steps = Position::new(rules, clues.to_vec()).explain(&Cancel::default()).unwrap().steps;
    let last = steps.last()?;
    last.before.with(last.facts)?.code(rules)?;
    steps.iter().map(|step| step.technique).max()
}

fn check_level(rules: Rules, level: Level, seed: u64) {
    let about = format!("{rules:?} {level:?} {seed}");
    let puzzle = Source::Level(rules, level, Seed::new(seed))
        .puzzle(&Cancel::default())
        .unwrap()
        .expect(&about);
    let (clues, length) = (puzzle.position.clues, rules.length());
    let top = hardest(rules, &clues).expect(&about);
    assert!(
        top <= level.ceiling() && level.below().is_none_or(|below| top > below.ceiling()),
        "{about}: {top:?}"
    );
    assert!(
        clues.iter().all(|clue| clue.score().exact() < length - usize::from(length > 3)),
        "{about}"
    );
    assert_eq!(puzzle.fitting, 1, "{about}");
    if length <= 5 {
        assert_eq!(fitting(rules, &clues), [puzzle.answer], "{about}");
        for spare in 0..clues.len() {
            let rest = [&clues[..spare], &clues[spare + 1..]].concat();
            assert!(
                hardest(rules, &rest).is_none_or(|top| top > level.ceiling()),
                "{about}: row {spare}"
            );
        }
    }
}

#[test]
fn a_level_is_needed_and_is_enough_with_no_clue_to_spare() {
    for (length, seeds) in [(3, 40), (4, 40), (5, 6), (6, 2), (8, 1), (10, 1)] {
        for (repeats, &level, seed) in itertools::iproduct!([false, true], Level::ALL, 0..seeds) {
            check_level(Rules::new(length, 0..=9, repeats).unwrap(), level, seed);
        }
    }
    let mastermind = Rules::new(4, 1..=6, true).unwrap();
    for (rules, &level) in itertools::iproduct!(
        [mastermind, Rules::CLASSIC.without_leading_zero().unwrap()],
        Level::ALL
    ) {
        (0..10).for_each(|seed| check_level(rules, level, seed));
    }
}

#[test]
fn rules_that_are_too_small_are_refused() {
    for (range, repeats, level) in [(1..=3, false, Level::Hard), (1..=1, true, Level::Easy)] {
        let rules = Rules::new(3, range, repeats).unwrap();
        let made = Source::Level(rules, level, Seed::new(0)).puzzle(&Cancel::default());
        assert_eq!(made, Ok(Err(NoPuzzle::TooSmall(rules, level))));
    }
}

#[test]
fn puzzles_are_unique_and_minimal() {
    for rules in
        small_rules().into_iter().chain([Rules::CLASSIC, Rules::new(3, 5..=5, true).unwrap()])
    {
        for seed in 0..15 {
            let Puzzle { position, answer, .. } =
                Source::Random(rules, Seed::new(seed)).puzzle(&Cancel::default()).unwrap().unwrap();
            let clues = position.clues;
            assert_eq!(fitting(rules, &clues), [answer]);
            assert!(!clues.iter().any(Clue::is_win));
            for spared in 0..clues.len() {
                assert!(
                    fitting(rules, &[&clues[..spared], &clues[spared + 1..]].concat()).len() > 1
                );
            }
        }
    }
}
