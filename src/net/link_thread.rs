//! A link's thread. Each time it wakes it reads first, then writes, and sleeps again.
//!
//! It waits on no one socket, so neither a caller nor a host can hold it up.

use std::sync::mpsc::{Receiver, TryRecvError};

use bulls_and_cows::Cancel;

use super::connector::Connector;
use super::greeting::WelcomedStream;
use super::listener::{Listener, MOST_CALLERS, Traffic};
use super::sleep::{Rest, Sleeper};
use super::stream::{Break, LineStream};
use super::terms::{LinkEvent, Plan, Wire};
use super::timing::{LONGEST_SILENCE, PING_AFTER};
use super::{Address, CloseReason, Invite};

/// The thread takes a breather after this many lines, so that a peer that never pauses can
/// neither hold it nor swamp the game.
const LINES_A_BATCH: usize = 64;

/// The state of the link's thread.
pub struct LinkThread<M> {
    from_game: Receiver<M>,
    to_game: Box<dyn Fn(LinkEvent<M>) + Send>,
    skip_bye: Cancel,
    sleeper: Sleeper,
    stream: Option<LineStream>,
    /// Every message so far, for a peer that missed some.
    sent: Vec<M>,
    received: usize,
    lines_in_batch: usize,
}

/// Whether a connection is still there after it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StreamHealth {
    Alive,
    Lost,
}

/// Whether the game still wants the link.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GamePresence {
    Here,
    Left,
}

impl<M: Wire> LinkThread<M> {
    pub fn new(
        from_game: Receiver<M>,
        to_game: Box<dyn Fn(LinkEvent<M>) + Send>,
        skip_bye: Cancel,
        sleeper: Sleeper,
    ) -> Self {
        Self {
            from_game,
            to_game,
            skip_bye,
            sleeper,
            stream: None,
            sent: Vec::new(),
            received: 0,
            lines_in_batch: 0,
        }
    }

    pub fn run(mut self, plan: Plan) {
        let result = match plan {
            Plan::Host(address) => self.host(&address),
            Plan::Join(invite) => self.join(&invite),
        };
        if let Err(closure) = result {
            self.tell(LinkEvent::Closed(closure));
        }
        let Some(mut stream) = self.stream else { return };
        if !self.skip_bye.is_cancelled() {
            stream.say("BYE");
        }
        stream.hang_up(&mut self.sleeper);
    }

    fn tell(&self, event: LinkEvent<M>) {
        (self.to_game)(event);
    }

    fn host(&mut self, address: &Address) -> Result<(), CloseReason> {
        let mut listener = Listener::open(address, MOST_CALLERS, self.sleeper.watch())?;
        self.tell(LinkEvent::Hosting(listener.invites()));
        loop {
            self.listen_to_guest(&mut listener)?;
            let traffic = Traffic { sent: self.sent.len(), received: self.received };
            if let Some(meeting) = listener.answer(traffic) {
                self.meet(meeting)?;
                self.listen_to_guest(&mut listener)?;
            }
            if self.speak() == GamePresence::Left {
                return Ok(());
            }
            let rest = self.stream_rest().unwrap_or(Rest::UntilWoken).min(listener.rest());
            let slept = self.sleeper.sleep(rest);
            slept.map_err(|error| CloseReason::CannotHost(address.clone(), error.to_string()))?;
        }
    }

    fn listen_to_guest(&mut self, listener: &mut Listener) -> Result<(), CloseReason> {
        if self.stream.is_none() {
            return Ok(());
        }
        let health = self.listen();
        if health == Ok(StreamHealth::Alive) {
            return Ok(());
        }
        // A guest who goes before saying anything has not used the seat up.
        if self.received == 0 {
            self.stream = None;
            listener.free_the_seat();
            self.tell(LinkEvent::Hosting(listener.invites()));
            return Ok(());
        }
        health?;
        self.drop_stream();
        Ok(())
    }

    fn join(&mut self, invite: &Invite) -> Result<(), CloseReason> {
        let mut connector = Connector::new(invite.clone(), self.sleeper.watch());
        let mut has_met = false;
        loop {
            if self.stream.is_none() {
                match connector.connect(self.received) {
                    Ok(Some(meeting)) => {
                        has_met = true;
                        self.meet(meeting)?;
                    }
                    Ok(None) => {}
                    Err(closure) if has_met => judge_failed_redial(closure)?,
                    Err(closure) => return Err(closure),
                }
            }
            if self.stream.is_some() && self.listen()? == StreamHealth::Lost {
                self.drop_stream();
            }
            if self.speak() == GamePresence::Left {
                return Ok(());
            }
            let slept = self.sleeper.sleep(self.stream_rest().unwrap_or(connector.rest()));
            slept.map_err(|error| {
                CloseReason::Unreachable(invite.address.clone(), error.to_string())
            })?;
        }
    }

    /// How long the connection can be left alone, if there is one.
    fn stream_rest(&self) -> Option<Rest> {
        let stream = self.stream.as_ref()?;
        let until_ping = Rest::Until(stream.last_spoke() + PING_AFTER);
        Some(stream.rest_until_peer_silence(LONGEST_SILENCE).min(until_ping))
    }

    /// Sends what the game has handed over, and keeps the connection alive.
    fn speak(&mut self) -> GamePresence {
        loop {
            match self.from_game.try_recv() {
                Ok(message) => self.send(message),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return GamePresence::Left,
            }
        }
        if let Some(stream) = &mut self.stream
            && self.sleeper.watch().now() >= stream.last_spoke() + PING_AFTER
        {
            stream.say("PING");
        }
        GamePresence::Here
    }

    fn send(&mut self, message: M) {
        if let Some(stream) = &mut self.stream {
            stream.say(&message);
        }
        self.sent.push(message);
    }

    /// Takes up a new connection, and sends again what the peer has missed.
    fn meet(&mut self, meeting: WelcomedStream) -> Result<(), CloseReason> {
        let WelcomedStream { mut stream, delivered } = meeting;
        let missed = self.sent.get(delivered..).ok_or(CloseReason::Gibberish)?;
        for message in missed {
            stream.say(message);
        }
        if self.stream.is_none() {
            self.tell(LinkEvent::Connected);
        }
        self.stream = Some(stream);
        Ok(())
    }

    fn drop_stream(&mut self) {
        self.stream = None;
        self.tell(LinkEvent::Dropped);
    }

    /// Passes on what has come, up to the end of a batch.
    fn listen(&mut self) -> Result<StreamHealth, CloseReason> {
        let Some(stream) = &mut self.stream else {
            return Ok(StreamHealth::Lost);
        };
        while self.lines_in_batch < LINES_A_BATCH {
            let line = match stream.next_line() {
                Ok(Some(line)) => line,
                Ok(None) if stream.peer_silence() < LONGEST_SILENCE => {
                    return Ok(StreamHealth::Alive);
                }
                Ok(None) | Err(Break::Dropped) => return Ok(StreamHealth::Lost),
                Err(Break::TooLong) => return Err(CloseReason::Gibberish),
            };
            self.lines_in_batch += 1;
            if let Some(message) = read_line(&line)? {
                (self.to_game)(LinkEvent::Heard(message));
                self.received += 1;
            }
        }
        self.lines_in_batch = 0;
        Ok(StreamHealth::Alive)
    }
}

/// Returns the closure that a failed call means, unless the host may yet come back.
fn judge_failed_redial(closure: CloseReason) -> Result<(), CloseReason> {
    match closure {
        // Another duel is hosted there now.
        CloseReason::WrongKey | CloseReason::OtherVersion(_) => Err(CloseReason::Lost),
        CloseReason::SeatTaken => Err(CloseReason::SeatTaken),
        _ => Ok(()),
    }
}

/// Returns the message in a line, or `None` for a line that only keeps the link alive.
fn read_line<M: Wire>(line: &str) -> Result<Option<M>, CloseReason> {
    match line {
        "PING" | "" => Ok(None),
        "BYE" => Err(CloseReason::PeerLeft),
        _ => M::parse(line).map(Some).ok_or(CloseReason::Gibberish),
    }
}
