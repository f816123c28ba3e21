//! Working out the figures of rounds that were stored without them, a batch at a time.

use super::Session;
use crate::modes::round::{Assessment, NumberedRound};
use crate::stats::{Stats, Workload};

impl Session {
    /// The rounds to judge next. There are none once all are done, or if the file can't be read.
    pub fn next_batch(&mut self, stats: &mut Stats, workload: Workload) -> Vec<NumberedRound> {
        loop {
            let numbers = stats.next_batch(workload);
            if numbers.is_empty() {
                return Vec::new();
            }
            let Ok(rounds) = self.store.numbered_rounds(&numbers) else { return Vec::new() };
            if rounds.len() == numbers.len() {
                return rounds;
            }
            let mut unreadable = numbers;
            unreadable.retain(|number| rounds.iter().all(|round| round.number != *number));
            stats.pass_over(&unreadable);
        }
    }

    /// A failure loses nothing that can't be worked out again, so the player is not told of it.
    pub fn keep_assessments(&mut self, assessments: &[Assessment]) {
        let _ = self.store.save_assessments(assessments);
    }
}
