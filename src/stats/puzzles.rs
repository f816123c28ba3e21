//! What past puzzles add up to.

use std::time::Duration;

use super::PuzzleSummary;
use crate::modes::puzzle::Origin;

/// What the puzzles of one origin add up to.
#[derive(Default)]
pub struct PuzzleRecord {
    /// How many are over.
    pub played: usize,
    pub solved: usize,
    /// How many were left for a later puzzle.
    pub abandoned: usize,
    /// The time of each one that was solved without a hint.
    pub times: Vec<Duration>,
}

impl PuzzleRecord {
    /// `puzzles` are oldest first. Second tries are left out: with the answer seen, they prove nothing.
    pub fn new(puzzles: &[PuzzleSummary], origin: Origin) -> Self {
        let mut record = Self::default();
        let in_hand = puzzles.iter().rposition(|puzzle| !puzzle.attempt.is_second_try);
        for (index, PuzzleSummary { attempt, .. }) in puzzles.iter().enumerate() {
            if attempt.origin != origin || attempt.is_second_try {
                continue;
            }
            let Some(ending) = attempt.ending else {
                if Some(index) != in_hand {
                    record.abandoned += 1;
                }
                continue;
            };
            record.played += 1;
            if ending.is_solved {
                record.solved += 1;
            }
            if ending.is_solved && !attempt.is_assisted {
                record.times.push(attempt.elapsed);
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
