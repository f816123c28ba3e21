//! Judging rounds that were stored without their figures.

use bulls_and_cows::{Cancel, SolveError};
use rayon::prelude::*;

use super::Game;
use crate::modes::review::Shortfall;

/// A round from the file, with its number there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedRound {
    pub number: i64,
    pub game: Game,
}

/// What judging the stored round of this number found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub number: i64,
    pub grade: Option<u8>,
    pub shortfall: Shortfall,
}

impl Assessment {
    /// Judges the rounds side by side. One that is not over, or has no guess, is left out.
    pub fn of_each(rounds: &[NumberedRound], cancel: &Cancel) -> Result<Vec<Self>, SolveError> {
        rounds.par_iter().filter_map(|round| Self::of(round, cancel).transpose()).collect()
    }

    fn of(round: &NumberedRound, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let Game { grade, shortfall, .. } = round.game.judged(cancel)?;
        Ok(shortfall.map(|shortfall| Self { number: round.number, grade, shortfall }))
    }
}
