//! What the tests of links share: a clock that stands still, and both ends of a connection.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use mio::Waker;

use crate::net::timing::LinkClock;
use crate::net::{Address, Invite, Link, LinkEvent, Plan, Wire};

/// This only ends a test that has hung; nothing is timed.
const DEADLINE: Duration = Duration::from_secs(30);

impl Wire for u32 {
    fn parse(line: &str) -> Option<Self> {
        line.parse().ok()
    }
}

/// Time that stands still until the test moves it. It wakes a link only at a deadline that the
/// link has asked for, so a forgotten deadline fails its test.
pub struct StillTime(Mutex<Standstill>);

struct Standstill {
    now: Instant,
    alarms: Vec<Alarm>,
    readings: usize,
}

struct Alarm {
    due: Instant,
    waker: Arc<Waker>,
}

impl StillTime {
    pub fn new() -> Arc<Self> {
        let standstill = Standstill { now: Instant::now(), alarms: Vec::new(), readings: 0 };
        Arc::new(Self(Mutex::new(standstill)))
    }

    pub fn pass_seconds(&self, seconds: u64) {
        let mut standstill = self.0.lock().unwrap();
        standstill.now += Duration::from_secs(seconds);
        standstill.ring_due_alarms();
    }

    /// How often a link has asked the time, which it does whenever it wakes with work to do.
    pub fn readings(&self) -> usize {
        self.0.lock().unwrap().readings
    }
}

impl Standstill {
    fn ring_due_alarms(&mut self) {
        for alarm in self.alarms.extract_if(.., |alarm| alarm.due <= self.now) {
            alarm.waker.wake().unwrap();
        }
    }
}

impl LinkClock for StillTime {
    fn now(&self) -> Instant {
        let mut standstill = self.0.lock().unwrap();
        standstill.readings += 1;
        standstill.now
    }

    fn time_until(&self, due: Instant, waker: &Arc<Waker>) -> Option<Duration> {
        let mut standstill = self.0.lock().unwrap();
        standstill.alarms.retain(|alarm| !Arc::ptr_eq(&alarm.waker, waker));
        standstill.alarms.push(Alarm { due, waker: Arc::clone(waker) });
        standstill.ring_due_alarms();
        None
    }
}

/// A link that carries numbers, with all that it tells.
pub struct WatchedLink {
    pub link: Link<u32>,
    pub events: Receiver<LinkEvent<u32>>,
}

impl WatchedLink {
    pub fn open(plan: Plan, time: &Arc<StillTime>) -> Self {
        let (sender, events) = mpsc::channel();
        let tell = move |event| drop(sender.send(event));
        Self { link: Link::open_with_clock(plan, time.clone(), tell).unwrap(), events }
    }

    pub fn host(time: &Arc<StillTime>) -> (Self, Invite) {
        let host = Self::open(Plan::Host(loopback()), time);
        let LinkEvent::Hosting(invites) = host.next_event() else { panic!("it is not hosting") };
        (host, invites[0].clone())
    }

    #[track_caller]
    pub fn next_event(&self) -> LinkEvent<u32> {
        self.events.recv_timeout(DEADLINE).unwrap()
    }
}

/// A socket that the test speaks through.
pub struct Caller(BufReader<TcpStream>);

impl Caller {
    pub fn call(invite: &Invite) -> Self {
        let socket = TcpStream::connect(invite.address.to_string()).unwrap();
        socket.set_read_timeout(Some(DEADLINE)).unwrap();
        Self(BufReader::new(socket))
    }

    /// Takes the next call, as a host would.
    pub fn answer(listener: &TcpListener) -> Self {
        listener.set_nonblocking(true).unwrap();
        let mut call = None;
        wait_until(|| {
            call = listener.accept().ok();
            call.is_some()
        });
        let (socket, _) = call.unwrap();
        socket.set_nonblocking(false).unwrap();
        socket.set_read_timeout(Some(DEADLINE)).unwrap();
        Self(BufReader::new(socket))
    }

    /// Ends what this side says, and leaves it able to listen.
    pub fn give_up(&self) {
        self.0.get_ref().shutdown(Shutdown::Write).unwrap();
    }

    pub fn greet(invite: &Invite, seat: &str, received: usize) -> Self {
        let mut caller = Self::call(invite);
        caller.say(&format!("BULLS 1 {} {seat} {received}", invite.key));
        caller
    }

    pub fn say(&mut self, line: &str) {
        self.0.get_mut().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Returns `None` once the other end has hung up.
    #[track_caller]
    pub fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        match self.0.read_line(&mut line) {
            Ok(0) => None,
            Ok(_) => Some(line.trim_end().into()),
            Err(error) if error.kind() == ErrorKind::ConnectionReset => None,
            Err(error) => panic!("no line came: {error}"),
        }
    }

    #[track_caller]
    pub fn hears(&mut self, line: &str) {
        assert_eq!(self.line().as_deref(), Some(line));
    }

    /// Looks without waiting.
    pub fn is_cut_off(&self) -> bool {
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

pub fn loopback() -> Address {
    Address::parse("127.0.0.1:0").unwrap()
}

#[track_caller]
pub fn wait_until(mut is_met: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_met() {
        assert!(start.elapsed() < DEADLINE, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}
