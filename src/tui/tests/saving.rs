//! Coming back: saved rounds and settings, the daily, statistics and sharing.

use std::rc::Rc;

use super::Player;
use crate::tui::action::Action;
use crate::tui::effect::TerminalEffect;

#[test]
fn a_round_comes_back_as_it_was() {
    let mut player = Player::new();
    player.sees_no("Continue").press("Enter Esc").sees_no("Continue");
    let before = player.press("Enter 0123 Enter Tab a Down x 4 Enter Tab").screen();
    assert_eq!(player.again().sees("Continue").press("c").screen(), before);
    player.wait(65).act(Action::Quit);
    player.again().press("c 4528 Enter").sees("1:05").press("Esc").sees_no("Continue");
}

#[test]
fn a_second_round_keeps_the_first_which_weighs_as_a_loss_until_finished() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter 0124 Enter 0125 Enter Esc");
    player.press("Enter 4528 Enter Esc s").sees("Abandoned").sees("50%");
    player.press("Enter Down Enter").sees("Guess 4 of").press("4528 Enter Esc s").sees("100%");
}

#[test]
fn two_windows_on_one_round_lose_nothing_and_count_it_once() {
    let mut first = Player::new();
    first.press("Enter 0123 Enter");
    let mut second = first.again();
    second.press("c 4567 Enter Tab a Tab");
    first.press("6789 Enter");
    first
        .again()
        .press("c")
        .sees("4 5 6 7")
        .sees("6 7 8 9")
        .sees("x   x   x   x")
        .press("4528 Enter")
        .sees("won in 4");
    second.press("g y");
    first.again().press("s").sees("1 played, 1 won");
}

#[test]
fn the_menu_remembers_rules_and_options() {
    let mut player = Player::new();
    let options =
        player.press("6 o Enter j Enter j Enter j Right j Enter j Enter j Enter Home").screen();
    assert_eq!(player.again().sees("531,441").press("o").screen(), options);
}

#[test]
fn practice_is_not_counted_and_past_rounds_open_in_review() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter g y r Enter 4528 Enter Esc Esc Esc s").sees("1 played, 0 won");
    player
        .press("Enter")
        .sees("gave up")
        .press("Enter")
        .sees("Luck")
        .press("Esc")
        .sees("Past games");
}

#[test]
fn the_daily_has_one_attempt() {
    let mut player = Player::new();
    player
        .press("6 d")
        .sees("daily 2026-01-31")
        .sees("4 digits")
        .press("0123 Enter Esc d")
        .sees("Guess 2 of");
    player.press("g y Esc").sees("done").press("d Enter").sees("You gave up after 1 guess");
}

#[test]
fn a_shared_summary_spoils_nothing_and_plays_the_same_round() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter 4528 Enter s").sees("●●●●");
    let Some(TerminalEffect::Copy(summary)) = player.asked.pop() else {
        panic!("nothing was copied")
    };
    assert!(summary.contains("1A0B ●···\n4A0B ●●●●"));
    assert!(!summary.contains("4528"));
    assert!(!summary.contains("0123"));

    let code = summary.split(' ').next_back().unwrap().to_lowercase();
    Player::new().press("7").act(Action::Paste(summary)).press("4528 Enter").sees("You won");
    Player::new().press(&format!("e {code} Enter 4528 Enter")).sees("You won");
    Player::new()
        .press(&format!("e bulls Space play Space --code Space {code} Enter"))
        .sees("Guess 1 of");
    Player::new().act(Action::Paste(format!("z{}", &code[1..]))).sees("mistyped");
}

#[test]
fn trouble_is_told_and_play_goes_on() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(home.path().join("bulls.db"), "no database ".repeat(99)).unwrap();
    let mut player = Player::at_home(home);
    player
        .sees("damaged")
        .press("Enter")
        .sees("damaged")
        .wait(9)
        .press("0123 Enter")
        .sees_no("damaged");
    player.sees("unsaved").press("Esc").sees("Leave?").press("n 4528 Enter").sees("You won");
}

#[test]
fn a_window_takes_in_the_others_moves_before_its_own() {
    let mut first = Player::new();
    first
        .set(|settings| settings.limit = crate::setup::parse_limit("3").unwrap())
        .press("Enter 0123 Enter");
    let mut second = first.again();
    second.press("c Tab a Tab 4567 Enter");
    first.press("Tab a a Tab").sees("4 5 6 7");
    second.press("6789 Enter").sees("You lost");
    first.press("4528 Enter").sees("You lost").sees("6 7 8 9").sees("another window");
    first.again().press("s").sees("1 played, 0 won");
}

#[test]
fn a_save_that_met_a_lock_is_tried_again() {
    // The second try comes with the next round, or else on closing.
    for plays_on in [true, false] {
        let mut player = Player::new();
        player.press("Enter 0123 Enter");
        let reader = rusqlite::Connection::open(player.home.path().join("bulls.db")).unwrap();
        reader.execute_batch("BEGIN; SELECT * FROM rounds").unwrap();
        player.press("4528 Enter").sees("locked").wait(9).sees("unsaved");
        assert!(player.session.close().is_some());
        drop(reader);
        if plays_on {
            player.press("n");
        } else {
            assert_eq!(player.session.close(), None);
        }
        player.again().press("s").sees("1 played, 1 won");
    }
}

#[test]
fn a_bad_row_is_named_and_saving_goes_on() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter Esc Enter 4567 Enter Esc");
    let file = rusqlite::Connection::open(player.home.path().join("bulls.db")).unwrap();
    file.execute("UPDATE rounds SET notes = 'oops' WHERE number = 2", []).unwrap();
    let mut later = player.again();
    later
        .sees("round 2 can't be read")
        .wait(9)
        .press("c")
        .sees("0 1 2 3")
        .press("4528 Enter")
        .sees_no("unsaved");
    later.again().wait(9).press("s").sees("1 played, 1 won");
}

#[test]
fn a_game_played_elsewhere_goes_on_until_it_is_solved_and_counts_nowhere() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter Esc r 0123 10 Enter 4567 20 Enter");
    let mut player = player.again();
    player.sees("elsewhere · Guess 3").press("c").sees("4 5 6 7").sees("2A0B");
    player.press("Esc r").sees("Guess 1").press("Esc c").sees("Guess 3");
    player.press("4528 40 Enter");
    let mut player = player.again();
    player.sees("4 digits · Guess 2").sees_no("elsewhere ·");
    assert_eq!(player.session.store.past_games().unwrap().len(), 1);
}
