//! Judging rounds that were stored without their figures.

use bulls_and_cows::{Cancel, SolveError};

use super::Game;
use crate::modes::review::Shortfall;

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
        let Some(mut review) = round.game.review() else { return Ok(None) };
        review.judge_guesses(cancel)?;
        let Some(grade) = review.grade() else { return Ok(None) };
        let Some(shortfall) = Shortfall::of(&review) else { return Ok(None) };
        Ok(Some(Self { number: round.number, grade, shortfall }))
    }
}
