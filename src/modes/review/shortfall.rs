//! What is kept of a round's verdict.

use super::{MistakeKind, Review};

const THOUSANDTHS: f64 = 1000.0;

/// How far a round fell short of perfect play, and through what mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// The guesses lost, in thousandths of a guess.
    pub thousandths: u32,
    pub is_estimate: bool,
    /// The habit that the advice names. A round that needs no advice has none.
    pub habit: Option<MistakeKind>,
    pub mistakes: Vec<Mistake>,
}

/// A guess that the verdict marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub row: usize,
    pub kind: MistakeKind,
    pub thousandths: u32,
}

fn thousandths(guesses: f64) -> u32 {
    (guesses * THOUSANDTHS).round() as u32
}

impl Shortfall {
    pub fn of(review: &Review) -> Option<Self> {
        let verdict = review.verdict()?;
        let mut mistakes = Vec::new();
        for &row in &verdict.mistakes {
            let turn = &review.turns[row];
            let kind = turn.fault.as_ref()?.kind();
            mistakes.push(Mistake { row, kind, thousandths: thousandths(turn.loss_and_luck.lost) });
        }
        Some(Self {
            thousandths: thousandths(verdict.loss_and_luck.lost),
            is_estimate: verdict.loss_and_luck.is_estimate,
            habit: verdict.takeaway().map(|takeaway| takeaway.kind),
            mistakes,
        })
    }

    pub fn guesses(&self) -> f64 {
        f64::from(self.thousandths) / THOUSANDTHS
    }

    /// What mistakes of this kind lost, in thousandths of a guess.
    pub fn lost_through(&self, kind: MistakeKind) -> u64 {
        let of_kind = self.mistakes.iter().filter(|mistake| mistake.kind == kind);
        of_kind.map(|mistake| u64::from(mistake.thousandths)).sum()
    }
}

impl Mistake {
    pub fn guesses(self) -> f64 {
        f64::from(self.thousandths) / THOUSANDTHS
    }
}
