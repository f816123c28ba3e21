//! The guest's end of the greeting, which asks a host for the seat. Nothing here waits.

use std::io::{self, ErrorKind};
use std::time::Instant;

use super::dial::Dial;
use super::greeting::{VERSION, WelcomedStream};
use super::sleep::{Rest, Watch};
use super::stream::{Break, LineStream};
use super::timing::{GREETING_PATIENCE, LONGEST_CALL, REDIAL_AFTER};
use super::{CloseReason, Invite, Passkey};

/// A host that is being flooded may drop a caller unheard, so a call has this many tries.
const MOST_TRIES: usize = 5;

/// Calls one host, and asks for the same seat each time.
pub struct Connector {
    invite: Invite,
    seat: Passkey,
    call: Option<Call>,
    /// No call begins before this.
    next_call: Instant,
    watch: Watch,
}

/// One request for the seat.
struct Call {
    stage: CallStage,
    tries: usize,
    /// It can only come nearer, whatever the host does.
    deadline: Instant,
}

/// What a call is waiting for.
enum CallStage {
    Connection(Dial),
    Answer(LineStream),
}

impl Connector {
    pub fn new(invite: Invite, watch: &Watch) -> Self {
        Self {
            invite,
            seat: Passkey::fresh(),
            call: None,
            next_call: watch.now(),
            watch: watch.clone(),
        }
    }

    /// Begins a call if one is due, and takes it as far as it goes without waiting. `received` is
    /// how many messages have come from the host so far.
    pub fn connect(&mut self, received: usize) -> Result<Option<WelcomedStream>, CloseReason> {
        let now = self.watch.now();
        if self.call.is_none() && now < self.next_call {
            return Ok(None);
        }
        self.next_call = now + REDIAL_AFTER;
        self.advance(received)
    }

    pub fn rest(&self) -> Rest {
        match &self.call {
            Some(call) => Rest::Until(call.deadline),
            None => Rest::Until(self.next_call),
        }
    }

    /// Puts the call back unless it has ended.
    fn advance(&mut self, received: usize) -> Result<Option<WelcomedStream>, CloseReason> {
        // The time is taken first, so that an answer that came while the machine slept is read.
        let now = self.watch.now();
        let mut call = match self.call.take() {
            Some(call) => call,
            None => Call { stage: self.dial()?, tries: 1, deadline: now + LONGEST_CALL },
        };
        self.greet_once_connected(&mut call, received)?;
        if let CallStage::Answer(mut stream) = call.stage {
            call.stage = match stream.next_line() {
                Ok(Some(answer)) => {
                    let delivered = self.read_answer(&answer)?;
                    return Ok(Some(WelcomedStream { stream, delivered }));
                }
                Ok(None) if now < call.deadline => CallStage::Answer(stream),
                Err(Break::Dropped) if now < call.deadline && call.tries < MOST_TRIES => {
                    call.tries += 1;
                    self.dial()?
                }
                Ok(None) | Err(_) => return Err(self.no_answer()),
            };
        }
        if now >= call.deadline {
            return Err(self.unreachable(&ErrorKind::TimedOut.into()));
        }
        self.call = Some(call);
        Ok(None)
    }

    fn dial(&self) -> Result<CallStage, CloseReason> {
        let dial = Dial::start(&self.invite.address, &self.watch);
        dial.map(CallStage::Connection).map_err(|error| self.unreachable(&error))
    }

    fn greet_once_connected(&self, call: &mut Call, received: usize) -> Result<(), CloseReason> {
        let CallStage::Connection(dial) = &call.stage else { return Ok(()) };
        let connection = dial.connection(&self.watch).map_err(|error| self.unreachable(&error))?;
        let Some(mut stream) = connection else { return Ok(()) };
        call.deadline = call.deadline.min(self.watch.now() + GREETING_PATIENCE);
        stream.say(format!("BULLS {VERSION} {} {} {received}", self.invite.key, self.seat));
        call.stage = CallStage::Answer(stream);
        Ok(())
    }

    /// Returns how many of our messages the host has had, if the answer is a welcome.
    fn read_answer(&self, answer: &str) -> Result<usize, CloseReason> {
        let words: Vec<&str> = answer.split(' ').collect();
        match words[..] {
            ["WELCOME", version, delivered] if version.parse() == Ok(VERSION) => {
                delivered.parse().map_err(|_| self.no_answer())
            }
            ["WELCOME", version, ..] | ["REFUSED", "version", version] => match version.parse() {
                Ok(version) => Err(CloseReason::OtherVersion(version)),
                Err(_) => Err(self.no_answer()),
            },
            ["REFUSED", "key"] => Err(CloseReason::WrongKey),
            ["REFUSED", "taken"] => Err(CloseReason::SeatTaken),
            _ => Err(self.no_answer()),
        }
    }

    fn no_answer(&self) -> CloseReason {
        CloseReason::NoAnswer(self.invite.address.clone())
    }

    fn unreachable(&self, error: &io::Error) -> CloseReason {
        let address = self.invite.address.clone();
        match error.kind() {
            ErrorKind::ConnectionRefused => CloseReason::Refused(address),
            _ => CloseReason::Unreachable(address, error.to_string()),
        }
    }
}
