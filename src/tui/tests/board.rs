//! The rows answer the input, and stay in view.

use bulls_and_cows::{Rules, Seed};
use ratatui::style::Modifier;

use super::Player;

/// The secret is 4528, so these rows score 1A0B, 2A0B and 0A2B.
const THREE_ROWS: &str = "Enter 0123 Enter 4567 Enter 8930 Backspace 4 Enter";

#[track_caller]
fn line_of(player: &Player, text: &str) -> String {
    let (_, row) = player.find(text);
    player.screen().lines().nth(row.into()).unwrap().into()
}

/// Starts a round and plays this many rows. Returns them as the board writes them.
fn play_rows(player: &mut Player, length: usize, rows: u64) -> Vec<String> {
    let rules = Rules::new(length, 0..=9, false).unwrap();
    // Judging long codes is slow, and has no part in the layout.
    player.is_patient = false;
    player.set(|settings| settings.limit = bulls_and_cows::Limit::Unlimited);
    player.press(&format!("{} Enter", length % 10));
    let mut written = Vec::new();
    for seed in 100..100 + rows {
        let guess = Seed::new(seed).secret(rules).to_string();
        player.press(&format!("{guess} Enter"));
        written.push(Vec::from_iter(guess.chars().map(String::from)).join(" "));
    }
    written
}

#[test]
fn each_row_is_met_open_or_broken_while_a_digit_is_typed() {
    let mut player = Player::new();
    player.press(THREE_ROWS).sees_no("If ").sees("Codes left");
    player.press("0.1").sees("If 0_1_ were the secret").sees_no("assisted");
    assert!(line_of(&player, "0 1 2 3").contains("✗ 1○ too many"));
    assert!(line_of(&player, "4 5 6 7").contains("needs ●●"));
    assert!(line_of(&player, "8 9 3 4").contains("needs ○○"));
    assert!(line_of(player.press("^u 45"), "4 5 6 7").contains("✓ met"));
    player.press("^u").sees_no("If ").sees_no("met").sees("Codes left");
}

#[test]
fn digits_in_place_and_elsewhere_differ_without_colour_and_not_as_the_result_colours_them() {
    let mut player = Player::new();
    let (x, y) = player.press(THREE_ROWS).press("4.5").find("4 5 6 7");
    let cells = [0, 2, 4].map(|offset| player.buffer()[(x + offset, y)].clone());
    assert!(cells[0].modifier.contains(Modifier::REVERSED));
    assert!(cells[1].modifier.contains(Modifier::UNDERLINED));
    assert_eq!(cells[2].modifier, Modifier::empty());
    let (x, y) = player.press("g y").find("4 5 6 7");
    assert_ne!(player.buffer()[(x, y)].fg, cells[0].fg);
}

#[test]
fn the_answers_read_in_ascii_and_in_the_smallest_window_at_every_length() {
    for length in Rules::LENGTHS {
        let mut player = Player::new();
        let rows = play_rows(&mut player, length, 2);
        player.set(|settings| settings.is_ascii = true).resize(44, 16);
        player.press(&rows[0]).sees("If ");
        assert!(player.screen().lines().any(|line| line.contains("B ") && line.contains(" x ")));
    }
}

#[test]
fn duels_answer_on_the_players_own_board_and_puzzles_only_light_digits() {
    let mut player = Player::new();
    player.resize(140, 30).press("v Enter Enter 9876 Enter 0123 Enter 01").sees("If it's 01__");
    assert_eq!(player.screen().matches("If it's").count(), 1);

    let mut player = Player::new();
    let underlined = |player: &Player| {
        let cells = player.buffer().content.iter();
        let digits = cells.filter(|cell| cell.symbol().parse::<u8>().is_ok());
        digits.filter(|cell| cell.modifier.contains(Modifier::UNDERLINED)).count()
    };
    assert_eq!(underlined(player.press("p")), 0);
    assert!(underlined(player.press("012").sees_no("If ").sees_no("needs")) > 0);
}

#[test]
fn sixteen_rows_and_the_input_show_in_a_standard_window_at_every_length() {
    for length in Rules::LENGTHS {
        let mut player = Player::new();
        let rows = play_rows(&mut player, length, 16);
        // A warning takes lines too.
        for keys in ["", "7", "+"] {
            player.press(keys);
            for row in &rows {
                player.sees(row);
            }
        }
        player.sees("17").sees("7 _ _").sees_no("more");
    }
}

#[test]
fn rows_above_the_view_are_counted_and_a_broken_one_is_named() {
    let mut player = Player::new();
    let rows = play_rows(&mut player, 10, 20);
    player.sees_no(&rows[1]).sees(&rows[2]).sees("↑2 more").sees_no("✗");
    player.press(&rows[1][..17]).sees("↑2 more  ✗ row");
    assert!(line_of(&player, "↑2 more").contains("2 ─"));
    player.press("Up Home").sees(&rows[0]).sees("↓2 more");
}

#[test]
fn one_key_leaves_a_gap_or_swaps_two_digits() {
    for (keys, row) in [
        ("1.3", "1 _ 3 _"),
        ("1234 Home Right .", "1 _ 3 4"),
        ("1234 Home 4", "4 2 3 1"),
        ("1234 Home 3412", "3 4 1 2"),
        ("1.3 1", "_ _ 3 1"),
        ("1234 Home >>", "2 3 1 4"),
        ("1234 <<<<", "4 1 2 3"),
        ("1234 >", "1 2 3 4"),
        // This is a slip, which must show.
        ("121", "1 2 1 _"),
    ] {
        Player::new().press("Enter 9876 Enter").press(keys).sees(row);
    }
    let mut player = Player::new();
    player.set(|settings| settings.choice.repeats = true).press("Enter 9876 Enter 1234 Home");
    player.press("4").sees("4 2 3 4").press("Alt-3").sees("4 3 2 4").press("Alt-4").sees("4 4 2 3");
}

#[test]
fn a_click_places_the_cursor_in_the_row_that_stands_in_for_the_input() {
    let mut player = Player::new();
    play_rows(&mut player, 6, 16);
    player.sees_no("Your guess").press("123456").click("4 5 6").press("1").sees("4 2 3 1 5 6");
}

#[test]
fn the_footer_names_why_and_the_keys_of_the_work_in_hand() {
    let mut player = Player::new();
    player.press(THREE_ROWS).sees("w why").sees("g give up").sees_no("gap");
    player.press("45").sees("w why").sees("Enter guess").sees(". gap").sees("Esc menu");
    player.press("Left").sees("0-9 swap").sees("Esc menu");
}

#[test]
fn once_only_the_order_is_left_a_digit_that_cannot_be_exact_is_dim() {
    let dim = |player: &Player, row| {
        let (x, y) = player.find(row);
        [0, 2, 4, 6].map(|offset| player.buffer()[(x + offset, y)].modifier.contains(Modifier::DIM))
    };
    let mut player = Player::new();
    assert_eq!(dim(player.press("Enter 5401 Enter"), "5 4 0 1"), [false; 4]);
    assert_eq!(dim(player.press("5428 Enter"), "5 4 2 8"), [true, true, false, false]);
}
