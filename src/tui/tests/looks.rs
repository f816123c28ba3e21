//! Languages, themes, ASCII and animation.

use ratatui::style::{Color, Modifier};

use super::Player;
use super::snapshots::every_screen;
use crate::settings::{Colours, Language};

#[test]
fn ascii_draws_nothing_else_and_has_a_stand_in_for_every_symbol() {
    for keys in every_screen() {
        let mut player = Player::new();
        let questions = player.press(&keys).screen().matches('?').count();
        let screen = player.set(|settings| settings.is_ascii = true).screen();
        assert!(screen.is_ascii(), "{screen}");
        assert!(screen.matches('?').count() == questions, "{screen}");
    }
    let mut player = Player::new();
    assert!(player.set(|settings| settings.is_ascii = true).press("Enter 猜").screen().is_ascii());
}

#[test]
fn no_colour_sets_none_and_a_fixed_theme_leaves_none_to_the_terminal() {
    for keys in every_screen() {
        let mut player = Player::new();
        player.set(|settings| settings.colours = Colours::Contrast).press(&keys);
        let colours = |player: &Player| {
            Vec::from_iter(player.buffer().content.iter().flat_map(|cell| [cell.fg, cell.bg]))
        };
        assert!(
            colours(&player).iter().all(|colour| matches!(colour, Color::Indexed(16..))),
            "{keys}"
        );
        player.app.context.bans_colour = true;
        assert!(colours(player.draw()).iter().all(|colour| *colour == Color::Reset), "{keys}");
    }
}

#[test]
fn the_footer_is_whole_in_narrow_windows_in_both_languages() {
    // A question covers the footer.
    for keys in every_screen().into_iter().filter(|keys| !keys.ends_with(" g")) {
        for language in [Language::English, Language::Chinese, Language::TraditionalChinese] {
            let mut player = Player::new();
            player.set(|settings| settings.language = Some(language)).press(&keys);
            let last_key = |player: &mut Player| {
                player.screen().trim_end().rsplit("  ").next().unwrap().to_owned()
            };
            let expected = last_key(player.resize(200, 60));
            for width in (44..=80).step_by(3) {
                player.resize(width, 16).sees(expected.trim());
            }
        }
    }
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
    player.resize(44, 16).press("Enter").sees("Find the secret").sees("Pegs tell how many");
    player
        .press("0123 Enter")
        .sees_no("Pegs")
        .press("g y n")
        .sees("Pegs")
        .press("4528 Enter n")
        .sees_no("Pegs");
    player.again().press("Enter").sees_no("Pegs");
}

#[test]
fn no_word_is_dim_and_no_colour_of_the_terminal_is_bold() {
    // A question dims what lies behind it.
    for keys in every_screen().into_iter().filter(|keys| !keys.ends_with(" g")) {
        let mut player = Player::new();
        for cell in &player.press(&keys).buffer().content {
            let is_word = cell.symbol().chars().any(char::is_alphabetic);
            assert!(
                !(is_word && cell.modifier.contains(Modifier::DIM)),
                "{keys}: {}",
                cell.symbol()
            );
            assert!(!(cell.fg == Color::Green && cell.modifier.contains(Modifier::BOLD)), "{keys}");
        }
    }
}

#[test]
fn a_large_window_has_larger_digits_and_the_reason_beside_the_board() {
    let mut player = Player::new();
    player.resize(120, 36).press("Enter 0123 Enter 4567 Enter h").sees("│ 0 │ 1 │ 2 │ 3 │");
    let (reason_column, _) = player.find("No short step");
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
