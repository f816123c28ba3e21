//! The link and the door against scripted sockets. The times are those of docs/protocol.md.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::net::door::Door;
use crate::net::timing::LinkClock;
use crate::net::{Address, Closure, Invite, Link, LinkEvent, Plan, Wire};

/// This only ends a test that has hung; nothing is timed.
const DEADLINE: Duration = Duration::from_secs(30);

impl Wire for u32 {
    fn parse(line: &str) -> Option<Self> {
        line.parse().ok()
    }
}

/// Time that stands still until the test moves it.
struct StillTime(Arc<Mutex<Instant>>);

impl StillTime {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    fn clock(&self) -> LinkClock {
        let now = Arc::clone(&self.0);
        LinkClock::new(move || *now.lock().unwrap())
    }

    fn pass_seconds(&self, seconds: u64) {
        *self.0.lock().unwrap() += Duration::from_secs(seconds);
    }
}

/// A link that carries numbers, with all that it tells.
struct WatchedLink {
    link: Link<u32>,
    events: Receiver<LinkEvent<u32>>,
}

impl WatchedLink {
    fn open(plan: Plan, time: &StillTime) -> Self {
        let (sender, events) = mpsc::channel();
        let tell = move |event| drop(sender.send(event));
        Self { link: Link::open_with_clock(plan, time.clock(), tell).unwrap(), events }
    }

    fn host(time: &StillTime) -> (Self, Invite) {
        let host = Self::open(Plan::Host(loopback()), time);
        let LinkEvent::Hosting(invites) = host.next_event() else { panic!("it is not hosting") };
        (host, invites[0].clone())
    }

    /// Skips the seconds, which come only as often as the test moves the clock.
    #[track_caller]
    fn next_event(&self) -> LinkEvent<u32> {
        loop {
            let event = self.events.recv_timeout(DEADLINE).unwrap();
            if event != LinkEvent::Second {
                return event;
            }
        }
    }
}

/// A socket that the test speaks through.
struct Caller(BufReader<TcpStream>);

impl Caller {
    fn call(invite: &Invite) -> Self {
        let socket = TcpStream::connect(invite.address.to_string()).unwrap();
        socket.set_read_timeout(Some(DEADLINE)).unwrap();
        Self(BufReader::new(socket))
    }

    fn greet(invite: &Invite, seat: &str, received: usize) -> Self {
        let mut caller = Self::call(invite);
        caller.say(&format!("BULLS 1 {} {seat} {received}", invite.key));
        caller
    }

    fn say(&mut self, line: &str) {
        self.0.get_mut().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Returns `None` once the other end has hung up.
    #[track_caller]
    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        match self.0.read_line(&mut line) {
            Ok(0) => None,
            Ok(_) => Some(line.trim_end().into()),
            Err(error) if error.kind() == ErrorKind::ConnectionReset => None,
            Err(error) => panic!("no line came: {error}"),
        }
    }

    #[track_caller]
    fn hears(&mut self, line: &str) {
        assert_eq!(self.line().as_deref(), Some(line));
    }

    /// Looks without waiting.
    fn is_cut_off(&self) -> bool {
        let socket = self.0.get_ref();
        socket.set_nonblocking(true).unwrap();
        let peeked = socket.peek(&mut [0]);
        socket.set_nonblocking(false).unwrap();
        match peeked {
            Ok(count) => count == 0,
            Err(error) => error.kind() != ErrorKind::WouldBlock,
        }
    }
}

fn loopback() -> Address {
    Address::parse("127.0.0.1:0").unwrap()
}

#[track_caller]
fn wait_until(mut is_met: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_met() {
        assert!(start.elapsed() < DEADLINE, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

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
fn dropping_a_link_says_goodbye_and_closes_its_door() {
    let (host, invite) = WatchedLink::host(&StillTime::new());
    // The clock stands still, so only the end of the door can cut this caller off.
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
    let mut door = Door::open(&loopback(), 2, &StillTime::new().clock()).unwrap();
    let invite = door.invites().remove(0);
    let oldest = Caller::call(&invite);
    let newer = [Caller::call(&invite), Caller::call(&invite)];
    wait_until(|| door.answer(0).is_none() && oldest.is_cut_off());
    assert!(!newer.iter().any(Caller::is_cut_off));

    let mut guest = Caller::greet(&invite, "SEAT", 0);
    wait_until(|| door.answer(0).is_some());
    guest.hears("WELCOME 1 0");
}

#[test]
fn a_caller_has_five_seconds_to_greet() {
    let time = StillTime::new();
    let mut door = Door::open(&loopback(), 10, &time.clock()).unwrap();
    let invite = door.invites().remove(0);
    let silent = Caller::call(&invite);
    // Calls are taken in order, so the silent one is in once a later one has been welcomed.
    let _guest = Caller::greet(&invite, "SEAT", 0);
    wait_until(|| door.answer(0).is_some());

    time.pass_seconds(4);
    door.answer(0);
    assert!(!silent.is_cut_off());
    time.pass_seconds(1);
    wait_until(|| door.answer(0).is_none() && silent.is_cut_off());
}

#[test]
fn a_guest_gives_up_on_a_host_that_never_answers() {
    let time = StillTime::new();
    let unattended = Door::open(&loopback(), 10, &time.clock()).unwrap();
    let invite = unattended.invites().remove(0);
    let guest = WatchedLink::open(Plan::Join(invite.clone()), &time);
    let given_up = LinkEvent::Closed(Closure::NoAnswer(invite.address));
    wait_until(|| {
        time.pass_seconds(1);
        guest.events.try_iter().any(|event| event == given_up)
    });
}
