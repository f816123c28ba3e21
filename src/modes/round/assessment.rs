//! What is kept of a round's review, and working that out for rounds that were stored without it.

use bulls_and_cows::{Cancel, SolveError};

use super::{Game, MistakeKind, Review};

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
        let reckoning = review.reckoning()?;
        Some(Self {
            thousandths: (reckoning.lost * THOUSANDTHS).round() as u32,
            is_estimate: reckoning.is_estimate,
            mistake: review.takeaway().map(|takeaway| takeaway.kind),
        })
    }

    pub fn guesses(self) -> f64 {
        f64::from(self.thousandths) / THOUSANDTHS
    }
}

/// A round from the file, with its number there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedRound {
    pub number: i64,
    pub game: Game,
}

/// What judging the stored round of this number found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub number: i64,
    pub grade: u8,
    pub shortfall: Shortfall,
}

impl Assessment {
    /// Judges each of the rounds that can have a grade.
    pub fn of_each(rounds: &[NumberedRound], cancel: &Cancel) -> Result<Vec<Self>, SolveError> {
        let mut assessments = Vec::new();
        for round in rounds {
            assessments.extend(Self::of(round, cancel)?);
        }
        Ok(assessments)
    }

    fn of(round: &NumberedRound, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let Some(mut review) = Review::of(&round.game) else { return Ok(None) };
        // The last step of a review, the solver's own game, changes no figure.
        while review.reckoning().is_none()
            && let Some(step) = review.next_step()
        {
            review.record(step.run(cancel)?);
        }
        let Some(grade) = review.grade() else { return Ok(None) };
        let Some(shortfall) = Shortfall::of(&review) else { return Ok(None) };
        Ok(Some(Self { number: round.number, grade, shortfall }))
    }
}
