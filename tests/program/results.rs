//! What a network duel's result rests on, when it ends in some other way than by play.
//! The deadlines are tested on the machine, in `src/modes/duel/tests/`.

use std::net::TcpListener;

use crate::duel::result;
use crate::home::{Home, Window};
use crate::peer::{CLASSIC, Host, Peer, SALT, seal};

/// A host that hides 1234, and a guest that has scored its first guess.
fn begun(home: &Home) -> (Host, Peer) {
    let mut host = Host::new(home, "--secret 1234");
    host.window.send("0123");
    let mut guest = Peer::guest(&host);
    guest.hears("GUESS 0123").say("SCORE 0A0B");
    host.window.skip_to("0123 0A0B");
    (host, guest)
}

#[cfg(unix)]
#[test]
fn a_signal_is_leaving_and_is_told_and_recorded() {
    use rustix::process::Signal;
    for signal in [Signal::INT, Signal::TERM] {
        let home = Home::new();
        let (host, mut guest) = begun(&home);
        let output = host.window.end_by(signal);
        guest.hears("RESIGN").hears("REVEAL 1234 ").hears("BYE");
        assert_eq!(result(&output.out), ["lost"]);
        assert_eq!(output.code, None, "it dies of the signal");
        assert_eq!(home.stats()["duels"]["network"]["lost"], 1);
    }
}

#[test]
fn a_resignation_that_crosses_the_last_score_wins_the_duel() {
    let (host, mut guest) = begun(&Home::new());
    guest.say("GUESS 1234").say("RESIGN").say(&format!("REVEAL 5678 {SALT}"));
    let out = host.window.close().out;
    assert!(result(&out) == ["won"] && out.contains("Opponent gave up"), "{out}");
}

#[test]
fn a_script_that_ends_on_a_dead_link_is_unfinished_and_fails() {
    let home = Home::new();
    let (mut host, mut guest) = begun(&home);
    guest.say("GUESS 5678").hears("SCORE 0A0B");
    guest.vanish();
    // Input that ends before the game has heard of the cut is leaving, which loses.
    host.window.skip_to_warning("The connection is lost");
    let output = host.window.close();
    assert_eq!(result(&output.out), ["unfinished"]);
    assert!(output.out.contains("connection was lost"), "{output:?}");
    assert_eq!(output.code, Some(1));
    let record = &home.stats()["duels"]["network"];
    assert!(record["unfinished"] == 1 && record["won"] == 0 && record["lost"] == 0, "{record}");
}

#[test]
fn another_duel_at_the_hosts_address_is_no_win() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let command = format!("duel --join {}/KEY --secret 5678", listener.local_addr().unwrap());
    let mut guest = Window::open(&Home::new(), &command);
    guest.send("0123");
    let mut host = Peer::answer(&listener);
    host.hears("BULLS 1 KEY ").say("WELCOME 1 0").say(CLASSIC).say(&seal("1234", SALT));
    host.hears("SEAL ").say("GUESS 0123").hears("SCORE 0A0B").hears("GUESS 0123");
    host.vanish();
    Peer::answer(&listener).hears("BULLS 1 KEY ").say("REFUSED key");
    let output = guest.close();
    assert_eq!(result(&output.out), ["unfinished"]);
    assert_eq!(output.code, Some(1));
}
