//! How a link's thread sleeps until a socket, another thread or a deadline wakes it.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use mio::event::Source;
use mio::{Events, Interest, Poll, Registry, Token, Waker};

use super::timing::{BREATHER, LinkClock};

/// The thread looks at all of its sockets whenever it wakes, so they share one token.
const SOCKET: Token = Token(0);
const WAKER: Token = Token(1);
const EVENTS_AT_ONCE: usize = 128;

/// How long a part of the link can be left alone, the shortest first. A socket wakes the thread
/// only for what is new, so a part that has left anything unread must ask for a breather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rest {
    Breather,
    Until(Instant),
    UntilWoken,
}

/// What the parts of a link share: the time, and the means to have the thread woken.
#[derive(Clone)]
pub struct Watch {
    clock: Arc<dyn LinkClock>,
    registry: Arc<Registry>,
    waker: Arc<Waker>,
}

impl Watch {
    pub fn now(&self) -> Instant {
        self.clock.now()
    }

    /// Has the thread woken when there is something to read from this socket.
    pub fn add(&self, socket: &mut impl Source) -> io::Result<()> {
        self.registry.register(socket, SOCKET, Interest::READABLE)
    }

    pub fn change(&self, socket: &mut impl Source, interest: Interest) -> io::Result<()> {
        self.registry.reregister(socket, SOCKET, interest)
    }

    /// Wakes the link's thread from another.
    pub fn wake(&self) {
        // This fails only once the thread has ended, when there is nothing left to wake.
        let _ = self.waker.wake();
    }
}

/// The one place where a link's thread waits.
pub struct Sleeper {
    poll: Poll,
    events: Events,
    watch: Watch,
}

impl Sleeper {
    pub fn new(clock: Arc<dyn LinkClock>) -> io::Result<Self> {
        let poll = Poll::new()?;
        let registry = Arc::new(poll.registry().try_clone()?);
        let waker = Arc::new(Waker::new(poll.registry(), WAKER)?);
        let events = Events::with_capacity(EVENTS_AT_ONCE);
        Ok(Self { poll, events, watch: Watch { clock, registry, waker } })
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn sleep(&mut self, rest: Rest) -> io::Result<()> {
        match rest {
            Rest::Breather => {
                std::thread::sleep(BREATHER);
                Ok(())
            }
            Rest::Until(due) => self.sleep_for(self.watch.clock.time_until(due, &self.watch.waker)),
            Rest::UntilWoken => self.sleep_for(None),
        }
    }

    /// Sleeps until the thread is woken, or for at most so much real time.
    pub fn sleep_for(&mut self, longest: Option<Duration>) -> io::Result<()> {
        match self.poll.poll(&mut self.events, longest) {
            // A signal, such as the one that resumes a stopped game, is just another waking.
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            result => result,
        }
    }
}
