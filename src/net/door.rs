//! The greeting: how a host lets in only the holder of the key, and how a guest asks.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use super::link::TICK;
use super::stream::{Break, LineStream};
use super::{Address, Closure, Invite, Passkey};

/// The version of the protocol that is spoken.
pub const VERSION: u32 = 1;

/// For a greeting, or the answer to it.
const PATIENCE: Duration = Duration::from_secs(5);
/// Past this many silent callers, the oldest is dropped. A real guest speaks at once.
const MOST_CALLERS: usize = 100;

/// A host that is being flooded may drop a call unheard.
const MOST_CALLS: usize = 5;

/// A connection that has been greeted, with how many of our messages the peer has had.
pub struct Meeting {
    pub line: LineStream,
    pub delivered: usize,
}

pub struct Door {
    listener: TcpListener,
    key: Passkey,
    /// The guest's own random word, which keeps the seat through a drop.
    seat: Option<Passkey>,
    callers: VecDeque<LineStream>,
}

impl Door {
    pub fn open(address: &Address, key: Passkey) -> Result<(Self, Vec<Invite>), Closure> {
        let attempt = || {
            let listener = TcpListener::bind(&address.resolve()?[..])?;
            listener.set_nonblocking(true)?;
            // Reading the list of interfaces sends nothing.
            let own = || {
                if_addrs::get_if_addrs()
                    .into_iter()
                    .flatten()
                    .map(|interface| interface.ip())
                    .collect()
            };
            let addresses = Address::of_listener(listener.local_addr()?, own);
            let invites =
                addresses.into_iter().map(|address| Invite { address, key: key.clone() }).collect();
            Ok((Self { listener, key: key.clone(), seat: None, callers: VecDeque::new() }, invites))
        };
        attempt().map_err(|error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => Closure::PortInUse(address.clone()),
            _ => Closure::CannotHost(address.clone(), error.to_string()),
        })
    }

    pub fn free_the_seat(&mut self) {
        self.seat = None;
    }

    /// Hears every caller out. `received` is how many messages have come from the guest so far.
    pub fn answer(&mut self, received: usize) -> Option<Meeting> {
        let fresh = self.listener.incoming().take(MOST_CALLERS / 2).map_while(Result::ok);
        self.callers.extend(fresh.filter_map(|stream| LineStream::new(stream).ok()));
        let mut meeting = None;
        for mut line in std::mem::take(&mut self.callers) {
            match line.next() {
                Ok(None) if line.heard.elapsed() < PATIENCE => self.callers.push_back(line),
                Ok(Some(greeting)) => match self.judge(&greeting) {
                    Some(Ok(delivered)) => {
                        line.say(format!("WELCOME {VERSION} {received}"));
                        meeting = Some(Meeting { line, delivered });
                    }
                    Some(Err(refusal)) => line.say(format!("REFUSED {refusal}")),
                    None => {}
                },
                _ => {}
            }
        }
        self.callers.drain(..self.callers.len().saturating_sub(MOST_CALLERS));
        meeting
    }

    /// `None` for a stranger, who is told nothing.
    fn judge(&mut self, greeting: &str) -> Option<Result<usize, String>> {
        let mut words = greeting.strip_prefix("BULLS ")?.split(' ');
        if words.next()?.parse::<u32>().ok()? != VERSION {
            return Some(Err(format!("version {VERSION}")));
        }
        let (key, seat, delivered) = (
            Passkey::parse(words.next()?)?,
            Passkey::parse(words.next()?)?,
            words.next()?.parse().ok()?,
        );
        Some(match key == self.key {
            false => Err("key".into()),
            true if *self.seat.get_or_insert(seat.clone()) != seat => Err("taken".into()),
            true => Ok(delivered),
        })
    }
}

/// Waits for the host's answer, unless `is_wanted` turns false.
pub fn knock(
    invite: &Invite,
    seat: &Passkey,
    received: usize,
    is_wanted: impl Fn() -> bool,
) -> Result<Meeting, Closure> {
    let address = &invite.address;
    let attempt = || {
        let mut stream = Err(ErrorKind::NotFound.into());
        for candidate in address.resolve()? {
            stream = stream.or_else(|_| TcpStream::connect_timeout(&candidate, PATIENCE));
        }
        LineStream::new(stream?)
    };
    let (mut calls, start) = (0, Instant::now());
    let (line, answer) = loop {
        let mut line = attempt().map_err(|error| match error.kind() {
            ErrorKind::ConnectionRefused => Closure::Refused(address.clone()),
            _ => Closure::Unreachable(address.clone(), error.to_string()),
        })?;
        line.say(format!("BULLS {VERSION} {} {seat} {received}", invite.key));
        let mut answer = line.next();
        while answer == Ok(None) && line.heard.elapsed() < PATIENCE && is_wanted() {
            std::thread::sleep(TICK);
            answer = line.next();
        }
        calls += 1;
        if answer != Err(Break::Dropped) || calls == MOST_CALLS || start.elapsed() > PATIENCE {
            break (line, answer.ok().flatten().unwrap_or_default());
        }
    };
    let stranger = || Closure::NoAnswer(address.clone());
    Err(match Vec::from_iter(answer.split(' '))[..] {
        ["WELCOME", version, delivered] if version.parse() == Ok(VERSION) => {
            return Ok(Meeting { line, delivered: delivered.parse().map_err(|_| stranger())? });
        }
        ["WELCOME", version, ..] | ["REFUSED", "version", version] => {
            version.parse().map_or_else(|_| stranger(), Closure::OtherVersion)
        }
        ["REFUSED", "key"] => Closure::WrongKey,
        ["REFUSED", "taken"] => Closure::SeatTaken,
        _ => stranger(),
    })
}
