//! The computer's guessing, with no front end.

use std::time::Duration;

use bulls_and_cows::{Code, Rules, Score, Seed};

use super::{ReverseMove, ReversePlay, Standing};
use crate::coach::tests::{fitting, small_rules};
use crate::modes::tests::{refused, settle, step};
use crate::modes::{Machine, Refusal};

#[test]
fn the_computer_finds_a_lie_and_wins_once_it_is_corrected() {
    let mut caught = 0;
    for (rules, seed) in small_rules().into_iter().zip(1..) {
        let (secret, decoy) = (Seed::new(seed).secret(rules), Seed::new(seed + 50).secret(rules));
        let play = &mut ReversePlay::new(rules, true);
        let score = |play: &ReversePlay, row, code: Code| code.score(&play.guess(row).unwrap());
        settle(play);
        step(play, ReverseMove::Score(score(play, 0, decoy)));
        loop {
            let clues = play.clues().to_vec();
            assert_eq!(play.left().unwrap().last(), Some(&(fitting(rules, &clues).len() as u64)));
            match play.standing().unwrap().clone() {
                Standing::Guessing(guess) => step(play, ReverseMove::Score(secret.score(&guess))),
                Standing::Clash(rows) => {
                    let clashing = Vec::from_iter(rows.iter().map(|row| clues[*row]));
                    assert!(rows.contains(&0) && fitting(rules, &clashing).is_empty());
                    step(play, ReverseMove::Tell(secret));
                    assert_eq!(play.suspects(), [0]);
                    caught += 1;
                    step(play, ReverseMove::Fix(0, score(play, 0, secret)));
                }
                Standing::Solved { code, guesses } => {
                    break assert!(code == secret || guesses == 1);
                }
            }
        }
    }
    assert!(caught > 5);
}

#[test]
fn an_impossible_score_or_a_missing_row_is_refused() {
    let mut play = ReversePlay::new(Rules::CLASSIC, false);
    settle(&mut play);
    let impossible = ReverseMove::Score(Score::new(3, 1));
    assert!(matches!(refused(&mut play, impossible), Refusal::ImpossibleScore(_)));
    assert_eq!(refused(&mut play, ReverseMove::Fix(0, Score::new(0, 0))), Refusal::NoSuchRow(0));
    assert!(play.clues().is_empty());
}

#[test]
fn a_score_counts_only_for_a_guess_on_show() {
    let mut play = ReversePlay::new(Rules::CLASSIC, false);
    play.play(ReverseMove::Score(Score::new(0, 0)), Duration::ZERO).unwrap();
    assert!(play.clues().is_empty());
    settle(&mut play);
    let code = play.guess(0).unwrap();
    step(&mut play, ReverseMove::Score(Score::new(4, 0)));
    step(&mut play, ReverseMove::Score(Score::new(0, 0)));
    assert_eq!(play.standing(), Some(&Standing::Solved { code, guesses: 1 }));
}

#[test]
fn in_a_clash_a_score_replaces_the_last_one() {
    let mut play = ReversePlay::new(Rules::new(3, 1..=5, false).unwrap(), false);
    settle(&mut play);
    // No code gives this score to guess after guess.
    for _ in 0..10 {
        if play.suspects().is_empty() {
            step(&mut play, ReverseMove::Score(Score::new(0, 1)));
        }
    }
    assert!(matches!(play.standing(), Some(Standing::Clash(_))));
    let rows = play.clues().len();
    step(&mut play, ReverseMove::Score(Score::new(1, 1)));
    assert_eq!(play.clues().len(), rows);
    assert_eq!(play.clues()[rows - 1].score(), Score::new(1, 1));
}
