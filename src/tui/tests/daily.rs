//! Sharing a daily. Today is 2026-01-31, whose secret is 1327.

use jiff::civil::date;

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
    assert!(summary.ends_with("●○○·\n●●●●\nbulls daily --date 2026-01-31"), "{summary}");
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
    player.act(Action::Paste(todays_code())).sees("You have had your attempt");
    player.press("1327 Enter").sees("practice").sees_no(&todays_code());
    assert!(shared_text(&mut player).ends_with("bulls daily --date 2026-01-31"));
}
