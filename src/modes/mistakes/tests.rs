//! Practice on past mistakes, against the rounds that they came from.

use bulls_and_cows::{Board, Rules, Seed};

use super::{MistakeMove, MistakePlay};
use crate::coach::tests::fitting;
use crate::modes::round::Game;
use crate::modes::tests::{classic, refused, saved_by, settle, step};
use crate::setup::{Secret, Setup};

/// A round against 4528.
fn round(guesses: &str) -> Game {
    let setup = Setup::of(&Board::new(Rules::CLASSIC));
    let mut game = Game::new(setup, Secret::Chosen(classic("4528")));
    for guess in guesses.split(' ') {
        game.play(classic(guess)).unwrap();
    }
    game
}

fn practice(rounds: &[&str]) -> MistakePlay {
    let rounds = rounds.iter().map(|guesses| round(guesses)).collect();
    let mut play = MistakePlay::new(rounds, Seed::new(1), true);
    settle(&mut play);
    play
}

#[test]
fn a_guess_that_fits_is_nothing_to_practise() {
    assert_eq!(practice(&["0139 2456 4528", "4528"]).count(), 0);
}

#[test]
fn the_costliest_comes_first_in_disguise_and_costs_the_same_again() {
    // 1093 tells nothing at all, and 0135 wastes three digits.
    let mut play = practice(&["0139 0135 4528", "0139 1093 4528"]);
    assert_eq!(play.count(), 2);
    for original in ["1093", "0135"] {
        let mistake = play.in_hand().unwrap().clone();
        let clues = mistake.game.board.clues();
        assert_ne!(clues[0].guess(), classic("0139"));
        assert_eq!(fitting(Rules::CLASSIC, clues).len(), 360);
        assert_eq!(
            mistake.guess.score(&clues[0].guess()),
            classic(original).score(&classic("0139"))
        );

        assert_eq!(saved_by(&mut play, MistakeMove::Guess(mistake.guess)), None);
        let again = play.turn().unwrap();
        assert!((again.loss_and_luck.lost - mistake.lost).abs() < 0.001);
        assert_eq!(again.clue.score(), classic("4528").score(&classic(original)));
        step(&mut play, MistakeMove::Next);
    }
    assert!(play.in_hand().is_none());
}

#[test]
fn a_position_can_be_tried_again_but_not_with_one_of_its_rows() {
    let mut play = practice(&["0139 1093 4528"]);
    let clues = play.in_hand().unwrap().game.board.clues().to_vec();
    refused(&mut play, MistakeMove::Guess(clues[0].guess()));
    step(&mut play, MistakeMove::Guess(fitting(Rules::CLASSIC, &clues)[0]));
    assert!(play.turn().unwrap().fault.is_none());
    step(&mut play, MistakeMove::Retry);
    assert!(play.turn().is_none());
    assert_eq!(play.in_hand().unwrap().game.board.clues(), clues);
}

#[test]
fn only_the_five_costliest_are_set() {
    assert_eq!(practice(&["0139 1093 1039 1390 3019 3091 3190 4528"]).count(), 5);
}
