//! How long a link waits for each thing, and the clock that it reads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use mio::Waker;

/// A greeting, or the answer to it, may take this long.
pub const GREETING_PATIENCE: Duration = Duration::from_secs(5);
/// The addresses that a host's name stands for share this long to take a connection.
pub const DIAL_PATIENCE: Duration = Duration::from_secs(5);
/// A whole call may take this long, from looking up the name to the host's answer.
pub const LONGEST_CALL: Duration = Duration::from_secs(10);
/// After saying nothing for this long, a side shows that it is still there.
pub const PING_AFTER: Duration = Duration::from_secs(3);
/// After hearing nothing for this long, a side counts the connection as dropped.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// A guest that was dropped leaves this long between its calls.
pub const REDIAL_AFTER: Duration = Duration::from_millis(500);
/// A side that leaves waits this long for the peer to hang up too.
pub const GOODBYE_PATIENCE: Duration = Duration::from_millis(150);
/// A flood of lines or callers is taken in batches this far apart, so that it can't swamp the game.
pub const BREATHER: Duration = Duration::from_millis(15);

/// The clock by which a link judges its peer. Tests pass one that moves only when they say so.
pub trait LinkClock: Send + Sync {
    fn now(&self) -> Instant;

    /// Returns how much real time there is until `due`. A clock that can't tell returns `None`,
    /// and uses the waker when it gets there.
    fn time_until(&self, due: Instant, waker: &Arc<Waker>) -> Option<Duration>;
}

/// The system's own clock.
pub struct RealTime;

impl LinkClock for RealTime {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn time_until(&self, due: Instant, _: &Arc<Waker>) -> Option<Duration> {
        Some(due.saturating_duration_since(Instant::now()))
    }
}
