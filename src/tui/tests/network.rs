//! The screens of a network duel, whose link the tests play. No socket is opened.

use super::Player;
use crate::modes::duel::Opponent;
use crate::modes::duel::message::{DuelMessage, Hex, Salt, Seal};
use crate::net::{Address, Invite, LinkEvent, Plan, Wire};
use crate::session::{DuelStart, Start};
use crate::tui::effect::{Effect, TerminalEffect};

const SALT: Salt = Hex([7; 16]);

impl Player {
    /// Hosts a duel at this many addresses.
    fn host(&mut self, addresses: usize) -> &mut Self {
        let start = DuelStart {
            setup: self.app.context.settings.setup().unwrap(),
            opponent: Opponent::Network,
            plan: Some(Plan::Host(Address::parse("127.0.0.1").unwrap())),
            seed: None,
            secret: None,
        };
        self.carry_out(vec![Effect::start(Start::Duel(Box::new(start)))]);
        let invite = |number| Invite::parse(&format!("127.0.0.{number}:9/ABCD0111")).unwrap();
        self.link(LinkEvent::Hosting((1..=addresses).map(invite).collect()))
    }

    fn link(&mut self, event: LinkEvent<DuelMessage>) -> &mut Self {
        let effects = self.app.hear(event);
        self.carry_out(effects)
    }

    fn hears(&mut self, line: &str) -> &mut Self {
        self.link(LinkEvent::Heard(DuelMessage::parse(line).unwrap()))
    }

    /// Lets the time pass until the duel's next deadline.
    fn wait_in_vain(&mut self) -> &mut Self {
        self.app.context.now = self.app.duel().unwrap().wanted_alarm().unwrap();
        let effects = self.app.wake();
        self.carry_out(effects)
    }

    /// Hides 1234 from a guest who hides 5678, and has played 0123. It is the guest's turn.
    fn begin_as_host(&mut self) -> &mut Self {
        let seal = Seal::of(bulls_and_cows::Rules::CLASSIC.parse("5678").unwrap(), SALT);
        self.host(1).link(LinkEvent::Connected).press("1234 Enter");
        self.hears(&format!("SEAL {seal}")).press("0123 Enter").hears("SCORE 0A0B")
    }

    #[track_caller]
    fn has_heard_rings(&mut self, count: usize) -> &mut Self {
        let rings = self.asked.iter().filter(|asked| **asked == TerminalEffect::Ring);
        assert_eq!(rings.count(), count);
        self
    }
}

#[test]
fn the_bell_rings_for_a_guest_and_for_a_turn_that_was_long_in_coming() {
    let mut player = Player::new();
    player.host(1).wait(60).has_heard_rings(0).link(LinkEvent::Connected).has_heard_rings(1);

    let mut player = Player::new();
    player.begin_as_host().has_heard_rings(1);
    player.wait(4).hears("GUESS 9876").sees("Your turn").has_heard_rings(1);
    // The player's own thinking is no wait.
    player.wait(60).press("0124 Enter").hears("SCORE 0A0B").hears("GUESS 9875").has_heard_rings(1);
    player.press("0129 Enter").wait(2).hears("SCORE 0A0B").wait(3).has_heard_rings(1);
    player.hears("GUESS 9870").has_heard_rings(2).press("Tab a Tab").has_heard_rings(2);
}

#[test]
fn the_bell_leaves_alone_a_player_whose_guess_is_waiting_and_friends_at_one_keyboard() {
    let mut player = Player::new();
    player.begin_as_host().press("0124 Enter").wait(60).hears("GUESS 9876").has_heard_rings(1);

    let mut player = Player::new();
    player.press("f Enter").wait(60).press("Enter").wait(60).press("0123 Enter");
    player.sees("Player 2's turn").has_heard_rings(0);
}

#[test]
fn the_bell_is_a_setting_that_is_kept() {
    let mut player = Player::new();
    player.press("o End").sees("› Bell").press("Enter");
    let mut player = player.again();
    player.begin_as_host().wait(60).hears("GUESS 9876").sees("Your turn").has_heard_rings(0);
}

#[test]
fn a_question_closes_when_the_duel_ends_under_it() {
    for (key, title) in [("Esc", "Leave?"), ("g", "Give up?")] {
        let mut player = Player::new();
        player.begin_as_host().press(key).hears("GUESS 9876").sees(title);
        player.hears("RESIGN").hears(&format!("REVEAL 5678 {SALT}"));
        player.sees_no(title).sees("You win!").press("y").sees("You win!");
    }
}

#[test]
fn news_of_the_link_displaces_the_message_about_a_typo() {
    let mut player = Player::new();
    player.begin_as_host().press("44").sees("can't repeat");
    player.link(LinkEvent::Dropped).sees("connection is lost").sees_no("can't repeat");
    player.press("4").sees("can't repeat");
    player.link(LinkEvent::Connected).sees("Reconnected.").sees_no("can't repeat");
    player.press("^u").sees_no("Reconnected.");

    let mut player = Player::new();
    player.host(1).link(LinkEvent::Connected).press("4456 Enter").sees("a digit twice");
    player.link(LinkEvent::Dropped).sees("connection is lost");
    player.link(LinkEvent::Connected).sees("Reconnected.");
}

#[test]
fn copying_the_invite_says_so_and_frees_the_mouse_to_select_it() {
    let mut player = Player::new();
    let place = player.host(2).sees_no("Copied").find("Join:");
    assert!(player.app.wants_mouse());
    assert_eq!(player.press("c").sees("Copied").find("Join:"), place);
    assert_eq!(
        player.asked,
        [TerminalEffect::Copy("bulls duel --join 127.0.0.1:9/ABCD0111".into())]
    );
    assert!(!player.app.wants_mouse());
    assert!(player.link(LinkEvent::Connected).app.wants_mouse());
}

#[test]
fn every_address_of_a_host_can_be_seen() {
    let mut player = Player::new();
    player.host(12).sees("127.0.0.1:").sees("127.0.0.12:").sees_no("scroll");
    player.resize(44, 16).sees("127.0.0.1:").sees_no("127.0.0.12:").sees("scroll");
    player.press("End").sees("127.0.0.12:").press("c").sees("127.0.0.1:").sees("Copied");
}

#[test]
fn the_footer_says_how_a_waiting_guess_is_taken_back() {
    let mut player = Player::new();
    player.begin_as_host().sees_no("Backspace").press("4567 Enter").sees("4567 will be played");
    player.sees("Esc menu").resize(44, 16).sees("Esc menu").click("Backspace take back");
    player.sees_no("4567 will").sees_no("take back").hears("GUESS 9876").sees("Your turn");
}

#[test]
fn an_unfinished_duel_says_why_and_offers_no_rematch() {
    let mut player = Player::new();
    player.begin_as_host().link(LinkEvent::Dropped).press("g").wait_in_vain().sees_no("Give up?");
    for (width, height) in [(80, 24), (44, 16)] {
        player.resize(width, height).sees("Unfinished").sees("The connection was lost");
        player.sees("neither won nor lost").sees("Esc menu").sees_no("rematch");
    }
    player.wait(5).press("Enter").sees("Unfinished").press("Esc").sees("How many digits?");
}

#[test]
fn a_rematch_is_offered_only_while_the_link_is_up() {
    let mut player = Player::new();
    player.begin_as_host().hears("RESIGN").hears(&format!("REVEAL 5678 {SALT}")).wait(5);
    player.sees("Enter rematch").link(LinkEvent::Dropped).sees_no("rematch").press("Enter");
    player.link(LinkEvent::Connected).sees("Enter rematch").sees_no("to accept");
}

/// Leaves, and checks both what the question promises and what is then stored.
#[track_caller]
fn leaves_with(player: &mut Player, promise: &str, verdict: &str) {
    player.press("Esc").sees(promise).press("y").sees("How many digits?");
    let file = rusqlite::Connection::open(player.home.path().join("bulls.db")).unwrap();
    let stored: String = file.query_row("SELECT result FROM duels", [], |row| row.get(0)).unwrap();
    assert_eq!(stored, verdict);
}

#[test]
fn the_question_before_leaving_names_the_result_that_is_then_stored() {
    leaves_with(Player::new().begin_as_host(), "counts as lost", "lost");

    let mut player = Player::new();
    player.begin_as_host().press("Esc").link(LinkEvent::Dropped).sees_no("counts as lost");
    leaves_with(&mut player, "as unfinished", "unfinished");

    let mut player = Player::new();
    player.begin_as_host().hears("GUESS 1234");
    leaves_with(&mut player, "as unfinished", "unfinished");

    let mut player = Player::new();
    player.begin_as_host().hears("GUESS 9876").press("5678 Enter").hears("SCORE 4A0B");
    leaves_with(player.hears("GUESS 9875"), "the win is kept", "won");
}
