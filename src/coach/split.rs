//! How two guesses would split the same codes, score by score.

use bulls_and_cows::{Code, Score};

/// The codes that fit are listed when there are no more than this.
pub const MOST_LISTED: u64 = 12;

/// A guess that was played, beside the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// Every score that either guess could get, in rising order.
    pub parts: Vec<SplitPart>,
    /// The codes that were possible, if they were few.
    pub few: Vec<Code>,
    /// Whether the sizes were scaled up from a sample.
    pub is_estimate: bool,
}

/// How many codes would give one score to each guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitPart {
    pub score: Score,
    pub own: u64,
    pub best: u64,
}

impl Split {
    /// The share of a full bar for a part of this size.
    pub fn bar(&self, size: u64) -> f64 {
        let largest = self.parts.iter().map(|part| part.own.max(part.best)).max();
        size as f64 / largest.unwrap_or(1) as f64
    }
}
