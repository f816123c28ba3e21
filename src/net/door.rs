//! The host's end of the greeting, which lets in only the holder of the key.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::TcpListener;

use super::greeting::{Meeting, VERSION};
use super::interfaces::offered_addresses;
use super::stream::LineStream;
use super::timing::{GREETING_PATIENCE, LinkClock};
use super::{Address, Closure, Invite, Passkey};

/// Past this many silent callers, the oldest is dropped. A real guest speaks at once.
pub const MOST_CALLERS: usize = 100;

/// A listening port with one seat behind it.
pub struct Door {
    listener: TcpListener,
    addresses: Vec<Address>,
    key: Passkey,
    /// The guest's own random word, which keeps the seat through a drop.
    seat: Option<Passkey>,
    /// The callers that have not spoken yet, the oldest first.
    callers: VecDeque<LineStream>,
    most_callers: usize,
    clock: LinkClock,
}

/// What the host makes of a greeting.
enum Admission {
    Welcome { delivered: usize },
    OtherVersion,
    WrongKey,
    SeatTaken,
}

impl Door {
    pub fn open(
        address: &Address,
        most_callers: usize,
        clock: &LinkClock,
    ) -> Result<Self, Closure> {
        Self::bind(address, most_callers, clock).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => Closure::PortInUse(address.clone()),
            _ => Closure::CannotHost(address.clone(), error.to_string()),
        })
    }

    fn bind(address: &Address, most_callers: usize, clock: &LinkClock) -> io::Result<Self> {
        let listener = TcpListener::bind(address.resolve()?.as_slice())?;
        listener.set_nonblocking(true)?;
        let addresses = offered_addresses(listener.local_addr()?);
        Ok(Self {
            listener,
            addresses,
            key: Passkey::fresh(),
            seat: None,
            callers: VecDeque::new(),
            most_callers,
            clock: clock.clone(),
        })
    }

    /// Lists the ways to this door, the likeliest first.
    pub fn invites(&self) -> Vec<Invite> {
        let invite = |address: &Address| Invite { address: address.clone(), key: self.key.clone() };
        self.addresses.iter().map(invite).collect()
    }

    pub fn free_the_seat(&mut self) {
        self.seat = None;
    }

    /// Hears every caller out. `received` is how many messages have come from the guest so far.
    pub fn answer(&mut self, received: usize) -> Option<Meeting> {
        self.accept_callers();
        let mut meeting = None;
        for caller in std::mem::take(&mut self.callers) {
            if let Some(newer) = self.hear_out(caller, received) {
                meeting = Some(newer);
            }
        }
        while self.callers.len() > self.most_callers {
            self.callers.pop_front();
        }
        meeting
    }

    /// Fills only half the room at once, so that each new caller gets more than one hearing.
    fn accept_callers(&mut self) {
        let sockets = self.listener.incoming().take(self.most_callers / 2).map_while(Result::ok);
        for socket in sockets {
            if let Ok(caller) = LineStream::new(socket, &self.clock) {
                self.callers.push_back(caller);
            }
        }
    }

    /// Answers a caller that has spoken, and puts one that still may back in the queue.
    fn hear_out(&mut self, mut caller: LineStream, received: usize) -> Option<Meeting> {
        let Some(greeting) = caller.next_line().ok()? else {
            if caller.peer_silence() < GREETING_PATIENCE {
                self.callers.push_back(caller);
            }
            return None;
        };
        match self.admit(&greeting)? {
            Admission::Welcome { delivered } => {
                caller.say(format!("WELCOME {VERSION} {received}"));
                return Some(Meeting { stream: caller, delivered });
            }
            Admission::OtherVersion => caller.say(format!("REFUSED version {VERSION}")),
            Admission::WrongKey => caller.say("REFUSED key"),
            Admission::SeatTaken => caller.say("REFUSED taken"),
        }
        None
    }

    /// Reads `BULLS VERSION KEY SEAT COUNT`. Returns `None` for a stranger, who is told nothing.
    fn admit(&mut self, greeting: &str) -> Option<Admission> {
        let mut words = greeting.strip_prefix("BULLS ")?.split(' ');
        let version: u32 = words.next()?.parse().ok()?;
        if version != VERSION {
            return Some(Admission::OtherVersion);
        }
        let key = Passkey::parse(words.next()?)?;
        let seat = Passkey::parse(words.next()?)?;
        let delivered = words.next()?.parse().ok()?;

        if key != self.key {
            return Some(Admission::WrongKey);
        }
        if self.seat.as_ref().is_some_and(|taken| *taken != seat) {
            return Some(Admission::SeatTaken);
        }
        self.seat = Some(seat);
        Some(Admission::Welcome { delivered })
    }
}
