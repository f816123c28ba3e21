//! What is kept of a round's review.

use super::{MistakeKind, Review};

const THOUSANDTHS: f64 = 1000.0;

/// How far a round fell short of perfect play, and through what mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// The guesses lost, in thousandths of a guess.
    pub thousandths: u32,
    pub is_estimate: bool,
    /// A well played round has none.
    pub mistake: Option<MistakeKind>,
}

impl Shortfall {
    /// A round has one exactly when it has a grade.
    pub fn of(review: &Review) -> Option<Self> {
        review.grade()?;
        let loss_and_luck = review.loss_and_luck()?;
        Some(Self {
            thousandths: (loss_and_luck.lost * THOUSANDTHS).round() as u32,
            is_estimate: loss_and_luck.is_estimate,
            mistake: review.takeaway().map(|takeaway| takeaway.kind),
        })
    }

    pub fn guesses(self) -> f64 {
        f64::from(self.thousandths) / THOUSANDTHS
    }
}
