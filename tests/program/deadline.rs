//! Waits that fail the test instead of hanging it.

use std::time::{Duration, Instant};

/// This only ends a test that has hung; nothing is timed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The moment at which a wait of several steps has gone on too long.
pub struct Deadline(Instant);

impl Deadline {
    pub fn start() -> Self {
        Self(Instant::now() + PATIENCE)
    }

    /// Returns the time that is left, and fails the test if there is none.
    #[track_caller]
    pub fn left(&self, awaited: &str) -> Duration {
        let left = self.0.saturating_duration_since(Instant::now());
        assert!(!left.is_zero(), "gave up waiting for {awaited}");
        left
    }
}

/// Looks again and again, until it finds something.
#[track_caller]
pub fn wait_for<T>(awaited: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Deadline::start();
    loop {
        if let Some(found) = look() {
            return found;
        }
        let pause = Duration::from_millis(2).min(deadline.left(awaited));
        std::thread::sleep(pause);
    }
}

#[track_caller]
pub fn wait_until(awaited: &str, mut is_met: impl FnMut() -> bool) {
    wait_for(awaited, || is_met().then_some(()));
}

/// Gives a deadline to a blocking call that has none of its own.
#[cfg(unix)]
#[track_caller]
pub fn in_time<T: Send + 'static>(awaited: &str, call: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(call()).is_ok());
    match result.recv_timeout(PATIENCE) {
        Ok(value) => value,
        Err(error) => panic!("gave up waiting for {awaited}: {error}"),
    }
}
