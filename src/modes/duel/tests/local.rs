//! Duels against a friend and against the computer.

use std::time::Duration;

use bulls_and_cows::Seed;

use super::{DRAWN, LOST, WON, classic, code, guess, saves};
use crate::modes::duel::{Duel, DuelMove, DuelPlay, DuelStage, Opponent, Side, Strength, Tally};
use crate::modes::tests::{settle, step};
use crate::modes::{Machine, Receipt, Saved};

/// The first player hides 1234, and the second 5678.
fn friends() -> DuelPlay {
    let mut play = DuelPlay::new(Duel::new(classic(), Opponent::Friend, Seed::new(0)), None, None);
    for (side, secret) in [(Side::Own, "1234"), (Side::Rival, "5678")] {
        assert_eq!(play.stage(), DuelStage::Choosing(side));
        step(&mut play, DuelMove::Secret(Some(code(secret))));
    }
    play
}

#[test]
fn the_second_player_always_gets_an_answering_guess() {
    for (first, second, stage) in [
        ("5678", "1234", DRAWN),
        ("5678", "0123", WON),
        ("0123", "1234", LOST),
        ("0123", "0123", DuelStage::Turn(Side::Own)),
    ] {
        let mut play = friends();
        guess(&mut play, first);
        assert_eq!(play.stage(), DuelStage::Turn(Side::Rival));
        assert_eq!(play.duel().is_last_chance(), first == "5678");
        guess(&mut play, second);
        assert_eq!(play.stage(), stage);
    }
}

#[test]
fn an_illegal_secret_is_refused_and_asked_for_again() {
    for secret in ["1123", "123", "12345"] {
        let duel = Duel::new(classic(), Opponent::Friend, Seed::new(0));
        let mut play = DuelPlay::new(duel, None, None);
        assert!(play.play(DuelMove::Secret(Some(code(secret))), Duration::ZERO).is_err());
        assert_eq!(play.stage(), DuelStage::Choosing(Side::Own));
    }
}

#[test]
fn a_refused_guess_keeps_the_turn() {
    let mut play = friends();
    guess(&mut play, "0123");
    guess(&mut play, "0123");
    let before = play.duel().clone();
    for refused in ["0123", "1123"] {
        assert!(play.play(DuelMove::Guess(code(refused)), Duration::ZERO).is_err());
        assert_eq!(*play.duel(), before);
    }
}

#[test]
fn a_duel_is_saved_from_its_first_guess_and_its_result_once() {
    let mut play = friends();
    assert!(!saves(&mut play, DuelMove::Withdraw));
    assert!(saves(&mut play, DuelMove::Guess(code("0123"))));
    assert!(!saves(&mut play, DuelMove::Rematch));
    assert!(saves(&mut play, DuelMove::GiveUp));
    assert_eq!(play.stage(), WON);
    assert!(!saves(&mut play, DuelMove::Withdraw));
    assert!(play.play(DuelMove::Guess(code("4567")), Duration::ZERO).is_err());
}

#[test]
fn a_rematch_swaps_the_starter_and_keeps_the_tally() {
    let mut play = friends();
    step(&mut play, DuelMove::GiveUp);
    step(&mut play, DuelMove::Rematch);
    step(&mut play, DuelMove::Secret(None));
    step(&mut play, DuelMove::Secret(None));
    assert_eq!(play.stage(), DuelStage::Turn(Side::Rival));
    assert_eq!(play.duel().tally(), Tally { won: 0, drawn: 0, lost: 1 });
}

#[test]
fn a_guess_waits_while_the_computer_thinks_unless_it_is_withdrawn() {
    for (is_withdrawn, guesses) in [(false, 2), (true, 1)] {
        let duel = Duel::new(classic(), Opponent::Computer(Strength::Easy), Seed::new(7));
        let mut play = DuelPlay::new(duel, None, Some(code("1234")));
        play.play(DuelMove::Guess(code("0123")), Duration::ZERO).unwrap();
        play.play(DuelMove::Guess(code("4567")), Duration::ZERO).unwrap();
        assert_eq!(play.early(), Some(code("4567")));
        if is_withdrawn {
            play.play(DuelMove::Withdraw, Duration::ZERO).unwrap();
        }
        settle(&mut play);
        assert_eq!(play.duel().guesses(Side::Own), guesses);
        assert_eq!(play.duel().guesses(Side::Rival), guesses);
    }
}

#[test]
fn the_stored_copy_of_this_duel_is_adopted_and_counted_again() {
    let mut play = friends();
    let mut other_window = DuelPlay::new(play.duel().clone(), None, None);
    guess(&mut other_window, "5687");
    guess(&mut play, "0123");
    for stored in [other_window.duel(), friends().duel()] {
        play.adopt(Receipt { saved: Saved::Duel(Box::new(stored.clone())), daily: None });
        settle(&mut play);
        assert_eq!(play.duel(), other_window.duel());
        // 2A2B leaves one code for each pair of places that may be swapped.
        assert_eq!(play.codes_left(Side::Own), Some(6));
    }
}
