//! What past puzzles add up to.

use std::time::Duration;

use crate::modes::puzzle::Origin;

/// A puzzle that is over.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleResult {
    pub origin: Origin,
    pub is_solved: bool,
    pub is_assisted: bool,
    pub time: Duration,
}

/// What the puzzles of one origin add up to.
pub struct PuzzleRecord {
    pub played: usize,
    pub solved: usize,
    /// The time of each one that was solved without a hint.
    pub times: Vec<Duration>,
}

impl PuzzleRecord {
    pub fn new(results: &[PuzzleResult], origin: Origin) -> Self {
        let mut record = Self { played: 0, solved: 0, times: Vec::new() };
        for result in results.iter().filter(|result| result.origin == origin) {
            record.played += 1;
            if result.is_solved {
                record.solved += 1;
            }
            if result.is_solved && !result.is_assisted {
                record.times.push(result.time);
            }
        }
        record
    }

    pub fn best(&self) -> Option<Duration> {
        self.times.iter().copied().min()
    }

    pub fn average(&self) -> Option<Duration> {
        let total = self.times.iter().fold(Duration::ZERO, |sum, time| sum.saturating_add(*time));
        total.checked_div(self.times.len() as u32)
    }
}
