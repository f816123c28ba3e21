//! The core of the course, from the menu to a round of one's own.

use bulls_and_cows::Rules;

use super::{Player, SEED};
use crate::modes::Saved;
use crate::modes::lesson::Lesson;
use crate::tui::effect::Effect;

fn having_done(lessons: usize) -> Player {
    let mut player = Player::new();
    for &lesson in &Lesson::all()[..lessons] {
        player.carry_out(vec![Effect::Save(Saved::Lesson(lesson, lesson.tasks()))]);
    }
    player.again()
}

#[test]
fn the_menu_offers_it_until_three_rounds_are_won_unaided() {
    let mut player = Player::new();
    player.sees("› Play").press("Down").sees("› Learn to play").press("Enter").sees("my secret");
    player.press("Esc n 0123 Enter Esc").sees("Continue").sees("Learn to play").sees("Quit");
    player.press("n 4528 Enter Esc n 4528 Enter Esc n b ^u 4528 Enter Esc").sees("Learn to play");
    player.press("n 4528 Enter Esc").sees("Daily").sees_no("Learn to play");
}

#[test]
fn the_menu_goes_on_where_it_was_left_until_the_core_is_done() {
    having_done(3).sees("lesson 3 of 5").press("b").sees("Not in that place");
    having_done(6).sees_no("Learn to play").press("l").sees("Going further").sees("›  6");
}

#[test]
fn the_last_lesson_checks_each_guess_as_it_is_typed_and_leads_to_a_real_round() {
    let mut player = having_done(5);
    player.press("b").sees("the real game").press("0139 Enter").sees("The notes are yours");
    player.sees_no("x   x").press("0245").sees("1A0B, not 0A0B").sees("✗");
    player.press("^u 2456").sees("It fits every row").sees_no("✗");
    player.press("Enter g y").wait(1).press("Enter").sees("the real game");
    player.press("4528 Enter").wait(1).sees("learnt the method").press("Enter");
    player.sees_no("Lesson").sees("Guess 1 of 10").press("Esc").sees_no("Learn to play");
}

#[test]
fn it_asks_before_it_says_and_ends_one_key_from_the_next_lesson() {
    let secret = SEED.secret(Rules::new(3, 1..=6, false).unwrap());
    let right = secret.digits().iter().filter(|digit| digit.value() <= 3).count();
    let mut player = Player::new();
    player.press("b 123 Enter").sees("How many of").sees_no("add the two");
    player.press("9").sees("Pick an answer").sees("How many of");
    player.press(&format!("{right} Enter")).sees("Correct").sees("add the two");
    player.press(&format!("{secret} Enter")).wait(1).sees("Lesson 0 is done");
    player.press("Enter").sees("What a score means");
    player.again().sees("lesson 1 of 5");
}

#[test]
fn a_task_ends_quietly_and_a_loss_names_the_secret() {
    let mut player = having_done(2);
    player.press("b Enter g y").sees("In one order that fits").sees_no("Time").sees_no("█");
    let answer = player.screen().split("that fits").nth(1).unwrap()[..8].replace(' ', "");
    let mut player = having_done(2);
    player.press(&format!("b Enter {answer} Enter")).sees("the digits are").sees_no("█");
    // Confetti would be gone by then.
    assert_eq!(player.screen(), player.wait(5).screen());
    Player::new().press("Enter 0123 Enter g y").sees("The secret was").sees("█");
}
