//! What came while this side was not looking is read before the peer is found silent.

use std::net::TcpListener;
use std::time::Duration;

use super::rig::{Caller, StillTime, loopback, wait_until};
use crate::net::Invite;
use crate::net::connector::Connector;
use crate::net::listener::{Listener, Traffic};
use crate::net::sleep::{Rest, Sleeper};

/// This only ends a test that has hung.
const DEADLINE: Option<Duration> = Some(Duration::from_secs(30));
const AN_HOUR: u64 = 3600;

#[test]
fn a_greeting_and_a_line_that_came_during_a_nap_are_heard() {
    let time = StillTime::new();
    let mut sleeper = Sleeper::new(time.clone()).unwrap();
    let mut listener = Listener::open(&loopback(), 10, sleeper.watch()).unwrap();
    let invite = listener.invites().remove(0);
    let mut guest = Caller::call(&invite);
    wait_until(|| {
        listener.answer(Traffic::default()).is_none() && listener.rest() != Rest::UntilWoken
    });
    sleeper.sleep_for(Some(Duration::ZERO)).unwrap();

    guest.say(&format!("BULLS 1 {} SEAT 0", invite.key));
    sleeper.sleep_for(DEADLINE).unwrap();
    time.pass_seconds(AN_HOUR);
    let mut stream = listener.answer(Traffic::default()).unwrap().stream;

    // The nap begins just after a read has found nothing.
    assert_eq!(stream.next_line(), Ok(None));
    guest.say("7");
    sleeper.sleep_for(DEADLINE).unwrap();
    time.pass_seconds(AN_HOUR);
    assert_eq!(stream.peer_silence(), Duration::ZERO);
    assert_eq!(stream.next_line(), Ok(Some("7".into())));

    time.pass_seconds(AN_HOUR);
    assert_eq!(stream.next_line(), Ok(None));
    assert_eq!(stream.peer_silence(), Duration::from_secs(AN_HOUR));
}

#[test]
fn a_welcome_that_came_during_a_nap_is_heard() {
    let time = StillTime::new();
    let mut sleeper = Sleeper::new(time.clone()).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let invite = Invite::parse(&format!("{}/KEY", listener.local_addr().unwrap())).unwrap();
    let mut connector = Connector::new(invite, sleeper.watch());
    assert!(connector.connect(0).unwrap().is_none());
    sleeper.sleep_for(DEADLINE).unwrap();
    assert!(connector.connect(0).unwrap().is_none());

    let mut host = Caller::answer(&listener);
    host.say("WELCOME 1 0");
    sleeper.sleep_for(DEADLINE).unwrap();
    time.pass_seconds(AN_HOUR);
    assert!(connector.connect(0).unwrap().is_some());
}
