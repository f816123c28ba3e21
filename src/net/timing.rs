//! How long a link waits for each thing, and the clock that it reads.

use std::sync::Arc;
use std::time::{Duration, Instant};

/// The sockets are looked at this often.
pub const TICK: Duration = Duration::from_millis(15);
/// A greeting, or the answer to it, may take this long.
pub const GREETING_PATIENCE: Duration = Duration::from_secs(5);
/// After saying nothing for this long, a side shows that it is still there.
pub const PING_AFTER: Duration = Duration::from_secs(3);
/// After hearing nothing for this long, a side counts the connection as dropped.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// A guest that was dropped leaves this long between its calls.
pub const REDIAL_AFTER: Duration = Duration::from_millis(500);
/// A side that leaves waits this long for the peer to hang up too.
pub const GOODBYE_PATIENCE: Duration = Duration::from_millis(150);

/// The clock by which a link judges its peer. Tests pass one that moves only when they say so.
#[derive(Clone)]
pub struct LinkClock(Arc<dyn Fn() -> Instant + Send + Sync>);

impl LinkClock {
    pub fn new(now: impl Fn() -> Instant + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub fn now(&self) -> Instant {
        (self.0)()
    }

    pub fn since(&self, earlier: Instant) -> Duration {
        self.now().duration_since(earlier)
    }
}
