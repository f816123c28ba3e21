//! Sharing a daily, and the calendar. Today is 2026-01-31, whose secret is 1327. Yesterday's is 2316.

use jiff::civil::date;
use ratatui::style::Modifier;

use super::Player;
use crate::modes::round::Game;
use crate::tui::action::Action;
use crate::tui::effect::TerminalEffect;

fn todays_code() -> String {
    let today = date(2026, 1, 31);
    Game::daily(today, today).challenge()
}

fn shared_text(player: &mut Player) -> String {
    let Some(TerminalEffect::Copy(summary)) = player.press("s").asked.pop() else {
        panic!("nothing was copied")
    };
    summary
}

#[test]
fn a_shared_daily_has_its_date_and_no_code() {
    let mut player = Player::new();
    player.press("d 0123 Enter 1327 Enter").sees_no(&todays_code());
    let summary = shared_text(&mut player);
    assert!(summary.ends_with("1A2B ●○○·\n4A0B ●●●●\nbulls daily --date 2026-01-31"), "{summary}");
    player.sees_no(&todays_code());

    Player::new().act(Action::Paste(summary.clone())).sees("daily 2026-01-31");
    Player::new().press("e").act(Action::Paste(summary.clone())).sees("daily 2026-01-31");
    let tomorrows = summary.replace("01-31", "02-01");
    Player::new().act(Action::Paste(tomorrows)).sees("not out yet");
}

#[test]
fn a_dailys_code_opens_it_and_then_practice_that_shares_no_code() {
    let mut player = Player::new();
    player.act(Action::Paste(todays_code())).sees("daily 2026-01-31");
    player.press("1327 Enter").sees("streak 1").press("Esc");
    player.act(Action::Paste(todays_code())).sees("this is practice");
    player.press("1327 Enter").sees("practice").sees_no(&todays_code());
    assert!(shared_text(&mut player).ends_with("bulls daily --date 2026-01-31"));
}

#[test]
fn the_calendar_is_a_key_from_the_menu_and_from_a_finished_daily() {
    let mut player = Player::new();
    player.press("m").sees("2026-01-31, today: unplayed").press("Esc d").sees("Guess 1 of");
    player.press("1327 Enter m").sees("today: won in 1").sees("Streak 1");
    player.press("Esc d").sees("January 2026");
    assert!(shared_text(&mut player).ends_with("bulls daily --date 2026-01-31"));
}

#[test]
fn the_calendar_crosses_months_and_stops_at_today() {
    let mut player = Player::new();
    player.press("m Right Down PageDown").sees("2026-01-31");
    player.press("Up Left").sees("2026-01-23, Friday");
    player.press("Home Left").sees("December 2025").sees("2025-12-31");
    player.press("PageUp").sees("2025-11-30").press("PageDown Down").sees("2026-01-06");
    player.press("End").sees("2026-01-31");
}

#[test]
fn a_missed_day_is_played_late_and_reviewed_and_mends_no_streak() {
    let mut player = Player::new();
    player.press("d 1327 Enter m Left Enter").sees("daily 2026-01-30");
    player.press("0123 Enter Esc").sees("Friday: begun, played late").sees("30 …*");
    player.press("Enter 2316 Enter Esc").sees("30 ✓2*").sees("31 ✓1 ").sees("Streak 1 · best 1");
    player.press("Enter").sees("Luck").press("Esc").sees("Friday: won in 2, played late");
    player.set(|settings| settings.is_ascii = true).sees("30 +2*").sees("29 -");
    player.resize(120, 40).sees("30 *");
}

#[test]
fn clicks_turn_the_month_pick_a_day_and_open_it() {
    let mut player = Player::new();
    player.press("m").click("‹").sees("December 2025").click("›").sees("January 2026");
    player.click("14 ·").sees("2026-01-14, Wednesday").click("14 ·").sees("daily 2026-01-14");
}

#[test]
fn the_result_of_a_daily_has_the_solver_the_streak_and_the_wait() {
    let mut player = Player::new();
    player.press("d 4567 Enter 1327 Enter").sees("streak 1").sees("Next daily in 12 h 0 min");
    assert_eq!(player.find("The solver").1, player.find("You ─").1);
    assert_eq!(player.screen().matches("4A0B").count(), 2);
    Player::new().press("m Left Enter 2316 Enter").sees("Today's daily is waiting");
}

#[test]
fn an_assisted_daily_is_marked_in_the_calendar_and_when_shared() {
    let mut player = Player::new();
    player.press("d b ^u 1327 Enter");
    assert!(shared_text(&mut player).starts_with("Bulls & Cows 1/10 (assisted)"));
    let win = player.press("Esc m Left").find("✓1h");
    assert_eq!(player.buffer()[win].modifier, Modifier::REVERSED);
}
