//! Playing a round, and the faults that players of other games have met.

use bulls_and_cows::{Board, Rules, Seed};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers};
use ratatui::style::Modifier;

use super::Player;
use crate::session::Start;
use crate::setup::{Secret, Setup};
use crate::tui::action::Action;
use crate::tui::effect::Effect;

fn in_round() -> Player {
    let mut player = Player::new();
    player.press("Enter").sees("Guess 1 of 10");
    player
}

#[test]
fn refused_guesses_say_why_and_cost_no_turn() {
    for (keys, reason) in [
        ("1123 Enter", "digits can't repeat"),
        ("12 Enter", "needs four digits"),
        ("+", "'+' is not a digit"),
        ("+123 Enter", "needs four digits"),
        ("猜", "'猜' is not a digit"),
        ("猜 Backspace Enter", "Type four different digits"),
        ("12345", "only four digits"),
    ] {
        in_round().press(keys).sees(reason).sees("Guess 1 of 10");
    }
    in_round()
        .press("1234 Enter 1234 Enter")
        .sees("already played that, in row 1")
        .sees("Guess 2 of");
}

#[test]
fn every_way_of_typing_gives_the_same_guess() {
    for keys in [
        "１２３４ Enter",
        "19 ^h 234 ^j",
        "987 ^u 1234 Enter",
        "9238 Home 1 End Backspace 4 Enter",
        "1934 Left Left Left Delete Enter 2 Enter",
        "1,2,3,4 Enter",
        "1-2-3-4 Enter",
        "1 Space 2 Space 34 Enter Enter Enter",
    ] {
        in_round().press(keys).sees("1 2 3 4").sees("Guess 2 of 10");
    }
}

#[test]
fn keypad_keys_count_and_releases_do_not() {
    let mut player = in_round();
    for code in "1234".chars().map(KeyCode::Char).chain([KeyCode::Enter]) {
        for kind in [KeyEventKind::Press, KeyEventKind::Release] {
            player.key(KeyEvent {
                code,
                modifiers: KeyModifiers::NONE,
                kind,
                state: KeyEventState::KEYPAD,
            });
        }
    }
    player.sees("1 2 3 4").sees("Guess 2 of 10");
}

#[test]
fn a_paste_fills_the_input_and_never_plays() {
    let mut player = in_round();
    player.act(Action::Paste("1234\r5678\r".into())).sees("several lines").sees("Guess 1 of");
    player.act(Action::Paste("\x1b[2J".into())).sees(r"'\u{1b}' is not a digit");
    player.press("9").act(Action::Paste(" １2 34\r\n".into())).sees("Guess 1 of");
    player.press("Enter").sees("1 2 3 4");
}

#[test]
fn a_secret_with_a_leading_zero_can_be_won() {
    let mut player = Player::new();
    let setup = Setup::of(&Board::new(Rules::CLASSIC));
    player
        .carry_out(vec![Effect::start(Start::Round(setup, Some(Secret::Drawn(Seed::new(3433)))))]);
    player.press("4567 Enter 0123 Enter").sees("You won").resize(44, 16).sees("Secret  0 1 2 3");
}

#[test]
fn bouncing_enter_keeps_the_result_and_a_later_one_plays_again() {
    let mut player = in_round();
    player.wait(65).press("4528 Enter Enter Enter").sees("You won").sees("1:05");
    player.wait(1).press("Enter").sees("Guess 1 of 10");
}

#[test]
fn running_out_of_guesses_loses() {
    let mut player = Player::new();
    player.press("o Down Down Down Left Left Left Left Left Left Left Left Esc Enter");
    player.press("0123 Enter").sees("Guess 2 of 2").press("1234 Enter").sees("You lost");
}

#[test]
fn an_earlier_row_can_be_copied_and_edited() {
    in_round().press("0123 Enter 4567 Enter Up Up Enter 9 Enter").sees("9 1 2 3");
}

#[test]
fn giving_up_asks_first() {
    let mut player = in_round();
    player.press("0123 Enter g Enter").sees("Give up?").press("n").sees("Guess 2 of");
    player.press("g y").sees("You gave up");
}

#[test]
fn the_history_follows_the_newest_row_and_scrolls_back() {
    let mut player = Player::new();
    player.press("o Down Down Down Enter Esc Enter");
    for guess in Rules::CLASSIC.codes().take(40) {
        player.press(&format!("{guess} Enter"));
    }
    player.sees("0 1 7 6").sees_no("0 1 2 3").press("Up Home").sees("0 1 2 3");
}

#[test]
fn digits_are_highlighted_and_dimmed_but_never_marked_before_the_end() {
    let mut player = in_round();
    let styles = |player: &mut Player| {
        let (x, y) = player.find("4 8 1 3");
        [0, 2, 4, 6].map(|offset| player.buffer()[(x + offset, y)].modifier)
    };
    let (plain, bold, dim) = (Modifier::empty(), Modifier::BOLD, Modifier::DIM);
    let (reversed, underlined) = (Modifier::REVERSED, Modifier::UNDERLINED);
    // Only the newest row is bold.
    assert_eq!(styles(player.press("4813 Enter Tab 3 a Tab")), [bold, bold, bold, dim]);
    player.press("u");
    assert_eq!(styles(player.press("0967 Enter")), [plain; 4]);
    assert_eq!(styles(player.press("Tab 3 a Tab 1")), [plain, plain, bold | underlined, dim]);
    assert_eq!(styles(player.press("g y")), [reversed, underlined, plain, plain]);
}

#[test]
fn every_digit_of_a_guess_shows_at_every_length_and_width() {
    for length in Rules::LENGTHS {
        let mut player = Player::new();
        let guess = &"9876543210"[..length];
        player.press(&format!("{} Enter {guess} Enter", length % 10));
        for width in (44..84).step_by(3).chain((84..130).step_by(15)) {
            // In the notes too, which must not hide the rows.
            for _ in 0..2 {
                let screen =
                    player.resize(width, 16 + width % 9).press("Tab").sees("help").screen();
                assert!(screen.replace(' ', "").contains(guess), "{screen}");
            }
        }
    }
}

#[test]
fn a_tiny_window_says_so_and_keeps_the_round() {
    let mut player = in_round();
    player.press("0123 Enter 45").resize(20, 5).sees("small").press("67 Enter").resize(0, 0);
    player.resize(467, 145).sees("Guess 2 of").press("28 Enter").sees("You won");
    assert!(player.find("You won").0.abs_diff(467 / 2) < 12);
}

#[test]
fn gaps_are_kept_whether_pasted_or_typed() {
    in_round().act(Action::Paste("1__4".into())).press("Home Right 23 Enter").sees("1 2 3 4");
    in_round().press("1__4 Home Right 23 Enter").sees("1 2 3 4");
}

#[test]
fn alt_is_ignored_with_a_letter_altgr_types_and_ctrl_c_quits_in_capitals() {
    let key = |letter, held| Action::from_key(KeyEvent::new(KeyCode::Char(letter), held));
    assert_eq!(key('h', KeyModifiers::ALT), None);
    assert_eq!(key('4', KeyModifiers::ALT | KeyModifiers::CONTROL), key('4', KeyModifiers::NONE));
    for held in [KeyModifiers::CONTROL, KeyModifiers::CONTROL | KeyModifiers::SHIFT] {
        assert_eq!(key('C', held), Some(Action::Quit));
    }
}
