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
    pub is_hard: bool,
}

impl Setup {
    pub fn of(round: &Round) -> Self {
        Self { rules: round.rules(), limit: round.limit(), is_hard: round.is_hard() }
    }

    pub fn round(self, seed: Seed) -> Round {
        Round::new(self.rules, seed).with_limit(self.limit).with_hard_mode(self.is_hard)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ordinary,
    /// A turn of a finished round, tried again.
    Practice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub round: Round,
    pub kind: Kind,
    pub is_assisted: bool,
    pub notes: Notes,
    pub elapsed: Duration,
}

impl Game {
    pub fn new(round: Round) -> Self {
        let (kind, notes) = (Kind::Ordinary, Notes::default());
        Self { round, kind, is_assisted: false, notes, elapsed: Duration::ZERO }
    }

    /// The same secret, as things stood before the guess in `row`.
    pub fn retry(&self, row: usize) -> Option<Self> {
        let mut round = Setup::of(&self.round).round(self.round.seed());
        let (_, earlier) = self.round.clues().get(..=row)?.split_last()?;
        for clue in earlier {
            round.play(clue.guess()).ok()?;
        }
        Some(Self { kind: Kind::Practice, ..Self::new(round) })
    }

    /// Whether leaving now would throw any of the player's work away.
    pub fn is_begun(&self) -> bool {
        !self.round.clues().is_empty() || self.is_assisted || self.notes != Notes::default()
    }
}

pub fn fresh_seed() -> Seed {
    Seed::new(rand::random())
}
