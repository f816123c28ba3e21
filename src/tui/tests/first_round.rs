//! The first round with the coach, from the menu to the lessons.

use bulls_and_cows::Rules;

use super::{Player, SEED};

#[test]
fn only_a_player_with_no_history_is_offered_it() {
    let mut player = Player::new();
    player.sees("› Play").press("Down").sees("› Learn to play").press("Enter").sees("my secret");
    player.press("Esc").sees("Learn to play");
    player.press("Enter 0123 Enter g y Esc").sees("Daily").sees_no("Learn to play");
}

#[test]
fn it_asks_before_it_says_and_ends_one_key_from_the_lessons() {
    let secret = SEED.secret(Rules::new(3, 1..=6, false).unwrap());
    let right = secret.digits().iter().filter(|digit| digit.value() <= 3).count();
    let mut player = Player::new();
    player.press("b 123 Enter").sees("How many of").sees_no("add the two");
    player.press("9").sees("Pick an answer").sees("How many of");
    player.press(&format!("{right} Enter")).sees("That's right").sees("add the two");
    player.press(&format!("{secret} Enter")).wait(1).sees("Next come the lessons");
    player.press("Enter").sees("1 of 14 lessons done").sees("›  1");
    player.again().sees_no("Learn to play");
}
