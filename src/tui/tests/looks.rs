//! Languages, themes, ASCII and animation.

use itertools::Itertools;
use ratatui::style::{Color, Modifier};

use super::Player;
use super::snapshots::every_screen;
use crate::settings::{Colours, Language};

/// Reaching a screen takes longer than drawing it, so each is reached once for all of these.
#[test]
fn every_screen_keeps_to_every_look() {
    for keys in every_screen() {
        // The last line of a failed test's output then names the screen.
        println!("{keys}");
        let mut player = Player::new();
        player.press(&keys);
        // A question dims what lies behind it, and covers the footer.
        if !keys.ends_with(" g") {
            assert_no_word_is_dim_and_no_green_is_bold(&player);
            assert_the_footer_is_whole_in_narrow_windows(&mut player);
        }
        assert_ascii_has_a_stand_in_for_every_symbol(&mut player);
        assert_colours_are_all_fixed_or_none(&mut player);
    }
}

fn assert_no_word_is_dim_and_no_green_is_bold(player: &Player) {
    for cell in &player.buffer().content {
        let is_word = cell.symbol().chars().any(char::is_alphabetic);
        assert!(!(is_word && cell.modifier.contains(Modifier::DIM)), "{}", cell.symbol());
        assert!(!(cell.fg == Color::Green && cell.modifier.contains(Modifier::BOLD)));
    }
}

fn assert_the_footer_is_whole_in_narrow_windows(player: &mut Player) {
    for language in [Language::TraditionalChinese, Language::Chinese, Language::English] {
        let wide =
            player.set(|settings| settings.language = Some(language)).resize(160, 24).screen();
        let last_key = wide.trim_end().rsplit("  ").next().unwrap().trim();
        for width in [44, 53, 65] {
            player.resize(width, 16).sees(last_key);
        }
    }
    player.resize(80, 24);
}

fn assert_ascii_has_a_stand_in_for_every_symbol(player: &mut Player) {
    let questions = player.screen().matches('?').count();
    let screen = player.set(|settings| settings.is_ascii = true).screen();
    assert!(screen.is_ascii(), "{screen}");
    assert!(screen.matches('?').count() == questions, "{screen}");
    player.set(|settings| settings.is_ascii = false);
}

fn assert_colours_are_all_fixed_or_none(player: &mut Player) {
    let colours = |player: &Player| {
        Vec::from_iter(player.buffer().content.iter().flat_map(|cell| [cell.fg, cell.bg]))
    };
    player.set(|settings| settings.colours = Colours::Contrast);
    assert!(colours(player).iter().all(|colour| matches!(colour, Color::Indexed(16..))));
    player.app.context.bans_colour = true;
    assert!(colours(player.draw()).iter().all(|colour| *colour == Color::Reset));
}

#[test]
fn ascii_stands_in_for_what_is_typed_too() {
    let mut player = Player::new();
    assert!(player.set(|settings| settings.is_ascii = true).press("Enter 猜").screen().is_ascii());
}

#[test]
fn the_menu_changes_the_language_at_once_and_for_good() {
    let mut player = Player::new();
    player.press("o End Up Up Up Up Up Left").sees("語言").press("Left").sees("语言");
    player.again().sees("猜数字");
}

#[test]
fn confetti_is_brief_skippable_and_optional() {
    let won = |animates| {
        let mut player = Player::new();
        player.set(|settings| settings.animates = animates).press("Enter 4528 Enter");
        player
    };
    assert!(won(true).app.is_moving());
    assert!(!won(false).app.is_moving());
    assert!(!won(true).wait(1).app.is_moving());
    assert!(!won(true).press("Space").app.is_moving());
}

#[test]
fn the_empty_board_teaches_until_the_first_win() {
    let mut player = Player::new();
    player.resize(44, 16).press("Enter").sees("Find the secret").sees("A score tells how many");
    player
        .press("0123 Enter")
        .sees_no("never which")
        .press("g y n")
        .sees("never which")
        .press("4528 Enter n")
        .sees_no("never which");
    player.again().press("Enter").sees_no("never which");
}

#[test]
fn a_large_window_has_larger_digits_and_the_reason_beside_the_board() {
    let mut player = Player::new();
    player.resize(120, 40).press("Enter 0123 Enter 4567 Enter h").sees("│ 0 │ 1 │ 2 │ 3 │");
    let (reason_column, _) = player.find("fit every");
    let (board_column, _) = player.find("Codes left");
    assert!(reason_column > board_column + 10);
    player
        .resize(200, 60)
        .sees("█▄▄█")
        .sees_no("│ 0 │")
        .set(|settings| settings.is_ascii = true)
        .sees("| 0 | 1 |");
}

#[test]
fn chinese_reads_scores_as_letters() {
    let mut player = Player::new();
    player.set(|settings| settings.language = Some(Language::Chinese));
    player.press("Enter 0123 Enter 4528 Enter").sees("1A0B ●").press("s").sees("1A0B ●···");
}

#[test]
fn neither_the_rows_nor_the_input_move_as_a_message_grows() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter 4567 Enter");
    let places = |player: &Player| [player.find("0 1 2 3"), player.find("Your guess")];
    let before = places(&player);
    for key in ["b", "w", "h", "h", "h", "h", "h"] {
        assert_eq!(places(player.press(key)), before, "{}", player.screen());
    }
}

#[test]
fn a_large_window_keeps_the_moves_of_a_hint_and_shows_a_split_beside_the_review() {
    let mut player = Player::new();
    player.resize(120, 40).press("Enter 0123 Enter 4567 Enter h h h").sees("codes fit every row");
    player.press("^u 4528 Enter r").sees("Luck").sees("Played: 4").sees("The solver needs");
}

#[test]
fn the_bars_of_a_split_line_up_beside_the_longest_figures() {
    let mut player = Player::new();
    player.set(|settings| settings.choice.length = 10);
    player.press("Enter 0123456789 Enter g y r Home").resize(140, 50).sees("Played: 0123456789");
    let screen = player.screen();
    let is_longest = |word: &str| word.starts_with('~') && word.len() == "~100,000".len();
    assert!(screen.split_whitespace().any(is_longest), "{screen}");
    let panel = usize::from(player.find("╭ Guess 1").0);
    let bar_start = |line: &str| line.chars().skip(panel).position(|cell| cell == '▆');
    assert!(screen.lines().filter_map(bar_start).all_equal(), "{screen}");
}
