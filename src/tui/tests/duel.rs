//! Duels on one machine, and secrets that a person sets.

use super::Player;
use crate::tui::effect::TerminalEffect;

#[test]
fn a_set_secret_is_never_drawn_and_can_be_handed_over_or_sent() {
    let mut player = Player::new();
    player.press("t 7787").sees_no("7").press("Enter").sees("a digit twice").sees_no("7");
    player.press("7658").sees_no("7").press("Enter c");
    let Some(TerminalEffect::Copy(command)) = player.asked.pop() else {
        panic!("nothing was copied")
    };
    player
        .press("Enter")
        .sees("set secret")
        .press("7658 Enter")
        .sees("first guess")
        .press("s")
        .sees(command.rsplit(' ').next().unwrap());
    player.press("Esc Esc s").sees("Secrets that someone set").sees("1 played, 1 won");
}

#[test]
fn friends_keep_their_own_notes_and_the_last_guess_takes_its_time() {
    let mut player = Player::new();
    player
        .press("f 9876")
        .sees_no("9 8")
        .press("Enter 5432 Enter")
        .sees("Player 1's turn")
        .sees("5,040 codes left");
    player.press("Tab a Tab h").sees("no hints").sees("x   x   x   x").press("5432 Enter");
    player.sees("Player 1 has found it!").sees_no("x   x").sees_no("9876");
    let mut player = player.again();
    player.press("c 9867 Enter").sees("the last guess").sees_no("wins").sees_no("9876");
    player
        .wait(3)
        .sees("Player 1 wins!")
        .sees("secret 9876")
        .press("t")
        .sees("Review")
        .sees("9867");
    player.press("Esc Enter Enter Enter").sees("Player 2's turn").sees("Wins 1-0");
}

#[test]
fn friends_are_told_whose_score_and_notes_they_see() {
    let mut player = Player::new();
    player.press("f 9876 Enter 5432 Enter 5401 Enter").sees("Player 2's notes");
    player.press("0123 Enter").sees("Player 1's notes");
    player.sees("Player 1 last tried 5401. It has two in the right");
    player.press("5410 Enter").sees("Player 2 last tried 0123. None of those");
}

#[test]
fn the_computer_answers_at_once_and_ten_digits_fit_the_smallest_window() {
    let mut player = Player::new();
    player
        .resize(44, 16)
        .press("0 v Enter Enter Enter 0123456789 Enter")
        .sees("Your turn")
        .sees("0123456789");
    assert_eq!(player.screen().matches("codes left").count(), 2);
    player
        .press("Tab")
        .sees("0123456789")
        .sees("Notes")
        .press("Tab g y")
        .sees("You gave up")
        .press("Esc s")
        .sees("Computer: Easy");
}
