//! A round as the player has it: with their notes and their time.

mod notes;

use std::time::Duration;

use bulls_and_cows::{Limit, Round, Rules, Seed};

pub use notes::{Mark, Notes, Spot};

/// Everything about a round but its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub limit: Limit,
}

impl Setup {
    pub fn of(round: &Round) -> Self {
        Self { rules: round.rules(), limit: round.limit() }
    }

    pub fn round(self, seed: Seed) -> Round {
        Round::new(self.rules, seed).with_limit(self.limit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub round: Round,
    pub notes: Notes,
    pub elapsed: Duration,
}

impl Game {
    pub fn new(round: Round) -> Self {
        Self { round, notes: Notes::default(), elapsed: Duration::ZERO }
    }

    /// Whether leaving now would throw any of the player's work away.
    pub fn is_begun(&self) -> bool {
        !self.round.clues().is_empty() || self.notes != Notes::default()
    }
}

pub fn fresh_seed() -> Seed {
    Seed::new(rand::random())
}
