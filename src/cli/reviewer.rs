//! Goes on with a round's review on another thread, while a line is awaited.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use bulls_and_cows::Cancel;

use crate::modes::review::{Review, Reviewed};

/// A script's next line comes sooner than this, and work begun for it would be wasted.
const HEAD_START: Duration = Duration::from_millis(10);

/// A thread that works on a copy of a review.
pub struct Reviewer {
    cancel: Cancel,
    found: Receiver<Reviewed>,
}

impl Reviewer {
    pub fn start(mut review: Review) -> io::Result<Self> {
        let cancel = Cancel::default();
        let switch = cancel.clone();
        let (sender, found) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            thread::sleep(HEAD_START);
            while !switch.is_cancelled()
                && let Some(step) = review.next_step()
                && let Ok(reviewed) = step.run(&switch)
            {
                review.record(reviewed.clone());
                // Once it is stopped, nobody needs to hear.
                let _ = sender.send(reviewed);
            }
        })?;
        Ok(Self { cancel, found })
    }

    /// Returns what has been found so far, in order. It doesn't wait for the thread.
    pub fn stop(self) -> Vec<Reviewed> {
        self.cancel.cancel();
        self.found.try_iter().collect()
    }
}
