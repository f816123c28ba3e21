//! The builder of guesses against brute force.

use std::collections::BTreeMap;

use bulls_and_cows::{Cancel, Clue, Code, Round, Rules, Score, Seed};

use super::{fitting, random_round, small_rules};
use crate::coach::{Act, Choice, Fit, FitMove, Position, Stage};
use crate::coach::{Ask, Hint, Notes};
use crate::reason::{Facts, Knowledge};

fn build(position: &Position, certain: Facts) -> Fit {
    Fit::build(position, certain, &Cancel::default()).unwrap().unwrap()
}

/// The guesses that find each of these secrets, added up.
fn total_guesses(clues: &[Clue], secrets: &[Code]) -> usize {
    let guess = build(&Position::new(Rules::CLASSIC, clues.to_vec()), Facts::NONE).code;
    assert!(secrets.contains(&guess));
    let mut by_score = BTreeMap::<Score, Vec<Code>>::new();
    for secret in secrets.iter().filter(|secret| **secret != guess) {
        by_score.entry(secret.score(&guess)).or_default().push(*secret);
    }
    let mut total = secrets.len();
    for (score, secrets) in by_score {
        total += total_guesses(&[clues, &[Clue::new(guess, score)]].concat(), &secrets);
    }
    total
}

#[test]
fn playing_only_what_fits_wins_the_classic_game_in_under_five_and_a_half() {
    let secrets = Vec::from_iter(Rules::CLASSIC.codes());
    let average = total_guesses(&[], &secrets) as f64 / secrets.len() as f64;
    println!("{average}");
    assert!(average < 5.5, "{average}");
}

/// Seeded builds under small rules. Every other one starts from all that is certain.
pub fn small_builds() -> Vec<Fit> {
    let mut builds = Vec::new();
    let every_rules = [small_rules(), vec![Rules::CLASSIC]].concat();
    for (rules, seed) in itertools::iproduct!(every_rules, 1..31) {
        let position = Position::of(random_round(rules, seed, seed % 5).board());
        let mut certain = Facts::NONE;
        if seed % 2 == 0 {
            let codes = fitting(rules, &position.clues).into_iter();
            certain = codes.map(Facts::of_code).reduce(|a, b| a & b).unwrap();
        }
        builds.push(build(&position, certain));
    }
    builds
}

/// Seeded builds of long codes, with few rows and with many.
pub fn long_builds() -> Vec<Fit> {
    let mut builds = Vec::new();
    for (length, repeats) in [(7, false), (8, true), (10, false), (10, true)] {
        let rules = Rules::new(length, 0..=9, repeats).unwrap();
        for rows in [2, 6, 11, 40] {
            builds.push(build(&Position::of(random_round(rules, rows, rows).board()), Facts::NONE));
        }
    }
    builds
}

fn agrees(code: Code, one: &FitMove) -> bool {
    (*one.sketch - Facts::of_code(code)).is_empty()
}

#[test]
fn the_moves_are_few_and_end_in_a_code_that_fits() {
    for fit in [small_builds(), long_builds()].concat() {
        let Position { rules, clues, .. } = &fit.position;
        assert_eq!(rules.code(fit.code.digits()), Ok(fit.code));
        assert!(clues.iter().all(|clue| clue.fits(&fit.code)), "{fit:?}");
        assert!(fit.moves.len() <= 18, "{fit:?}");
        if !clues.is_empty() {
            assert_eq!(fit.moves.last().unwrap().sketch.code(*rules), Some(fit.code));
        }
    }
}

#[test]
fn what_is_called_forced_is_forced_and_what_is_undone_had_failed() {
    let mut forced = 0;
    let mut back_ups = BTreeMap::new();
    for fit in small_builds() {
        let codes = fitting(fit.position.rules, &fit.position.clues);
        assert_eq!(fit.codes, codes.len() as u64);
        let left = |one| Vec::from_iter(codes.iter().filter(|code| agrees(**code, one)));
        for pair in fit.moves.windows(2) {
            match &pair[1].act {
                Act::BackUp { stage, .. } => {
                    assert!(left(&pair[1]).is_empty(), "{fit:?}");
                    *back_ups.entry(*stage == Stage::Digits).or_insert(0) += 1;
                }
                Act::Pick(pick) if pick.choice != Choice::Forced => {}
                Act::Pick(_) | Act::RuleOut { .. } => {
                    assert_eq!(left(&pair[0]), left(&pair[1]), "{fit:?}");
                    forced += 1;
                }
                _ => {}
            }
        }
    }
    assert!(forced > 100, "{forced}");
    assert!(back_ups[&true] > 5 && back_ups[&false] > 5, "{back_ups:?}");
}

#[test]
fn rows_that_clash_give_no_code() {
    let guess = Rules::CLASSIC.parse("1234").unwrap();
    let clues = vec![Clue::new(guess, Score::new(0, 0)), Clue::new(guess, Score::new(1, 0))];
    let position = Position::new(Rules::CLASSIC, clues);
    assert_eq!(Fit::build(&position, Facts::NONE, &Cancel::default()), Ok(None));
}

#[test]
fn a_hint_reaches_a_guess_in_few_presses_and_notes_only_what_is_true() {
    crate::text::speak(crate::settings::Language::English);
    let rules = Rules::CLASSIC;
    let mut presses = Vec::new();
    let mut words = Vec::new();
    for seed in 0..40 {
        let mut round = Round::new(rules, Seed::new(seed));
        let mut notes = Notes::default();
        round.play(rules.parse("0123").unwrap()).unwrap();
        while round.secret().is_none() {
            let position = Position::of(round.board());
            let hint = Hint::find(&position, &notes, Ask::Fit, &Cancel::default()).unwrap();
            for frame in hint.frames() {
                notes.write(frame.settled, rules);
            }
            let noted = notes.claims(rules);
            let codes = fitting(rules, &position.clues);
            assert!(codes.iter().all(|code| (noted - Facts::of_code(*code)).is_empty()));
            for clue in position.clues.iter().filter(|clue| clue.score().exact() == 0) {
                let known = Knowledge::of_rules(rules).with(noted).unwrap();
                assert!((Facts::of_code(clue.guess()).at - known.not_at).is_empty());
            }
            presses.push(hint.frames().len());
            words.push(crate::text::hints::hint(&hint).split_whitespace().count());
            round.play(hint.offer().filter(|code| codes.contains(code)).unwrap()).unwrap();
        }
    }
    presses.sort();
    words.sort();
    assert!(presses[presses.len() / 2] <= 8 && words[words.len() / 2] <= 150);
}
