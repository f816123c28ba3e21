//! Clicks.

use super::Player;

#[test]
fn a_round_is_set_up_by_mouse() {
    let mut player = Player::new();
    player
        .click("6")
        .sees("151,200")
        .click("Rules and options")
        .click("Digit range")
        .click("Digit range");
    player.sees("1-9").click("Esc menu").click("Play").sees("6 digits · 1-9");
}

#[test]
fn notes_history_and_input_take_clicks() {
    let mut player = Player::new();
    player.press("Enter 0523 Enter 45");
    let (border, y) = player.find("│  7   ·");
    let x = border + 3;
    player.click_at((x + 4, y)).sees("7   x   ·").click_at((x + 4, y)).sees("7   ✓   -");
    player.click_at((x, y + 2)).sees("9   x   x   x   x").press("67 Enter").sees("4 5 6 7");
    player
        .click("0 5 2 3")
        .sees("copy it")
        .click("0 5 2 3")
        .press("4")
        .click("│ 3 │")
        .press("8 Enter");
    player.sees("You won").click("4 5 6 7").click("4 5 6 7").sees("How it scores");
}

#[test]
fn a_question_takes_the_only_clicks() {
    let mut player = Player::new();
    player
        .press("Enter 0123 Enter g")
        .click("Esc menu")
        .sees("Give up?")
        .click("y yes")
        .sees("You gave up");
}
