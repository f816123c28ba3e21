//! How a guess compares with the best one, exactly where that is known and otherwise by estimate.

use bulls_and_cows::{Analysis, Code, SolveError};

use super::{Candidates, Cost};

/// The coach lets pass what loses fewer guesses than this, and no chance of winning.
pub const NOTABLE_LOSS: f64 = 0.25;

/// The measure of one guess.
#[derive(Clone, Copy)]
pub struct Rating {
    /// It runs from 0 to 100.
    pub skill: u8,
    pub cost: Option<Cost>,
}

impl Rating {
    pub fn of(
        guess: Code,
        analysis: &Analysis,
        candidates: &Candidates,
    ) -> Result<Self, SolveError> {
        if let Some(cost) = Cost::of(guess, analysis)? {
            return Ok(Self { skill: cost.skill(), cost: Some(cost) });
        }
        let best = analysis.best_guess()?;
        let mut skill = candidates.skill(guess, best);
        // It may have lowered the chance of winning, so it is not called the best.
        if guess != best && analysis.is_short_of_guesses() {
            skill = skill.min(99);
        }
        Ok(Self { skill, cost: None })
    }

    /// The guesses that it loses on average.
    pub fn lost(self) -> f64 {
        self.cost.map_or(f64::from(100 - self.skill) / 100.0, Cost::average)
    }

    /// Whether it has fewer chances of winning than `other`, or loses `margin` more.
    pub fn falls_short_of(self, other: Self, margin: f64) -> bool {
        if let (Some(own), Some(others)) = (self.cost, other.cost)
            && own.own.winnable < others.own.winnable
        {
            return true;
        }
        self.lost() - other.lost() >= margin
    }
}
