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

/// The puzzles of one origin.
pub struct PuzzleRecord {
    pub played: usize,
    pub solved: usize,
    /// Of those solved without a hint.
    pub times: Vec<Duration>,
}

impl PuzzleRecord {
    pub fn new(results: &[PuzzleResult], origin: Origin) -> Self {
        let own = results.iter().filter(|result| result.origin == origin);
        let solved = own.clone().filter(|result| result.is_solved);
        let times = solved.clone().filter(|result| !result.is_assisted).map(|result| result.time);
        Self { played: own.count(), solved: solved.count(), times: times.collect() }
    }

    pub fn best(&self) -> Option<Duration> {
        self.times.iter().copied().min()
    }

    pub fn average(&self) -> Option<Duration> {
        let total = self.times.iter().fold(Duration::ZERO, |sum, time| sum.saturating_add(*time));
        total.checked_div(self.times.len() as u32)
    }
}
