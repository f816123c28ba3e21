//! Puzzles, against brute force and the reasoner's own telling.

use std::time::Duration;

use bulls_and_cows::{Cancel, Clue, Rules, Score, Seed};

use super::{Ending, NoPuzzle, Puzzle, PuzzleMove, PuzzlePlay, Source};
use crate::coach::Position;
use crate::coach::tests::{fitting, small_rules};
use crate::modes::tests::{classic, refused, saved_by, settle, step};
use crate::modes::{Machine, Refusal, Saved};
use crate::reason::{Level, Technique};
use crate::setup::named::Named;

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
    for (length, seeds) in [(3, 8), (4, 8), (5, 2), (6, 1), (10, 1)] {
        for (repeats, &level, seed) in itertools::iproduct!([false, true], Level::ALL, 0..seeds) {
            check_level(Rules::new(length, 0..=9, repeats).unwrap(), level, seed);
        }
    }
    let mastermind = Rules::new(4, 1..=6, true).unwrap();
    for (rules, &level) in itertools::iproduct!(
        [mastermind, Rules::CLASSIC.without_leading_zero().unwrap()],
        Level::ALL
    ) {
        (0..3).for_each(|seed| check_level(rules, level, seed));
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

fn given(rows: &[(&str, Score)]) -> PuzzlePlay {
    let clues = rows.iter().map(|(guess, score)| Clue::new(classic(guess), *score)).collect();
    let mut play = PuzzlePlay::new(Source::Given(Position::new(Rules::CLASSIC, clues)));
    settle(&mut play);
    play
}

fn easy_puzzle() -> PuzzlePlay {
    PuzzlePlay::new(Source::Level(Rules::CLASSIC, Level::Easy, Seed::new(1)))
}

#[test]
fn a_wrong_answer_names_its_clue_and_any_code_that_fits_wins() {
    let mut play = given(&[("0123", Score::new(0, 0)), ("4567", Score::new(2, 2))]);
    step(&mut play, PuzzleMove::Answer(classic("4589")));
    assert_eq!(play.broken.unwrap().row, 1);
    assert_eq!(play.attempt().ending, None);
    let answer = classic("7564");
    assert!(saved_by(&mut play, PuzzleMove::Answer(answer)).is_some());
    assert_eq!(play.broken, None);
    assert_eq!(play.attempt().ending, Some(Ending { answer, is_solved: true }));
    assert!(matches!(refused(&mut play, PuzzleMove::GiveUp), Refusal::Guess(..)));
}

#[test]
fn clues_that_clash_make_no_puzzle_and_take_no_moves() {
    let mut play = given(&[("0123", Score::new(0, 0)), ("0124", Score::new(3, 0))]);
    assert_eq!(play.puzzle(), Some(Err(&NoPuzzle::Clash(vec![0, 1]))));
    assert_eq!(saved_by(&mut play, PuzzleMove::GiveUp), None);
}

#[test]
fn a_puzzle_is_timed_from_when_it_is_made_and_saved_once_it_is_begun() {
    let seconds = Duration::from_secs;
    let mut play = easy_puzzle();
    let made = play.wanted_job().unwrap().run(&Cancel::default()).unwrap();
    play.receive(made, seconds(5));
    assert_eq!(play.play(PuzzleMove::Leave, seconds(6)), Ok(None));
    let saved = play.play(PuzzleMove::GiveUp, seconds(9));
    let Ok(Some(Saved::Puzzle(attempt))) = saved else { panic!("{saved:?}") };
    assert_eq!(attempt.elapsed, seconds(4));
    assert!(!attempt.ending.unwrap().is_solved);
}

#[test]
fn a_hint_assists_the_puzzle_and_comes_back_in_its_notes() {
    let mut play = easy_puzzle();
    settle(&mut play);
    let Some(Saved::Puzzle(attempt)) = saved_by(&mut play, PuzzleMove::Hint) else {
        panic!("the hint was not saved")
    };
    assert!(attempt.is_assisted && !attempt.notes.is_blank());
    let mut resumed = PuzzlePlay::resume(*attempt);
    settle(&mut resumed);
    assert_eq!(resumed.attempt(), play.attempt());
}

#[test]
fn the_solution_is_shown_only_afterwards_and_worked_out_once() {
    let mut play = easy_puzzle();
    settle(&mut play);
    step(&mut play, PuzzleMove::ShowStep(Some(0)));
    assert!(play.walk().is_none());
    step(&mut play, PuzzleMove::GiveUp);
    step(&mut play, PuzzleMove::ShowStep(Some(0)));
    assert!(!play.walk().unwrap().is_at_end());
    step(&mut play, PuzzleMove::ShowStep(None));
    assert!(play.walk().is_none());
    play.play(PuzzleMove::ShowStep(Some(999)), Duration::ZERO).unwrap();
    assert_eq!(play.wanted_job(), None);
    let walk = play.walk().unwrap();
    assert!(walk.is_at_end() && walk.step().is_some());
}
