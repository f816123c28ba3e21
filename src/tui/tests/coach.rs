//! Hints, hard mode, the review and the other ways to play.

use bulls_and_cows::{Cancel, Rules};

use super::Player;
use crate::tui::action::Action;

const HARD: &str = "o Down Down Down Down Enter Esc";
const NO_CHECK: &str = "o Down Down Down Down Down Enter Esc";
const NO_BOOKKEEPING: &str = "o Down Down Down Down Down Down Down Enter Esc";
const NO_LEFT: &str = "o Down Down Down Down Down Down Enter Esc";

#[test]
fn the_codes_left_show_unless_turned_off() {
    Player::new().press("Enter 0123 Enter").sees("Codes left").sees("480");
    Player::new().press(NO_LEFT).press("Enter 0123 Enter").sees_no("Codes left").sees_no("480");
}

#[test]
fn hints_come_in_steps_and_mark_the_round() {
    let mut player = Player::new();
    player
        .press(NO_BOOKKEEPING)
        .press("Enter")
        .sees_no("assisted")
        .press("h")
        .sees("no row to fit yet")
        .sees_no("assisted");
    player
        .press("^u 0139 Enter h")
        .sees("Row 1 has no right digit")
        .sees_no("Best guess")
        .sees("x   x   x   x");
    player
        .press("hhh")
        .sees_no("Best guess")
        .press("b")
        .sees("Best guess")
        .sees("Of 360 codes")
        .press("Enter")
        .sees("Guess 3 of");
    player.press("4528 Enter").sees("You won").sees("assisted");
}

#[test]
fn typing_never_waits_and_a_late_offer_overwrites_nothing() {
    let mut player = Player::new();
    player.press("Enter h ^u");
    player.is_patient = false;
    player.press("b 45").wait(1).sees("Thinking");
    player.is_patient = true;
    player.press("28").sees("Best guess").press("Enter").sees("You won");
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut player = Player::new();
    player.is_patient = false;
    let job = player.press("Enter h").app.wanted_job().unwrap();
    player.press("0123 Enter").app.receive(&job, job.run(&Cancel::default()).unwrap());
    player.draw().sees_no("proven").sees_no("assisted");
}

#[test]
fn a_contradiction_is_noted_unless_checking_is_off_and_refused_in_hard_mode() {
    let note = "row 1 would have";
    Player::new().press(NO_CHECK).press("Enter 0139 Enter 1567").sees_no(note).sees_no("too many");
    Player::new().press("Enter 0139 Enter 1567").sees(note).press("Enter").sees("Guess 3 of");
    let mut player = Player::new();
    player.press(HARD).press("Enter 0139 Enter 1567 Enter").sees("Hard mode").sees("row 1");
    player.sees("0A1B, not 0A0B").sees("Guess 2 of").press("^u 4567 Enter").sees("Guess 3 of");
}

#[test]
fn the_review_opens_on_the_costliest_guess_and_one_key_opens_its_lesson() {
    let mut player = Player::new();
    player.press("Enter 0139 Enter 4567 Enter 0193 Enter 4528 Enter r");
    player.sees("› 3").sees("guesses lost").sees("Row 1 had nothing right");
    player.press("l").sees("Lesson 2 ").sees_no("guesses lost");
    player.press("Esc").sees("› 3").sees("guesses lost");

    let mut player = Player::new();
    player.press("Enter 0139 Enter 4567 Enter 4258 Enter 4528 Enter r");
    player.sees("Flawless").sees_no("lesson").press("l").sees("No guesses lost");
}

#[test]
fn a_turn_can_be_retried_from_the_review() {
    let mut player = Player::new();
    player.press("Enter r").sees_no("Luck").press("0123 Enter 4567 Enter g y r").sees("Luck");
    player.press("Enter").sees("practice").sees("Guess 2 of").sees("0 1 2 3").sees_no("4 5 6 7");
    player
        .press("4528 Enter")
        .sees("You won in 2")
        .press("Esc")
        .sees("Luck")
        .press("Esc")
        .sees("You gave up");
}

#[test]
fn a_score_can_be_typed_in_any_usual_way() {
    for keys in ["12", "1a2b", "1A2B", "1,2", "1 Space 2", "１２", "13 Backspace 2", "4 ^u 12"] {
        Player::new().press("r").press(keys).press("Enter").sees("1A2B ●○○").sees("Guess 2");
    }
    Player::new().press("r").act(Action::Paste("1A2B\n".into())).press("Enter").sees("1A2B ●○○");
    Player::new().press("r 2b Enter").sees("0A2B ○○");
    Player::new().press("r 1 Enter").sees("two counts").press("2x").sees("1A2B or 1,2");
    Player::new().press("r 4 Enter").sees("Got it");
    for keys in ["10a", "100", "10a0b"] {
        Player::new().press("0 r").press(keys).press("Enter").sees("Got it");
    }
    Player::new().press("0 r 010 Enter").sees("Guess 2");
}

#[test]
fn the_helper_takes_the_guess_that_was_played_and_lists_the_last_codes() {
    for keys in ["456712", "4567 Space 1a2b", "Tab 4567 12", "4568 Backspace 7 Enter 12"] {
        Player::new().press("r").press(keys).press("Enter").sees("4 5 6 7").sees("1A2B ●○○");
    }
    let mut player = Player::new();
    player.press("r").act(Action::Paste("0123 1A0B\r4567 2A0B\r8901 0A1B".into()));
    player.sees("8 codes left: 4528 4529").sees("Guess 4 of 10");
    player.press("Up").act(Action::Delete).sees("24 codes left");
    player.press("Up 4568 21 Enter").sees("4 5 6 8").sees_no("4 5 6 7").sees("Guess 3");
    player.act(Action::Paste("The digits add up to 19.\r".into())).sees("was not used");
    player.act(Action::Delete).sees_no("was not used");
}

#[test]
fn impossible_answers_are_refused_and_clashing_ones_mended() {
    let mut player = Player::new();
    player
        .press("r 31 Enter")
        .sees("3A1B can't exist")
        .press("32 Enter")
        .sees("can't exist")
        .sees("Guess 1");
    player.press("00 Enter 00 Enter").sees("Rows 1 and 2 clash").sees("Correct row 2");
    player
        .press("s 0189 Enter")
        .sees("Row 1 was wrong")
        .sees("2A0B, not 0A0B")
        .sees("Correct row 1");
    player.press("20 Enter").sees("Guess 3").sees_no("clash");
}

#[test]
fn a_puzzle_names_the_broken_clue_and_its_hints_reach_the_answer() {
    let answer = crate::modes::puzzle::Source::Random(Rules::CLASSIC, super::SEED)
        .puzzle(&Cancel::default())
        .unwrap()
        .unwrap()
        .answer;
    let mut player = Player::new();
    player.press("p 0123 Enter").sees("If this were the secret, row");
    player.press(&"h".repeat(60)).sees(&answer.to_string());
    // The legend has one more while there are pencil marks.
    assert_eq!(player.sees("only pencilled").screen().matches('✓').count(), 4 + 1);
    player.press("Enter").sees("You cracked").wait(1).press("Enter").sees("Your answer");
}

#[test]
fn a_hint_shows_though_the_input_holds_a_contradiction() {
    Player::new().press(HARD).press("Enter 0139 Enter 1567 Enter h").sees("fit every row");
}

#[test]
fn a_small_window_shows_the_row_that_a_hint_names() {
    let mut player = Player::new();
    player.press(NO_BOOKKEEPING).resize(44, 16).press("Enter 0139 Enter");
    for guess in ["2456", "4256", "4562", "5462", "6452", "2654", "2546", "5246"] {
        player.press(&format!("{guess} Enter"));
    }
    player.press("w").sees("row 1 ").sees("0 1 3 9").sees_no("5 2 4 6");
    player.press("w").sees("row 2 ").sees("2 4 5 6");
}

#[test]
fn enter_corrects_a_wrong_answer_once_the_code_is_told() {
    Player::new().press("r 00 Enter 00 Enter s 0189 Enter Enter").sees("2A0B ●●").sees("Guess 3");
}

#[test]
fn a_step_lights_its_rows_and_digits() {
    let mut player = Player::new();
    player.press(NO_BOOKKEEPING);
    player.press("Enter 0124 Enter 0125 Enter 0126 Enter w").sees("• 1").sees_no("• 2").sees("• 3");
    let (x, y) = player.find("0 1 2 4");
    let is_lit = |offset| player.buffer()[(x + offset, y)].bg == ratatui::style::Color::Yellow;
    assert_eq!([0, 2, 4, 6].map(is_lit), [false, false, false, true]);
}

#[test]
fn a_wrong_note_is_named_first_and_a_long_reason_is_paged_whole() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter 4567 Enter 8901 Enter 1829 Enter Tab 7 Enter Tab w");
    player.resize(44, 16).sees("Your note that 7 is first is wrong");
    let paged = read_every_page(&mut player);
    player.resize(80, 24).press("u w");
    assert_eq!(paged, read_every_page(&mut player));
}

/// The words of the message in the panel of the input.
fn message_words(player: &Player) -> Vec<String> {
    let screen = player.screen();
    let below_title = screen.lines().skip_while(|line| !line.contains("Your guess")).skip(1);
    let mut words = Vec::new();
    for line in below_title {
        if line.trim_start().starts_with('╰') {
            break;
        }
        let inside = line.split('│').nth(1).unwrap_or_default();
        if inside.contains(char::is_alphabetic) {
            words.extend(inside.split_whitespace().map(String::from));
        }
    }
    words
}

/// Goes through the moves and pages of a hint about a wrong note, up to its closing words.
fn read_every_page(player: &mut Player) -> Vec<String> {
    const MOST_PAGES: usize = 50;
    let mut words = Vec::new();
    for _ in 0..MOST_PAGES {
        words.extend(message_words(player));
        if player.screen().contains("now says") {
            return words;
        }
        player.press("Space");
    }
    panic!("the hint never ends:\n{}", player.screen())
}

#[test]
fn notes_show_a_digit_that_is_in_and_what_a_sure_mark_implies() {
    let mut player = Player::new();
    player.press("Enter Tab 7 i 3 Enter").sees("7 ○ -   ·").sees("3   ✓   -   -   -");
    player.again().press("c").sees("7 ○").press("Tab 7 a").sees("7   x   x   x   x");
}
