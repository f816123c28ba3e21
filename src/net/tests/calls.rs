//! A guest's link against scripted hosts.

use std::net::TcpListener;
use std::sync::Arc;

use super::rig::{Caller, StillTime, WatchedLink, wait_until};
use crate::net::{CloseReason, Invite, LinkEvent, Plan};

/// A guest, and the port that it calls.
struct Visit {
    time: Arc<StillTime>,
    listener: TcpListener,
    invite: Invite,
    guest: WatchedLink,
}

impl Visit {
    fn begin() -> Self {
        let time = StillTime::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let invite = Invite::parse(&format!("{}/KEY", listener.local_addr().unwrap())).unwrap();
        let guest = WatchedLink::open(Plan::Join(invite.clone()), &time);
        Self { time, listener, invite, guest }
    }

    /// Takes the next call, and reads its greeting.
    fn hear_greeting(&self) -> Caller {
        let mut host = Caller::answer(&self.listener);
        assert!(host.line().unwrap().starts_with("BULLS 1 KEY "));
        host
    }

    /// Welcomes the guest, hangs up on it, and reads the greeting of its next call.
    fn drop_and_hear_redial(&self) -> Caller {
        let mut host = self.hear_greeting();
        host.say("WELCOME 1 0");
        assert_eq!(self.guest.next_event(), LinkEvent::Connected);
        drop(host);
        assert_eq!(self.guest.next_event(), LinkEvent::Dropped);
        self.time.pass_seconds(1);
        self.hear_greeting()
    }

    fn no_answer(&self) -> LinkEvent<u32> {
        LinkEvent::Closed(CloseReason::NoAnswer(self.invite.address.clone()))
    }
}

#[test]
fn a_guest_gives_up_on_a_host_that_never_answers() {
    let visit = Visit::begin();
    let _host = visit.hear_greeting();
    visit.time.pass_seconds(5);
    assert_eq!(visit.guest.next_event(), visit.no_answer());
}

#[test]
fn a_host_that_hangs_up_late_gains_no_time_by_it() {
    let visit = Visit::begin();
    let first_try = visit.hear_greeting();
    visit.time.pass_seconds(4);
    drop(first_try);
    let _second_try = visit.hear_greeting();
    visit.time.pass_seconds(1);
    assert_eq!(visit.guest.next_event(), visit.no_answer());
}

#[test]
fn a_guest_calls_a_stalled_host_again_and_sends_what_it_was_handed_meanwhile() {
    let visit = Visit::begin();
    let mut stalled = visit.drop_and_hear_redial();
    visit.guest.link.send(7);
    visit.time.pass_seconds(5);
    assert_eq!(stalled.line(), None);

    visit.time.pass_seconds(1);
    let mut host = visit.hear_greeting();
    host.say("WELCOME 1 0");
    host.hears("7");
    assert_eq!(visit.guest.next_event(), LinkEvent::Connected);
}

#[test]
fn another_duel_at_the_hosts_port_is_not_taken_for_a_goodbye() {
    let visit = Visit::begin();
    let mut stranger = visit.drop_and_hear_redial();
    stranger.say("REFUSED key");
    assert_eq!(visit.guest.next_event(), LinkEvent::Closed(CloseReason::Lost));
}

#[test]
fn a_guest_can_leave_in_the_middle_of_a_call() {
    let visit = Visit::begin();
    let stalled = visit.drop_and_hear_redial();
    drop(visit.guest);
    wait_until(|| stalled.is_cut_off());
}
