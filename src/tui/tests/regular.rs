//! What leaves the screen once a player has understood it, and what a result offers next.

use super::Player;

const WIN: &str = "n 4528 Enter Esc";
const READING: &str = "in the right place";

#[test]
fn explanations_go_after_the_third_win() {
    let mut player = Player::new();
    player.resize(120, 40).press(WIN).press(WIN).press("n g y Esc");
    player.press("n 0123 Enter").sees(READING).sees("Stuck?").sees("x no");
    player.press("4528 Enter").sees("exact  misplaced");
    player.press("n").sees_no("Type four");
    player.press("0123 Enter").sees_no(READING).sees_no("Stuck?").sees_no("x no");
    player.press("Tab").sees("✓ sure").press("Tab b").sees("Coach").sees("Best guess");
    player.press("^u 44").sees("twice");
    player.press("^u 4528 Enter").sees("You won").sees_no("exact  misplaced");
    player.again().press("v Enter Enter 9876 Enter 0123 Enter").sees("Your turn").sees_no(READING);
}

#[test]
fn a_secret_that_someone_set_is_followed_by_setting_another() {
    let mut player = Player::new();
    player.press("t 9876 Enter Enter 9876 Enter").sees("Enter set another").sees_no("Challenge");
    player.wait(1).press("Enter").sees("Set a secret").sees("Enter set it");
    player.press("Esc n 4528 Enter").sees("Enter play again");
}

#[test]
fn the_games_that_are_no_duels_stand_apart_and_take_clicks() {
    let mut player = Player::new();
    let (_, last_duel) = player.press("v").find("Duel over the network");
    assert_eq!(player.find("Set a secret").1, last_duel + 2);
    player.click("Set a secret").sees("Enter set it");
}

#[test]
fn the_menu_says_what_good_play_takes_and_what_unaided_wins_took() {
    let mut player = Player::new();
    player.sees("5,040 possible secrets · good play: 5.2 guesses").sees_no("you:");
    player.press(WIN).press("n 0123 Enter 4528 Enter Esc").sees("you: 1.5");
    player.press("n g y Esc n 0123 Enter b ^u 4567 Enter 4528 Enter Esc").sees("you: 1.5");
    player.resize(44, 16).sees("good play: 5.2 guesses · you: 1.5");
    player.press("0").sees("good play: about").sees_no("you:");
}

#[test]
fn the_menu_shows_a_limit_and_hard_mode_and_warns_of_a_limit_that_is_too_low() {
    let mut player = Player::new();
    player.sees_no("limit").sees_no("hard").set(|settings| {
        settings.limit = bulls_and_cows::Limit::Guesses(5.try_into().unwrap());
        settings.is_hard = true;
    });
    player.sees("no repeats · hard · limit 5").sees_no("little chance");
    player.press("8").resize(44, 16).sees("hard · limit 5 leaves little chance");
}
