//! Duels over loopback: between two real games, and against a peer that misbehaves.
//! Whatever needs time to pass, or a crowd of callers, is tested in `src/net/tests/`.

use std::net::TcpListener;

use serde_json::json;

use crate::duel::result;
use crate::home::{Home, Output, Window, run};
use crate::peer::{CLASSIC, Host, Peer, Relay, SALT, seal};

/// A host whose secret is 1234, and whose guesses are typed early.
fn host_playing(home: &Home, guesses: &str) -> Host {
    let mut host = Host::new(home, "--secret 1234");
    host.window.send(guesses);
    host
}

#[test]
fn two_games_play_the_hosts_rules_and_a_rematch() {
    let here = Home::new();
    let there = Home::new();
    let mut host = Host::new(&here, "--secret 112 --repeats --range 1-6");
    there.run(&format!("{} --secret 789", host.join()), "").is_refusal(2, "host's rules");
    host.window.send("111\n665\nrematch\ngive up");
    let guest = there
        .run(&format!("{} --secret 665 --length 5", host.join()), "123\n456\nrematch\n111\n")
        .out;
    assert!(guest.starts_with("> 111 0A0B\n123 1A1B\n> 665 3A0B\n456 0A0B\n"), "{guest}");
    let host = host.window.close().out;
    assert_eq!(result(&host), ["won", "lost"]);
    assert_eq!(result(&guest), ["lost", "won"]);
    assert!(host.contains("Opponent hid 665.") && host.contains("Wins 1-1"), "{host}");
    assert_eq!(
        there.stats()["duels"]["network"],
        json!({ "won": 1, "drawn": 0, "lost": 1, "unfinished": 0 })
    );
}

#[test]
fn a_cut_link_is_made_again_and_no_secret_crosses_before_the_end() {
    let mut host = Host::new(&Home::new(), "--secret 1234");
    let relay = Relay::new(&host);
    let mut guest = Window::open(
        &Home::new(),
        &format!("duel --join {}/{} --secret 5678", relay.address, host.key),
    );
    for guess in ["0123", "4567", "8901"] {
        host.window.send(guess);
        assert!(guest.line().starts_with(&format!("> {guess}")));
        relay.cut();
        assert!(guest.send(guess).line().starts_with(guess));
    }
    let is_told = |secret| relay.seen().split_whitespace().any(|word| word == secret);
    assert!(!is_told("1234") && !is_told("5678"));
    host.window.send("5678");
    guest.send("1234");
    for window in [host.window, guest] {
        let Output { out, err, .. } = window.close();
        assert!(result(&out) == ["draw"] && err.contains("Reconnected"), "{out} {err}");
    }
}

#[test]
fn strangers_neither_get_the_seat_nor_end_the_wait() {
    let host = host_playing(&Home::new(), "5678");
    let _silent = Peer::call(&host);
    for greeting in [
        "GET / HTTP/1.1\r\nHost: x\r\n\r",
        "\x16\x03\x01\0",
        &"A".repeat(100_000),
        "BULLS",
        "BULLS 1 KEY",
    ] {
        Peer::call(&host).say(greeting).is_cut_off_without_a_word();
    }
    Peer::call(&host).say(&format!("BULLS 2 {}", host.key)).hears("REFUSED version 1");
    run(&format!("duel --join {}/WR0NGKEY", host.address), "").is_refusal(1, "key is wrong");
    run(&format!("duel --host {}", host.address), "").is_refusal(1, "in use");

    let mut guest = Peer::guest(&host);
    guest.hears("GUESS 5678");
    run(&host.join(), "").is_refusal(1, "has its guest");
    guest.say("SCORE 4A0B\r").say(&"PING\n".repeat(2000)).say("GUESS 1243").hears("SCORE 2A2B");
    guest.hears("REVEAL 1234 ").say(&format!("REVEAL 5678 {SALT}"));
    assert_eq!(result(&host.window.close().out), ["won"]);
}

#[test]
fn a_port_with_no_host_refuses_the_guest() {
    // A connection that outlives its listener keeps the port, so no other program is given it.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let _caller = Peer::dial(&address);
    let _holder = Peer::answer(&listener);
    drop(listener);
    run(&format!("duel --join {address}/KEY"), "").is_refusal(1, "refused the connection");
}

#[test]
fn every_foul_is_named_and_loses() {
    let honest = format!("REVEAL 5678 {SALT}");
    let other = format!("REVEAL 5679 {SALT}");
    let fouls = [
        (
            vec!["SCORE 0A1B", "GUESS 1234", &honest],
            "wrong score: in row 1, 0123 scores 0A0B, not 0A1B",
        ),
        (vec!["SCORE 0A0B", "GUESS 1234", &other], "swapped the secret"),
        (vec!["SCORE 0A0B", "GUESS 1234", "BYE"], "left without showing"),
        (vec!["SCORE 0A0B", "GUESS 1123"], "guess that breaks the rules"),
        (vec!["SCORE 0A0B", "GUESS 12345"], "guess that breaks the rules"),
        (vec!["SCORE 3A1B"], "no guess can get"),
        (vec!["SCORE 0A0B", "GUESS 0987", "SCORE 0A0B"], "no code fits"),
        (vec!["SCORE 0A0B", "GUESS 0987", "GUESS 0986"], "out of turn"),
        (vec!["SCORE 0A0B", &honest], "out of turn"),
        (vec!["SCORE 0A0B", CLASSIC], "out of turn"),
        (vec!["SCORE 0A0B", "GUESS \x1b[2J"], "broke the protocol"),
        (vec!["SCORE 0A0B", "RESIGN", "BYE"], "Opponent gave up"),
    ];
    let check = |lines: Vec<&str>, named: &str| {
        let host = host_playing(&Home::new(), "0123\n4567");
        let mut guest = Peer::guest(&host);
        guest.hears("GUESS 0123");
        for (index, line) in lines.into_iter().enumerate() {
            // A later score needs its guess to have come.
            if index > 0 && line.starts_with("SCORE") {
                guest.skip_to("GUESS 4567");
            }
            guest.say(line);
        }
        let Output { out, err, code } = host.window.close();
        assert!(
            out.contains(named) && result(&out) == ["won"] && code == Some(0),
            "{named}: {out} {err}"
        );
        assert!(!out.contains('\x1b') && !err.contains('\x1b'));
    };
    // Each case mostly waits, so they wait together.
    std::thread::scope(|scope| {
        for (lines, named) in fouls {
            scope.spawn(move || check(lines, named));
        }
    });
}

#[test]
fn a_guest_is_told_what_is_wrong_with_a_host() {
    let long = "x".repeat(300);
    let answers = [
        ("REFUSED version 2", "version 2"),
        ("\x1b[2JHTTP/1.1 400", "No duel answers"),
        ("WELCOME 1 5", "broke the protocol"),
        ("WELCOME 1 0\nRULES 11 0-9 no yes none no", "broke the protocol"),
        (&format!("WELCOME 1 0\n{CLASSIC}\n{long}"), "broke the protocol"),
        ("WELCOME 1 0\nGUESS 0123", "out of turn"),
        (&format!("WELCOME 1 0\n{CLASSIC}\n{}\nBYE", seal("1234", SALT)), "has left"),
    ];
    for (answer, named) in answers {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let guest = Window::open(
            &Home::new(),
            &format!("duel --join {}/KEY", listener.local_addr().unwrap()),
        );
        let mut host = Peer::answer(&listener);
        host.hears("BULLS 1 KEY ").say(answer);
        drop(listener);
        let output = guest.close();
        output.is_refusal(1, named);
        assert!(!output.err.contains('\x1b'));
    }
}

#[test]
fn a_peer_that_vanishes_may_come_back_for_what_it_missed() {
    let host = host_playing(&Home::new(), "5678");
    let mut guest = Peer::guest(&host);
    guest.hears("GUESS 5678");
    guest.vanish();
    let mut guest = Peer::call(&host);
    guest.say(&format!("BULLS 1 {} SEAT 2", host.key)).hears("WELCOME 1 1").hears("GUESS 5678");
    guest
        .say("SCORE 4A0B")
        .say("GUESS 1234")
        .hears("SCORE 4A0B")
        .say(&format!("REVEAL 5678 {SALT}"));
    let Output { out, err, .. } = host.window.close();
    assert!(result(&out) == ["draw"] && err.contains("connection is lost"), "{out} {err}");
}

#[cfg(unix)]
fn invite_on(screen: &str) -> String {
    let (_, after_flag) = screen.split_once("--join ").unwrap();
    after_flag.split_whitespace().next().unwrap().into()
}

#[cfg(unix)]
#[test]
fn esc_closes_the_link_while_the_program_runs_on() {
    let home = Home::new();
    let mut host = crate::pty::Pty::bulls(&home, "");
    host.sees("Friends and rivals").send("vjj\r\r").sees("Press Enter to wait");
    host.send("127.0.0.1\r").sees("c copy");
    let invite = invite_on(&host.screen());
    let (address, key) = invite.split_once('/').unwrap();

    let mut guest = Peer::dial(address);
    guest.say(&format!("BULLS 1 {key} SEAT 0")).hears("WELCOME 1 0");
    host.sees("Your secret").send("\x1b");
    guest.skip_to("BYE");
    host.sees("How many");
}

#[cfg(unix)]
#[test]
fn two_screens_meet_through_the_menu_and_esc_gives_up() {
    use crate::pty::Pty;
    let here = Home::new();
    let there = Home::new();
    let mut host = Pty::bulls(&here, "");
    host.sees("Friends and rivals")
        .send("vjj\r\r")
        .sees("Press Enter to wait")
        .send("127.0.0.1\r")
        .sees("c copy");
    let invite = invite_on(&host.screen());
    let mut guest = Pty::bulls(&there, "");
    guest
        .sees("Friends and rivals")
        .send("vjj\rj\r")
        .sees("Type or paste")
        .send(&format!("{invite}\r"))
        .sees("Your secret");
    host.sees("Your secret").send("1234\r").sees("is choosing");
    guest.send("5678\r").sees("Opponent's turn").send("0987\r").sees("0987 will be played");
    host.sees("Your turn")
        .send("0123\r")
        .sees("0 9 8 7")
        .send("\x1b")
        .sees("counts as lost")
        .send("y")
        .sees("How many");
    guest.sees("You win!").sees("secret 1234");
    assert_eq!(here.stats()["duels"]["network"]["lost"], 1);
}
