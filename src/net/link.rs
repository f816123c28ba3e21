//! Carries messages in order, each exactly once, across any number of dropped connections.
//!
//! One thread looks at every socket each tick. A host waits on none, so no caller can hold it up.

use std::fmt::Display;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bulls_and_cows::Cancel;

use super::door::{Door, MOST_CALLERS};
use super::greeting::Meeting;
use super::knock::Knocker;
use super::stream::{Break, LineStream};
use super::timing::{GOODBYE_PATIENCE, LONGEST_SILENCE, LinkClock, PING_AFTER, REDIAL_AFTER, TICK};
use super::{Address, Closure, Invite};

/// Reading stops after this many lines, so that a peer that never pauses can't hold the thread.
const LINES_A_TICK: usize = 64;

/// A message that travels as one line of text, which `Display` writes.
pub trait Wire: Display + Send + Sized + 'static {
    /// Returns `None` for a line that is no such message.
    fn parse(line: &str) -> Option<Self>;
}

/// Which end of a link this side is, and where the two meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Host(Address),
    Join(Invite),
}

/// What a link tells the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent<M> {
    /// The seat is free, and these invites lead to it.
    Hosting(Vec<Invite>),
    Connected,
    Heard(M),
    /// About a second has passed, and all that came in it has been told.
    Second,
    /// The connection is lost, and is being made again.
    Dropped,
    Closed(Closure),
}

/// The game's handle on the thread that talks to the peer. Dropping it says goodbye, and frees
/// the port.
pub struct Link<M> {
    /// It is taken only when the link is dropped, which tells the thread that the game has left.
    outgoing: Option<Sender<M>>,
    stop: Cancel,
    /// Switches the goodbye off.
    goodbye: Cancel,
    /// Nothing is sent on it: it closes when the thread ends.
    ended: Receiver<()>,
}

impl<M: Wire> Link<M> {
    /// Starts the link's thread, which calls `tell` with each event.
    pub fn open(plan: Plan, tell: impl Fn(LinkEvent<M>) + Send + 'static) -> io::Result<Self> {
        Self::open_with_clock(plan, LinkClock::new(Instant::now), tell)
    }

    pub(super) fn open_with_clock(
        plan: Plan,
        clock: LinkClock,
        tell: impl Fn(LinkEvent<M>) + Send + 'static,
    ) -> io::Result<Self> {
        let (outgoing, from_game) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let stop = Cancel::default();
        let goodbye = Cancel::default();
        let carrier = Carrier {
            from_game,
            to_game: Box::new(tell),
            stop: stop.clone(),
            goodbye: goodbye.clone(),
            stream: None,
            sent: Vec::new(),
            received: 0,
            last_second: clock.now(),
            clock,
        };
        std::thread::Builder::new().spawn(move || {
            carrier.run(plan);
            drop(running);
        })?;
        Ok(Self { outgoing: Some(outgoing), stop, goodbye, ended })
    }

    /// Closes the link without `BYE`, so that to the peer it has only dropped.
    pub fn close_silently(self) {
        self.goodbye.cancel();
    }

    /// Hands a message over. If there is no connection now, it goes out on the next one.
    pub fn send(&self, message: M) {
        if let Some(outgoing) = &self.outgoing {
            // This fails only once the link has closed, which the game has been told.
            let _ = outgoing.send(message);
        }
    }
}

impl<M> Drop for Link<M> {
    fn drop(&mut self) {
        self.outgoing = None;
        self.stop.cancel();
        // A thread that is stuck looking up a name is not waited for.
        let _ = self.ended.recv_timeout(2 * GOODBYE_PATIENCE);
    }
}

/// The state of the link's thread.
struct Carrier<M> {
    from_game: Receiver<M>,
    to_game: Box<dyn Fn(LinkEvent<M>) + Send>,
    stop: Cancel,
    goodbye: Cancel,
    stream: Option<LineStream>,
    /// Every message so far, for a peer that missed some.
    sent: Vec<M>,
    received: usize,
    last_second: Instant,
    clock: LinkClock,
}

/// Whether a connection is still there after it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StreamHealth {
    Alive,
    Lost,
}

impl<M: Wire> Carrier<M> {
    fn run(mut self, plan: Plan) {
        let result = match plan {
            Plan::Host(address) => self.host(&address),
            Plan::Join(invite) => self.join(invite),
        };
        if let Err(closure) = result {
            self.tell(LinkEvent::Closed(closure));
        }
        if let Some(stream) = self.stream
            && !self.goodbye.is_cancelled()
        {
            stream.hang_up();
        }
    }

    fn tell(&self, event: LinkEvent<M>) {
        (self.to_game)(event);
    }

    fn host(&mut self, address: &Address) -> Result<(), Closure> {
        let mut door = Door::open(address, MOST_CALLERS, &self.clock)?;
        self.tell(LinkEvent::Hosting(door.invites()));
        while self.wait_a_tick() {
            self.listen_to_guest(&mut door)?;
            if let Some(meeting) = door.answer(self.received) {
                self.meet(meeting)?;
            }
        }
        Ok(())
    }

    fn listen_to_guest(&mut self, door: &mut Door) -> Result<(), Closure> {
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
            door.free_the_seat();
            self.tell(LinkEvent::Hosting(door.invites()));
            return Ok(());
        }
        health?;
        self.drop_stream();
        Ok(())
    }

    fn join(&mut self, invite: Invite) -> Result<(), Closure> {
        let knocker = Knocker::new(invite, &self.stop, &self.clock);
        self.meet(knocker.knock(self.received)?)?;
        let mut last_call = self.clock.now();
        while self.wait_a_tick() {
            if self.stream.is_some() && self.listen()? == StreamHealth::Lost {
                self.drop_stream();
            }
            if self.stream.is_none() && self.clock.since(last_call) > REDIAL_AFTER {
                self.redial(&knocker)?;
                last_call = self.clock.now();
            }
        }
        Ok(())
    }

    fn redial(&mut self, knocker: &Knocker) -> Result<(), Closure> {
        match knocker.knock(self.received) {
            Ok(meeting) => self.meet(meeting),
            // Another duel is hosted there now.
            Err(Closure::WrongKey | Closure::OtherVersion(_)) => Err(Closure::Lost),
            Err(Closure::SeatTaken) => Err(Closure::SeatTaken),
            // The host may yet come back.
            Err(_) => Ok(()),
        }
    }

    /// Sends what the game hands over meanwhile. Returns false once the game has left.
    fn wait_a_tick(&mut self) -> bool {
        if self.clock.since(self.last_second) >= Duration::from_secs(1) {
            self.last_second = self.clock.now();
            self.tell(LinkEvent::Second);
        }
        match self.from_game.recv_timeout(TICK) {
            Ok(message) => self.send(message),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    fn send(&mut self, message: M) {
        if let Some(stream) = &mut self.stream {
            stream.say(&message);
        }
        self.sent.push(message);
    }

    /// Takes up a new connection, and sends again what the peer has missed.
    fn meet(&mut self, meeting: Meeting) -> Result<(), Closure> {
        let Meeting { mut stream, delivered } = meeting;
        let missed = self.sent.get(delivered..).ok_or(Closure::Gibberish)?;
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

    /// Keeps the connection alive, and passes on what has come.
    fn listen(&mut self) -> Result<StreamHealth, Closure> {
        let Some(stream) = &mut self.stream else {
            return Ok(StreamHealth::Lost);
        };
        if stream.own_silence() > PING_AFTER {
            stream.say("PING");
        }
        for _ in 0..LINES_A_TICK {
            let line = match stream.next_line() {
                Ok(Some(line)) => line,
                Ok(None) if stream.peer_silence() < LONGEST_SILENCE => break,
                Ok(None) | Err(Break::Dropped) => return Ok(StreamHealth::Lost),
                Err(Break::TooLong) => return Err(Closure::Gibberish),
            };
            if let Some(message) = read_line(&line)? {
                (self.to_game)(LinkEvent::Heard(message));
                self.received += 1;
            }
        }
        Ok(StreamHealth::Alive)
    }
}

/// Returns the message in a line, or `None` for a line that only keeps the link alive.
fn read_line<M: Wire>(line: &str) -> Result<Option<M>, Closure> {
    match line {
        "PING" | "" => Ok(None),
        "BYE" => Err(Closure::PeerLeft),
        _ => M::parse(line).map(Some).ok_or(Closure::Gibberish),
    }
}
