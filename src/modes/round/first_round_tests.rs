//! All that the coach claims in the first round, against a search of every code.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use bulls_and_cows::{Code, Digit, Seed};
use itertools::Itertools;

use super::{Aids, Game, RoundMove, RoundPlay};
use crate::coach::tests::fitting;
use crate::coach::{Caption, QuizKind};
use crate::modes::lesson::Lesson;
use crate::modes::{Machine, Saved};
use crate::parse::answer::QuizAnswer;
use crate::reason::Facts;

fn first_round(seed: Seed) -> RoundPlay {
    RoundPlay::new(
        Game::of_lesson(Lesson::FirstRound, seed).unwrap(),
        None,
        Aids::default(),
        Duration::ZERO,
    )
}

fn play(round: &mut RoundPlay, chosen: RoundMove) -> Option<Saved> {
    round.play(chosen, Duration::ZERO).unwrap()
}

fn codes_left(round: &RoundPlay) -> Vec<Code> {
    let board = &round.game().board;
    fitting(board.rules(), board.clues())
}

fn caption(round: &RoundPlay) -> Option<&Caption> {
    Some(&round.hint_state().hint_steps()?.frame().caption)
}

/// Plays seeded rounds of careless and careful guesses, and calls `check` at every stage.
fn at_every_stage(mut check: impl FnMut(&RoundPlay)) {
    for seed in 0..200 {
        let mut round = first_round(Seed::new(seed));
        for turn in 1..200 {
            check(&round);
            let board = &round.game().board;
            let careless = Seed::new(seed * 1000 + turn).secret(board.rules());
            let chosen = if round.game().is_over() {
                break;
            } else if round.question().is_some() {
                RoundMove::Answer(None)
            } else if round.hint_state().has_more() {
                RoundMove::Onward
            } else if turn < 2 + seed % 24 && board.check(careless).is_ok() {
                RoundMove::Guess(careless)
            } else {
                RoundMove::Guess(codes_left(&round)[0])
            };
            play(&mut round, chosen);
        }
        assert!(round.game().is_over(), "seed {seed} never ends");
    }
}

/// The answer that the codes left give to a question of yes or no.
fn by_all(codes: &[Code], is_true: impl Fn(&Code) -> bool) -> QuizAnswer {
    match codes.iter().map(is_true).all_equal_value() {
        Ok(true) => QuizAnswer::Yes,
        Ok(false) => QuizAnswer::No,
        Err(_) => QuizAnswer::CannotTell,
    }
}

fn count_in_all(codes: &[Code], digits: &[Digit]) -> QuizAnswer {
    let count = |code: &Code| digits.iter().filter(|digit| code.digits().contains(digit)).count();
    QuizAnswer::Count(codes.iter().map(count).all_equal_value().unwrap())
}

#[test]
fn every_question_has_the_answer_that_a_search_gives() {
    let mut kinds_and_answers = HashSet::new();
    at_every_stage(|round| {
        let Some(quiz) = round.question() else { return };
        let codes = codes_left(round);
        let clues = round.game().board.clues();
        assert_eq!(Some(&quiz.clue), clues.last());
        let expected = match &quiz.kind {
            QuizKind::RightDigits => count_in_all(&codes, quiz.clue.guess().digits()),
            QuizKind::OtherDigits(others) => count_in_all(&codes, others),
            QuizKind::Digit { digit, .. } => by_all(&codes, |code| code.digits().contains(digit)),
            QuizKind::Place { spot, .. } => {
                by_all(&codes, |code| code.digits()[spot.place] == spot.digit)
            }
            QuizKind::OpenDigit { digit, with, without } => {
                assert!(codes.contains(with) && with.digits().contains(digit));
                assert!(codes.contains(without) && !without.digits().contains(digit));
                QuizAnswer::CannotTell
            }
            QuizKind::Candidate { code, broken: None } => by_all(&[*code], |c| codes.contains(c)),
            QuizKind::Candidate { code, broken: Some(broken) } => {
                assert_eq!(broken.clue, quiz.clue);
                assert_eq!(broken.would_score, code.score(&quiz.clue.guess()));
                assert!(!codes.contains(code));
                QuizAnswer::No
            }
        };
        assert_eq!(quiz.answer, expected, "{quiz:?}");
        assert!(quiz.choices().contains(&expected));
        kinds_and_answers.insert((discriminant(&quiz.kind), expected.number()));
    });
    // Four counts each for two kinds, yes and no for three, and the one that can't be told.
    assert_eq!(kinds_and_answers.len(), 2 * 4 + 3 * 2 + 1);
}

#[test]
fn the_notes_hold_what_was_said_and_it_is_true_of_every_code_left() {
    let mut spelled_out = 0;
    at_every_stage(|round| {
        let noted = round.game().notes.ink().claims(round.game().board.rules());
        let codes = codes_left(round);
        for &code in &codes {
            assert!(
                (noted - Facts::of_code(code)).is_empty(),
                "{code} in {:?}",
                round.game().board
            );
        }
        if let Some(Caption::Invitation { is_spelled_out: true, .. }) = caption(round) {
            assert_eq!(noted.at, Facts::of_code(codes[0]).at);
            assert_eq!(codes.len(), 1);
            spelled_out += 1;
        }
    });
    assert!(spelled_out > 20);
}

#[test]
fn a_guess_is_pointed_out_if_and_only_if_it_could_not_win() {
    let mut slips_due = 0;
    let mut slips_told = 0;
    at_every_stage(|round| match caption(round) {
        Some(Caption::Question(quiz)) => {
            let clues = round.game().board.clues();
            let before = fitting(round.game().board.rules(), &clues[..clues.len() - 1]);
            if !before.contains(&quiz.clue.guess()) {
                slips_due += 1;
            }
        }
        Some(Caption::Slip(guess, broken)) => {
            assert_eq!(broken.would_score, guess.score(&broken.clue.guess()));
            assert_ne!(broken.would_score, broken.clue.score());
            slips_told += 1;
        }
        _ => assert!(slips_told <= slips_due),
    });
    assert_eq!(slips_told, slips_due);
    assert!(slips_told > 100);
}

#[test]
fn it_outlasts_every_wrong_guess_and_only_the_win_is_saved() {
    let seed = Seed::new(3);
    let mut round = first_round(seed);
    let rules = round.game().board.rules();
    let secret = seed.secret(rules);
    for guess in rules.codes().filter(|code| *code != secret) {
        assert_eq!(play(&mut round, RoundMove::Guess(guess)), None);
        let asked = round.question().cloned();
        assert!(asked.is_some());
        assert!(round.play(RoundMove::Guess(guess), Duration::ZERO).is_err());
        assert_eq!(round.question().cloned(), asked);
    }
    let saved = play(&mut round, RoundMove::Guess(secret));
    assert_eq!(saved, Some(Saved::Lesson(Lesson::FirstRound, 1)));
}
