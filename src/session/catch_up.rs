//! Working out the figures of rounds that were stored without them, a batch at a time.

use super::Session;
use crate::modes::round::{Assessment, NumberedRound};
use crate::stats::Stats;

impl Session {
    /// The rounds to judge next. There are none once all are done, or if the file can't be read.
    pub fn next_batch(&mut self, stats: &Stats) -> Vec<NumberedRound> {
        self.store.numbered_rounds(&stats.next_batch()).unwrap_or_default()
    }

    /// A failure loses nothing that can't be worked out again, so the player is not told of it.
    pub fn keep_assessments(&mut self, assessments: &[Assessment]) {
        let _ = self.store.save_assessments(assessments);
    }
}
