//! A host's link and its listener against scripted guests. The times are those of docs/protocol.md.

use std::sync::Arc;

use super::rig::{Caller, StillTime, WatchedLink, loopback, wait_until};
use crate::net::listener::{Listener, MOST_CALLERS, Traffic};
use crate::net::sleep::{Rest, Sleeper};
use crate::net::{Invite, LinkEvent};

#[test]
fn a_silent_guest_is_pinged_then_dropped_and_may_come_back() {
    let time = StillTime::new();
    let (host, invite) = WatchedLink::host(&time);
    let mut guest = Caller::greet(&invite, "SEAT", 0);
    guest.hears("WELCOME 1 0");
    guest.say("1");
    assert_eq!(host.next_event(), LinkEvent::Connected);
    assert_eq!(host.next_event(), LinkEvent::Heard(1));

    time.pass_seconds(9);
    guest.hears("PING");
    host.link.send(2);
    guest.hears("2");

    time.pass_seconds(1);
    assert_eq!(host.next_event(), LinkEvent::Dropped);
    assert_eq!(guest.line(), None);

    host.link.send(3);
    Caller::greet(&invite, "STRANGER", 0).hears("REFUSED taken");
    let mut guest = Caller::greet(&invite, "SEAT", 1);
    guest.hears("WELCOME 1 1");
    guest.hears("3");
    assert_eq!(host.next_event(), LinkEvent::Connected);
}

#[test]
fn a_guest_that_goes_before_its_first_message_frees_the_seat() {
    let (host, invite) = WatchedLink::host(&StillTime::new());
    Caller::greet(&invite, "FIRST", 0).hears("WELCOME 1 0");
    assert_eq!(host.next_event(), LinkEvent::Connected);
    assert_eq!(host.next_event(), LinkEvent::Hosting(vec![invite.clone()]));
    Caller::greet(&invite, "SECOND", 0).hears("WELCOME 1 0");
}

#[test]
fn dropping_a_link_says_goodbye_and_closes_its_listener() {
    let (host, invite) = WatchedLink::host(&StillTime::new());
    // The clock stands still, so only the end of the listener can cut this caller off.
    let mut waiting = Caller::call(&invite);
    let mut guest = Caller::greet(&invite, "SEAT", 0);
    guest.hears("WELCOME 1 0");
    host.link.send(7);
    drop(host);
    guest.hears("7");
    guest.hears("BYE");
    assert_eq!(waiting.line(), None);
}

#[test]
fn a_crowd_of_silent_callers_loses_its_oldest_and_keeps_no_guest_out() {
    let sleeper = Sleeper::new(StillTime::new()).unwrap();
    let mut listener = Listener::open(&loopback(), 2, sleeper.watch()).unwrap();
    let invite = listener.invites().remove(0);
    let oldest = Caller::call(&invite);
    let newer = [Caller::call(&invite), Caller::call(&invite)];
    wait_until(|| listener.answer(Traffic::default()).is_none() && oldest.is_cut_off());
    assert!(!newer.iter().any(Caller::is_cut_off));

    let mut guest = Caller::greet(&invite, "SEAT", 0);
    wait_until(|| listener.answer(Traffic::default()).is_some());
    guest.hears("WELCOME 1 0");
}

#[test]
fn a_caller_has_five_seconds_to_greet() {
    let time = StillTime::new();
    let sleeper = Sleeper::new(time.clone()).unwrap();
    let mut listener = Listener::open(&loopback(), 10, sleeper.watch()).unwrap();
    let invite = listener.invites().remove(0);
    let silent = Caller::call(&invite);
    // Calls are taken in order, so the silent one is in once a later one has been welcomed.
    let _guest = Caller::greet(&invite, "SEAT", 0);
    wait_until(|| listener.answer(Traffic::default()).is_some());

    time.pass_seconds(4);
    listener.answer(Traffic::default());
    assert!(!silent.is_cut_off());
    time.pass_seconds(1);
    wait_until(|| listener.answer(Traffic::default()).is_none() && silent.is_cut_off());
}

/// A host whose guest has said 1 and been told 2.
struct SeatedGuest {
    host: WatchedLink,
    invite: Invite,
    guest: Caller,
}

impl SeatedGuest {
    fn new(time: &Arc<StillTime>) -> Self {
        let (host, invite) = WatchedLink::host(time);
        let mut guest = Caller::greet(&invite, "SEAT", 0);
        guest.hears("WELCOME 1 0");
        guest.say("1");
        assert_eq!(host.next_event(), LinkEvent::Connected);
        assert_eq!(host.next_event(), LinkEvent::Heard(1));
        host.link.send(2);
        guest.hears("2");
        Self { host, invite, guest }
    }
}

#[test]
fn a_link_that_is_closed_silently_sends_its_last_words_and_no_goodbye() {
    let SeatedGuest { host, mut guest, .. } = SeatedGuest::new(&StillTime::new());
    host.link.send(3);
    host.link.close_silently();
    guest.hears("3");
    assert_eq!(guest.line(), None);
}

#[test]
fn a_listener_asks_to_be_woken_only_when_a_callers_time_is_up() {
    let sleeper = Sleeper::new(StillTime::new()).unwrap();
    let mut listener = Listener::open(&loopback(), 10, sleeper.watch()).unwrap();
    listener.answer(Traffic::default());
    assert_eq!(listener.rest(), Rest::UntilWoken);

    let _silent = Caller::call(&listener.invites()[0]);
    let due = sleeper.watch().now() + std::time::Duration::from_secs(5);
    wait_until(|| {
        listener.answer(Traffic::default()).is_none() && listener.rest() == Rest::Until(due)
    });
}

#[test]
fn an_idle_link_sleeps() {
    let time = StillTime::new();
    let _seated = SeatedGuest::new(&time);
    // A link that polled would read the clock in every such spell, and this would never end.
    wait_until(|| {
        let before = time.readings();
        std::thread::sleep(std::time::Duration::from_millis(200));
        time.readings() == before
    });
}

#[test]
fn more_lines_and_callers_than_a_batch_are_all_taken_with_no_further_waking() {
    let SeatedGuest { host, invite, mut guest } = SeatedGuest::new(&StillTime::new());
    guest.say(&format!("{}3", "PING\n".repeat(500)));
    assert_eq!(host.next_event(), LinkEvent::Heard(3));

    let crowd: Vec<_> = (0..MOST_CALLERS).map(|_| Caller::greet(&invite, "OTHER", 0)).collect();
    for mut caller in crowd {
        caller.hears("REFUSED taken");
    }
}

#[test]
fn a_caller_that_gave_up_before_its_welcome_takes_no_seat() {
    let sleeper = Sleeper::new(StillTime::new()).unwrap();
    let mut listener = Listener::open(&loopback(), 10, sleeper.watch()).unwrap();
    let invite = listener.invites().remove(0);
    // Both have called by the time that the host looks, as when it was stopped.
    let impatient = Caller::greet(&invite, "FIRST", 0);
    impatient.give_up();
    let mut guest = Caller::greet(&invite, "SECOND", 0);
    let mut meeting = None;
    wait_until(|| {
        meeting = listener.answer(Traffic::default());
        meeting.is_some()
    });
    meeting.unwrap().stream.say("7");
    guest.hears("WELCOME 1 0");
    guest.hears("7");
}

#[test]
fn a_caller_that_says_goodbye_with_its_greeting_keeps_nobody_out() {
    let (_host, invite) = WatchedLink::host(&StillTime::new());
    let mut impatient = Caller::call(&invite);
    impatient.say(&format!("BULLS 1 {} FIRST 0\nBYE", invite.key));
    Caller::greet(&invite, "SECOND", 0).hears("WELCOME 1 0");
}

#[test]
fn a_first_greeting_with_a_wrong_count_is_dropped_and_the_host_waits_on() {
    let (host, invite) = WatchedLink::host(&StillTime::new());
    host.link.send(7);
    for count in ["1", "2", "-1", "x", "18446744073709551615", "99999999999999999999999"] {
        let mut caller = Caller::call(&invite);
        caller.say(&format!("BULLS 1 {} FIRST {count}", invite.key));
        assert_eq!(caller.line(), None, "{count}");
    }
    let mut guest = Caller::greet(&invite, "SECOND", 0);
    guest.hears("WELCOME 1 0");
    guest.hears("7");
    assert_eq!(host.next_event(), LinkEvent::Connected);
}

#[test]
fn a_later_greeting_with_a_wrong_count_leaves_the_duel_alone() {
    let SeatedGuest { host, invite, mut guest } = SeatedGuest::new(&StillTime::new());
    assert_eq!(Caller::greet(&invite, "SEAT", 2).line(), None);
    guest.say("3");
    assert_eq!(host.next_event(), LinkEvent::Heard(3));
}

#[test]
fn a_guest_that_was_dropped_before_its_first_message_takes_up_where_it_left_off() {
    let (host, invite) = WatchedLink::host(&StillTime::new());
    host.link.send(7);
    let mut guest = Caller::greet(&invite, "SEAT", 0);
    guest.hears("WELCOME 1 0");
    guest.hears("7");
    drop(guest);
    assert_eq!(host.next_event(), LinkEvent::Connected);
    assert_eq!(host.next_event(), LinkEvent::Hosting(vec![invite.clone()]));

    host.link.send(8);
    let mut guest = Caller::greet(&invite, "SEAT", 1);
    guest.hears("WELCOME 1 0");
    guest.hears("8");
}
