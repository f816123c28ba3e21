//! The guest's end of the greeting, which asks a host for the seat.

use std::io::{self, ErrorKind};
use std::net::TcpStream;

use bulls_and_cows::Cancel;

use super::greeting::{Meeting, VERSION};
use super::stream::{Break, LineStream};
use super::timing::{GREETING_PATIENCE, LinkClock, TICK};
use super::{Address, Closure, Invite, Passkey};

/// A host that is being flooded may drop a call unheard, so a guest tries this many times.
const MOST_CALLS: usize = 5;

/// Calls one host, and asks for the same seat each time.
pub struct Knocker {
    invite: Invite,
    seat: Passkey,
    stop: Cancel,
    clock: LinkClock,
}

impl Knocker {
    pub fn new(invite: Invite, stop: &Cancel, clock: &LinkClock) -> Self {
        Self { invite, seat: Passkey::fresh(), stop: stop.clone(), clock: clock.clone() }
    }

    /// Greets the host and waits for its answer, unless it is stopped. `received` is how many
    /// messages have come from the host so far.
    pub fn knock(&self, received: usize) -> Result<Meeting, Closure> {
        let start = self.clock.now();
        for _ in 0..MOST_CALLS {
            let mut stream = self.connect()?;
            stream.say(format!("BULLS {VERSION} {} {} {received}", self.invite.key, self.seat));
            match self.wait_for_answer(&mut stream) {
                Ok(Some(answer)) => {
                    let delivered = self.read_answer(&answer)?;
                    return Ok(Meeting { stream, delivered });
                }
                Ok(None) | Err(Break::TooLong) => break,
                Err(Break::Dropped) => {}
            }
            if self.clock.since(start) > GREETING_PATIENCE {
                break;
            }
        }
        Err(self.no_answer())
    }

    fn connect(&self) -> Result<LineStream, Closure> {
        let address = &self.invite.address;
        let stream = dial(address).and_then(|socket| LineStream::new(socket, &self.clock));
        stream.map_err(|error| match error.kind() {
            ErrorKind::ConnectionRefused => Closure::Refused(address.clone()),
            _ => Closure::Unreachable(address.clone(), error.to_string()),
        })
    }

    /// Returns `None` if no answer comes in time, or none is wanted any more.
    fn wait_for_answer(&self, stream: &mut LineStream) -> Result<Option<String>, Break> {
        loop {
            if let Some(answer) = stream.next_line()? {
                return Ok(Some(answer));
            }
            if stream.peer_silence() >= GREETING_PATIENCE || self.stop.is_cancelled() {
                return Ok(None);
            }
            std::thread::sleep(TICK);
        }
    }

    /// Returns how many of our messages the host has had, if the answer is a welcome.
    fn read_answer(&self, answer: &str) -> Result<usize, Closure> {
        let words: Vec<&str> = answer.split(' ').collect();
        match words[..] {
            ["WELCOME", version, delivered] if version.parse() == Ok(VERSION) => {
                delivered.parse().map_err(|_| self.no_answer())
            }
            ["WELCOME", version, ..] | ["REFUSED", "version", version] => match version.parse() {
                Ok(version) => Err(Closure::OtherVersion(version)),
                Err(_) => Err(self.no_answer()),
            },
            ["REFUSED", "key"] => Err(Closure::WrongKey),
            ["REFUSED", "taken"] => Err(Closure::SeatTaken),
            _ => Err(self.no_answer()),
        }
    }

    fn no_answer(&self) -> Closure {
        Closure::NoAnswer(self.invite.address.clone())
    }
}

/// Tries each socket that the address stands for. If all fail, it returns the last error.
fn dial(address: &Address) -> io::Result<TcpStream> {
    let mut last_error = ErrorKind::NotFound.into();
    for candidate in address.resolve()? {
        match TcpStream::connect_timeout(&candidate, GREETING_PATIENCE) {
            Ok(socket) => return Ok(socket),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}
