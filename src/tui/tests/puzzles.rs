//! Puzzles, own clues and lessons.

use bulls_and_cows::Seed;

use super::{Player, SEED};
use crate::modes::Saved;
use crate::modes::lesson::{Example, Lesson, Task};
use crate::session::Start;
use crate::settings::Language;
use crate::setup::named::Named;
use crate::tui::action::Action;
use crate::tui::effect::Effect;

const LOCK: &str = "682 1A0B\r\n614 0A1B\r\n\r\n206 0A2B\r\n738 0A0B\r\n780 0A1B\r\n";

#[test]
fn the_menu_opens_and_closes_groups_and_its_keys_work_from_the_top() {
    Player::new()
        .sees_no("Easy")
        .press("z")
        .sees("Easy")
        .sees_no("Quit")
        .press("Esc")
        .sees("› Lessons and puzzles");
    for (key, sight) in [
        ("p", "Your answer"),
        ("r", "The best guess"),
        ("e", "Challenge code"),
        ("l", "lessons done"),
    ] {
        Player::new().press(key).sees(sight);
    }
}

#[test]
fn a_puzzle_that_was_given_up_is_tried_again_from_the_past_list() {
    let mut player = Player::new();
    player.press("z End Enter").act(Action::Paste(LOCK.into()));
    player.press("Enter Tab 6 a").sees("x   x   x").press("Esc g y");
    let mut player = player.again();
    player.press("s Enter").sees("gave up").sees("try again");
    player.press("Enter").sees("second try").sees("6 8 2").sees_no("x   x   x").press("042 Enter");
    let mut player = player.again();
    player.press("s Enter").sees("gave up").sees("solved").sees_no("try again");
    player.press("Enter s").sees("Step 1 of").press("Esc Esc").sees("Past games");
}

#[test]
fn lessons_are_reset_only_after_a_question() {
    let mut player = Player::new();
    for lesson in [Lesson::Scores, Lesson::Exact, Lesson::Repeats] {
        player.carry_out(vec![Effect::Save(Saved::Lesson(lesson, lesson.tasks()))]);
    }
    player
        .press("l End Up")
        .sees("r reset")
        .press("r")
        .sees("lesson 15")
        .press("n")
        .sees("3 of 17");
    player.press("r y").sees("2 of 17").sees("› 15");
    player.again().press("l a").sees("every lesson").press("y").sees("0 of 17");
}

#[test]
fn own_clues_are_mended_saved_solved_and_stepped_through() {
    let mut player = Player::new();
    player.press("z End Enter").act(Action::Paste(LOCK.into())).sees("Exactly one code fits");
    player
        .press("042 Space 00 Enter")
        .sees("clash")
        .press("Enter")
        .sees("The next clue")
        .press("Up ^u Enter");
    player
        .press("Up Up Up Up")
        .sees("614: one digit is right, but in the wrong place.")
        .press("Esc Tab 6 a");
    let mut player = player.wait(70).press("Esc Esc").again();
    player
        .sees("Your own clues")
        .press("c")
        .sees("x   x   x")
        .wait(5)
        .press("042 Enter")
        .sees("Time 1:15");
    player
        .press("s")
        .sees("Step 1 of")
        .sees("Nothing in row 4")
        .press("End")
        .sees("│ 0 │ │ 4 │ │ 2 │");
    player
        .press("Enter")
        .sees("You cracked")
        .press("Esc")
        .sees_no("Continue")
        .press("s")
        .sees("1/1  1:15");
}

#[test]
fn a_pasted_text_is_corrected_and_walked_through_without_counting_as_played() {
    let pasted = "Crack the code!\r682 one digit is right and in its place\r614 1A1B\r\
                206 two digits are right\r738 nothing is correct\r999 1A9Z";
    let mut player = Player::new();
    player.press("z End Enter").act(Action::Paste(pasted.into()));
    player.sees("Not used: 2").sees("› 206 two digits are right");
    player.press("Esc").sees("Some lines could change").press("Enter 206 Space 02 Enter");
    player.sees("Not used: 1").press("Up").act(Action::Delete).sees_no("Not used");
    player.press("Down Down").sees("In place of row 2").press("Enter").sees("614 1A1B_");
    player.press("^u 614 Space 01 Enter").act(Action::Paste("780 0A1B\rLock 519".into()));
    player.sees("Not used: 1").sees("Exactly one code fits");
    player.press("w").sees("Step 1 of").press("End").sees("│ 0 │ │ 4 │ │ 2 │");
    player.press("Enter").sees("The next clue").press("Esc Esc").sees_no("Continue");
}

#[test]
fn one_key_goes_on_without_the_lines_in_doubt() {
    let mut player = Player::new();
    player.press("z End Enter").act(Action::Paste("0123 1A1B\r4567 two\rIt is even.".into()));
    player.sees("Not used: 2").sees("g go on").press("g").sees_no("Not used").sees("720 codes fit");
}

#[test]
fn one_key_allows_the_repeats_that_own_clues_need() {
    Player::new()
        .press("z End Enter 112 Space 30 Enter")
        .sees("No code fits without repeats")
        .press("Tab")
        .sees("Exactly one code fits");
}

#[test]
fn a_level_that_the_rules_are_too_small_for_says_so() {
    let mut player = Player::new();
    player.set(|settings| (settings.choice.length, settings.choice.range) = (3, 1..=3));
    player
        .press("z Down Down Down Enter")
        .sees("small for a hard puzzle")
        .press("123 Enter h g y Esc")
        .sees("How many");
}

#[test]
fn a_missed_task_is_set_again_and_progress_is_kept() {
    let score = |index, draw| {
        let (secret, guess) =
            Task { lesson: Lesson::Scores, index }.scoring(Seed::new(SEED.value() + draw));
        format!("{} Enter", secret.score(&guess))
    };
    let mut player = Player::new();
    player.press("l Down Enter Enter 03 Enter").sees("not 0A3B").press("Enter").sees("Task 1 of 3");
    player
        .press(&score(0, 2))
        .sees("Yes")
        .press("Enter l")
        .sees("427")
        .press("Enter")
        .sees("Task 2 of 3");
    let mut player = player.again();
    player
        .press("l")
        .sees("1/3")
        .press("Enter Enter")
        .press(&score(1, 1))
        .press("Enter")
        .press(&score(2, 2));
    player
        .press("Enter")
        .sees("Lesson 1 is done")
        .sees("›  2  Nothing right")
        .press("Enter")
        .sees("Lesson 2")
        .press("Esc")
        .sees("1 of 17");
}

#[test]
fn each_page_of_a_lesson_fits_the_window_and_takes_one_key() {
    for (&language, &lesson) in itertools::iproduct!(Language::ALL, Lesson::all()) {
        let mut player = Player::new();
        player.set(|settings| settings.language = Some(language));
        player.carry_out(vec![Effect::start(Start::Lesson(lesson))]);
        let first = player.screen();
        let pages = Example::pages(lesson).len();
        for _ in 1..pages {
            let before = player.screen();
            player.press("Enter").sees_no("Space");
            assert_ne!(player.screen(), before);
        }
        for _ in 1..pages {
            player.press("Left");
        }
        assert_eq!(player.sees_no("Space").screen(), first);
    }
}
