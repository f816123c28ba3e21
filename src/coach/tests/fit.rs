//! The builder of guesses against brute force.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bulls_and_cows::{Board, Cancel, Clue, Code, Round, Rules, Score, Seed, Status};

use super::{fitting, random_round, small_rules};
use crate::coach::{Act, Choice, Fit, FitMove, Position, Stage};
use crate::coach::{Ask, Hint, Notes};
use crate::reason::{Facts, Knowledge};

fn build(position: &Position, certain: Facts) -> Fit {
    Fit::build(position, certain, &Cancel::default()).unwrap().unwrap()
}

/// The guesses that following hints takes for each of these secrets, added up. None may be lost.
fn total_guesses(board: &Board, secrets: &[Code], ask: Ask) -> usize {
    let hint = Hint::find(&Position::of(board), &Notes::default(), ask, &Cancel::default());
    let guess = hint.unwrap().offer().unwrap();
    assert!(ask == Ask::Guess || secrets.contains(&guess));
    let mut by_score = BTreeMap::<Score, Vec<Code>>::new();
    for secret in secrets.iter().filter(|secret| **secret != guess) {
        by_score.entry(secret.score(&guess)).or_default().push(*secret);
    }
    let mut total = secrets.len();
    for (score, secrets) in by_score {
        let mut board = board.clone();
        board.record(Clue::new(guess, score)).unwrap();
        assert_eq!(board.status(), Status::Playing, "{board:?}");
        total += total_guesses(&board, &secrets, ask);
    }
    total
}

fn average_guesses(board: &Board, ask: Ask) -> f64 {
    let secrets = Vec::from_iter(board.rules().codes());
    let average = total_guesses(board, &secrets, ask) as f64 / secrets.len() as f64;
    println!("{ask:?}: {average}");
    average
}

#[test]
fn hints_alone_come_close_to_perfect_play_in_the_classic_game() {
    for ask in [Ask::Guess, Ask::Fit] {
        assert!(average_guesses(&Board::new(Rules::CLASSIC), ask) <= 5.35);
    }
}

#[test]
fn hints_alone_lose_no_round_of_three_digits_with_repeats() {
    average_guesses(&Board::new(Rules::new(3, 0..=9, true).unwrap()), Ask::Guess);
}

#[test]
fn a_hint_keeps_every_chance_and_fits_wherever_a_code_that_fits_does_as_well() {
    let mut sharper = 0;
    for (rules, seed) in itertools::iproduct!(small_rules(), 1..25) {
        let position = Position::of(random_round(rules, seed, 2 + seed % 2).board());
        let position = Position { guesses_left: Some(2 + seed as usize % 3), ..position };
        let solver = position.solver(&Cancel::default());
        let analysis = solver.analyse(&position.clues).unwrap();
        let codes = fitting(rules, &position.clues);
        let Some(best) = analysis.prospect().unwrap().filter(|_| codes.len() <= 40) else {
            continue;
        };
        let after = |guess: &Code| analysis.prospect_after(*guess).unwrap().unwrap();
        let rank = |guess: &Code| (Reverse(after(guess).winnable), after(guess).total);
        let hint = Hint::find(&position, &Notes::default(), Ask::Guess, &Cancel::default());
        let offer = hint.unwrap().offer().unwrap();
        assert_eq!(after(&offer).winnable, best.winnable, "{position:?}");
        let strongest = codes.iter().map(rank).min().unwrap();
        if codes.contains(&offer) {
            assert_eq!(rank(&offer), strongest, "{position:?}");
        } else {
            assert!(rank(&offer) < strongest, "{position:?}");
            sharper += 1;
        }
    }
    assert!(sharper > 3, "{sharper}");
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
fn the_moves_end_in_a_code_that_fits() {
    for fit in [small_builds(), long_builds()].concat() {
        let Position { rules, clues, .. } = &fit.position;
        assert_eq!(rules.code(fit.code.digits()), Ok(fit.code));
        assert!(clues.iter().all(|clue| clue.fits(&fit.code)), "{fit:?}");
        for one in &fit.moves {
            // Only what no row needs is added without a row to show for it.
            let Act::Fill { stage, added } = one.act else { continue };
            assert!(clues.iter().all(|clue| !stage.parts(clue.guess()).overlaps(added)), "{fit:?}");
        }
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
            let noted = notes.ink().claims(rules);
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
