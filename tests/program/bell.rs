//! Where the bell of a duel is heard, and where it is not.

use crate::home::Home;
use crate::peer::{Host, Peer, SALT, seal};
use crate::pty::Pty;

const BELL: char = '\x07';

fn sit_down(address: &str, key: &str) -> Peer {
    let mut guest = Peer::dial(address);
    guest.say(&format!("BULLS 1 {key} SEAT 0")).hears("WELCOME 1 0");
    guest.say(&seal("5678", SALT));
    guest
}

/// How often a host's terminal rings until its first turn.
fn rings_in_a_terminal(flags: &str) -> usize {
    let home = Home::new();
    let mut host = Pty::bulls(&home, &format!("duel --host 127.0.0.1:0 --secret 1234 {flags}"));
    // These words come after the invite, which is then whole.
    host.sees(if flags.contains("--plain") { "opponent to join" } else { "c copy" });
    let screen = host.screen();
    let invite = screen.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap();
    let (address, key) = invite.split_once('/').unwrap();
    let _guest = sit_down(address, key);
    host.sees("Your turn").raw().matches(BELL).count()
}

#[test]
fn a_terminal_rings_when_a_guest_joins_unless_it_is_told_not_to() {
    for manner in ["", "--plain"] {
        assert!(rings_in_a_terminal(manner) > 0, "{manner}");
        assert_eq!(rings_in_a_terminal(&format!("{manner} --no-bell")), 0, "{manner}");
    }
}

#[test]
fn a_pipe_gets_no_bell() {
    let home = Home::new();
    let mut host = Host::new(&home, "--secret 1234");
    let mut guest = sit_down(&host.address, &host.key);
    host.window.send("0123");
    guest.skip_to("GUESS 0123");
    guest.say("SCORE 0A0B");
    assert_eq!(host.window.line(), "0123 0A0B");
}
