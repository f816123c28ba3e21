//! Carries messages in order, each exactly once, across any number of dropped connections.
//!
//! One thread looks at every socket each tick and waits on none, so no caller can hold it up.

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bulls_and_cows::Cancel;

use super::door::{Door, Meeting, knock};
use super::stream::{Break, LineStream};
use super::{Address, Invite, Passkey};

pub(super) const TICK: Duration = Duration::from_millis(15);
const PING_EVERY: Duration = Duration::from_secs(3);
const SILENCE: Duration = Duration::from_secs(10);
const REDIAL: Duration = Duration::from_millis(500);
const GOODBYE: Duration = Duration::from_millis(150);
const LINES_A_TICK: usize = 64;

/// A message that travels as one line of text, which `Display` writes.
pub trait Wire: Display + Copy + Send + 'static {
    /// Returns `None` for a line that is no such message.
    fn parse(line: &str) -> Option<Self>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Host(Address),
    Join(Invite),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent<M> {
    /// The seat is free, and these lead to it.
    Hosting(Vec<Invite>),
    Connected,
    Heard(M),
    /// About a second has passed, and all that came in it has been told.
    Second,
    /// It is being made again.
    Dropped,
    Closed(Closure),
}

/// Why a link is over for good. Any text is the system's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closure {
    PortInUse(Address),
    CannotHost(Address, String),
    Refused(Address),
    Unreachable(Address, String),
    /// Something is there, but it is no host of a duel.
    NoAnswer(Address),
    WrongKey,
    SeatTaken,
    OtherVersion(u32),
    PeerLeft,
    /// The peer sent what the protocol doesn't have.
    Gibberish,
}

/// Dropping it says goodbye, and frees the port.
pub struct Link<M> {
    outgoing: Option<Sender<M>>,
    stop: Cancel,
    /// Nothing is sent on it: it closes when the thread ends.
    ended: Receiver<()>,
}

impl<M: Wire> Link<M> {
    pub fn open(plan: Plan, tell: impl Fn(LinkEvent<M>) + Send + 'static) -> std::io::Result<Self> {
        let ((outgoing, inbox), (end, ended), stop) =
            (mpsc::channel(), mpsc::channel(), Cancel::default());
        let mut carrier = Carrier {
            inbox,
            stop: stop.clone(),
            tell: Box::new(tell),
            line: None,
            sent: Vec::new(),
            received: 0,
            last_second: Instant::now(),
        };
        std::thread::Builder::new().spawn(move || {
            let result = match plan {
                Plan::Host(address) => carrier.host(&address),
                Plan::Join(invite) => carrier.join(&invite),
            };
            let line = carrier.line.take();
            result.unwrap_or_else(|closure| (carrier.tell)(LinkEvent::Closed(closure)));
            line.into_iter().for_each(|line| line.hang_up(GOODBYE));
            drop(end);
        })?;
        Ok(Self { outgoing: Some(outgoing), stop, ended })
    }

    /// It waits for a connection, if there is none now.
    pub fn send(&self, message: M) {
        self.outgoing.iter().for_each(|outgoing| _ = outgoing.send(message));
    }
}

impl<M> Drop for Link<M> {
    fn drop(&mut self) {
        self.outgoing = None;
        self.stop.cancel();
        // A thread that is stuck looking up a name is not waited for.
        let _ = self.ended.recv_timeout(2 * GOODBYE);
    }
}

struct Carrier<M> {
    inbox: Receiver<M>,
    stop: Cancel,
    tell: Box<dyn Fn(LinkEvent<M>) + Send>,
    line: Option<LineStream>,
    /// Every message so far, for a peer that missed some.
    sent: Vec<M>,
    received: usize,
    last_second: Instant,
}

impl<M: Wire> Carrier<M> {
    fn host(&mut self, address: &Address) -> Result<(), Closure> {
        let (mut door, invites) = Door::open(address, Passkey::fresh())?;
        (self.tell)(LinkEvent::Hosting(invites.clone()));
        while self.wait_a_tick() {
            let was_seated = self.line.is_some();
            let result = self.listen();
            // A guest who goes before saying anything has not used the seat up.
            if self.received == 0 && was_seated && (result.is_err() || self.line.is_none()) {
                self.line = None;
                door.free_the_seat();
                (self.tell)(LinkEvent::Hosting(invites.clone()));
            } else {
                result?;
                self.tell_if_dropped(was_seated);
            }
            door.answer(self.received).map(|meeting| self.meet(meeting)).transpose()?;
        }
        Ok(())
    }

    fn join(&mut self, invite: &Invite) -> Result<(), Closure> {
        let (seat, stop) = (Passkey::fresh(), self.stop.clone());
        let call = |received| knock(invite, &seat, received, || !stop.is_cancelled());
        self.meet(call(0)?)?;
        let mut called = Instant::now();
        while self.wait_a_tick() {
            let was_connected = self.line.is_some();
            self.listen()?;
            self.tell_if_dropped(was_connected);
            if self.line.is_none() && called.elapsed() > REDIAL {
                match call(self.received) {
                    Ok(meeting) => self.meet(meeting)?,
                    // Another duel is hosted there now.
                    Err(Closure::WrongKey | Closure::OtherVersion(_)) => {
                        return Err(Closure::PeerLeft);
                    }
                    Err(Closure::SeatTaken) => return Err(Closure::SeatTaken),
                    Err(_) => {}
                }
                called = Instant::now();
            }
        }
        Ok(())
    }

    /// Sends what the game hands over meanwhile. False once the game has left.
    fn wait_a_tick(&mut self) -> bool {
        if self.last_second.elapsed() >= Duration::from_secs(1) {
            self.last_second = Instant::now();
            (self.tell)(LinkEvent::Second);
        }
        match self.inbox.recv_timeout(TICK) {
            Ok(message) => {
                self.sent.push(message);
                self.line.iter_mut().for_each(|line| line.say(message));
                true
            }
            Err(error) => error == RecvTimeoutError::Timeout,
        }
    }

    fn meet(&mut self, Meeting { mut line, delivered }: Meeting) -> Result<(), Closure> {
        self.sent
            .get(delivered..)
            .ok_or(Closure::Gibberish)?
            .iter()
            .for_each(|message| line.say(message));
        if self.line.replace(line).is_none() {
            (self.tell)(LinkEvent::Connected);
        }
        Ok(())
    }

    fn tell_if_dropped(&self, was_connected: bool) {
        if was_connected && self.line.is_none() {
            (self.tell)(LinkEvent::Dropped);
        }
    }

    /// Passes on what has come, and forgets a connection that has failed.
    fn listen(&mut self) -> Result<(), Closure> {
        let Some(line) = &mut self.line else { return Ok(()) };
        if line.spoke.elapsed() > PING_EVERY {
            line.say("PING");
        }
        for _ in 0..LINES_A_TICK {
            match line.next().as_ref().map(Option::as_deref) {
                Ok(Some("PING" | "")) => {}
                Ok(Some("BYE")) => return Err(Closure::PeerLeft),
                Ok(Some(text)) => {
                    (self.tell)(LinkEvent::Heard(M::parse(text).ok_or(Closure::Gibberish)?));
                    self.received += 1;
                }
                Err(Break::TooLong) => return Err(Closure::Gibberish),
                Ok(None) if line.heard.elapsed() < SILENCE => break,
                Ok(None) | Err(Break::Dropped) => {
                    self.line = None;
                    break;
                }
            }
        }
        Ok(())
    }
}
