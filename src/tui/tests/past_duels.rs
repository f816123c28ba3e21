//! Duels in the saved file: two windows on one, the list of past games, and the review.

use super::Player;

#[test]
fn a_duel_says_that_another_window_has_played_on() {
    let mut first = Player::new();
    first.press("f 1234 Enter 5678 Enter 0123 Enter");
    let mut second = first.again();
    second.press("c 2468 Enter").sees_no("another window");
    first.press("1357 Enter").sees("another window").sees("2 4 6 8").sees_no("1 3 5 7");
    first.press("1357 Enter").sees_no("another window").press("g y");
    second.press("9012 Enter").sees("Player 2 gave up").sees("another window");
}

#[test]
fn a_past_duel_opens_in_the_review_that_it_had_as_it_ended() {
    let mut player = Player::new();
    player.press("f 1234 Enter 5678 Enter 0123 Enter 4567 Enter 5678 Enter 1243 Enter Space");
    let first_board = player.press("r").sees("Player 1's board").sees("4A0B").screen();
    let second_board = player.press("Tab").sees("1243").sees_no("4A0B").screen();
    assert_eq!(player.press("Esc t").screen(), second_board);

    let mut player = player.again();
    player.press("s Enter").sees("P1 won").sees("A friend here");
    assert_eq!(player.press("Enter").screen(), first_board);
    assert_eq!(player.press("Tab").screen(), second_board);
    player.press("Enter").sees("practice").press("Esc").sees("Player 2's board");
    player.press("Esc").sees("Past games");
}
