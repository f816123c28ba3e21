//! The host's end of the greeting, which lets in only the holder of the key.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};

use mio::net::TcpListener;

use super::greeting::{VERSION, WelcomedStream};
use super::interfaces::offered_addresses;
use super::sleep::{Rest, Watch};
use super::stream::LineStream;
use super::timing::GREETING_PATIENCE;
use super::{Address, CloseReason, Invite, Passkey};

/// Past this many silent callers, the oldest is dropped. A real guest speaks at once.
pub const MOST_CALLERS: usize = 100;
/// So many of the guests that lost the seat can still take up where they left off.
const MOST_FORMER_GUESTS: usize = 100;

/// How many messages the host has sent and received since its listener opened.
#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub sent: usize,
    pub received: usize,
}

/// A listening port with one seat behind it.
pub struct Listener {
    listener: TcpListener,
    /// It is a breather if the last answer left calls untaken or unheard.
    backlog_rest: Rest,
    addresses: Vec<Address>,
    key: Passkey,
    /// The guest's own random word, which keeps the seat through a drop.
    seat: Option<Passkey>,
    /// The words of those who went before their first message, the oldest first.
    former_guests: VecDeque<Passkey>,
    /// The callers that have not been heard yet, the oldest first.
    callers: VecDeque<LineStream>,
    most_callers: usize,
    watch: Watch,
}

/// What the host makes of a greeting.
enum Admission {
    Welcome { seat: Passkey, delivered: usize },
    OtherVersion,
    WrongKey,
    SeatTaken,
}

impl Listener {
    pub fn open(
        address: &Address,
        most_callers: usize,
        watch: &Watch,
    ) -> Result<Self, CloseReason> {
        Self::bind(address, most_callers, watch).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => CloseReason::PortInUse(address.clone()),
            _ => CloseReason::CannotHost(address.clone(), error.to_string()),
        })
    }

    fn bind(address: &Address, most_callers: usize, watch: &Watch) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind(address.resolve()?.as_slice())?;
        listener.set_nonblocking(true)?;
        let mut listener = TcpListener::from_std(listener);
        watch.add(&mut listener)?;
        let addresses = offered_addresses(listener.local_addr()?);
        Ok(Self {
            listener,
            backlog_rest: Rest::UntilWoken,
            addresses,
            key: Passkey::fresh(),
            seat: None,
            former_guests: VecDeque::new(),
            callers: VecDeque::new(),
            most_callers,
            watch: watch.clone(),
        })
    }

    /// Lists the ways to this listener, the likeliest first.
    pub fn invites(&self) -> Vec<Invite> {
        let invite = |address: &Address| Invite { address: address.clone(), key: self.key.clone() };
        self.addresses.iter().map(invite).collect()
    }

    pub fn free_the_seat(&mut self) {
        self.former_guests.extend(self.seat.take());
        if self.former_guests.len() > MOST_FORMER_GUESTS {
            self.former_guests.pop_front();
        }
    }

    pub fn rest(&self) -> Rest {
        let rests = self.callers.iter().map(|it| it.rest_until_peer_silence(GREETING_PATIENCE));
        rests.fold(self.backlog_rest, Rest::min)
    }

    /// Hears the callers out in order, and stops at one that is welcomed. The next may be told
    /// that the seat is taken, so the host first sees whether this one stays.
    pub fn answer(&mut self, traffic: Traffic) -> Option<WelcomedStream> {
        self.backlog_rest = self.accept_callers();
        let mut meeting = None;
        for caller in std::mem::take(&mut self.callers) {
            if meeting.is_some() {
                self.callers.push_back(caller);
                self.backlog_rest = Rest::Breather;
            } else {
                meeting = self.hear_out(caller, traffic);
            }
        }
        while self.callers.len() > self.most_callers {
            self.callers.pop_front();
        }
        meeting
    }

    /// Fills only half the room at once, so that each new caller gets more than one hearing.
    fn accept_callers(&mut self) -> Rest {
        for _ in 0..self.most_callers / 2 {
            match self.listener.accept() {
                Ok((socket, _)) => self.callers.extend(LineStream::new(socket, &self.watch).ok()),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Rest::UntilWoken,
                // Others may be waiting behind the call that failed.
                Err(_) => break,
            }
        }
        Rest::Breather
    }

    /// Answers a caller that has spoken, and puts one that still may back in the queue.
    fn hear_out(&mut self, mut caller: LineStream, traffic: Traffic) -> Option<WelcomedStream> {
        let Some(greeting) = caller.next_line().ok()? else {
            if caller.peer_silence() < GREETING_PATIENCE {
                self.callers.push_back(caller);
            }
            return None;
        };
        match self.judge(&greeting, traffic)? {
            Admission::Welcome { seat, delivered } => {
                let is_abandoned = caller.is_abandoned();
                caller.say(format!("WELCOME {VERSION} {}", traffic.received));
                // A call that was given up takes neither the seat nor a live connection's place.
                if is_abandoned {
                    return None;
                }
                self.seat = Some(seat);
                return Some(WelcomedStream { stream: caller, delivered });
            }
            Admission::OtherVersion => caller.say(format!("REFUSED version {VERSION}")),
            Admission::WrongKey => caller.say("REFUSED key"),
            Admission::SeatTaken => caller.say("REFUSED taken"),
        }
        None
    }

    /// Reads `BULLS VERSION KEY SEAT COUNT`. Returns `None` for a stranger, or for a count that
    /// can't be true. Neither is told anything.
    fn judge(&self, greeting: &str, traffic: Traffic) -> Option<Admission> {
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
        let has_been_here = self.seat.is_some() || self.former_guests.contains(&seat);
        let most_delivered = if has_been_here { traffic.sent } else { 0 };
        if delivered > most_delivered {
            return None;
        }
        Some(Admission::Welcome { seat, delivered })
    }
}
