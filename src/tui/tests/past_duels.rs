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
