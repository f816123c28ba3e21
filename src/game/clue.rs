//! One row of a board.

use super::{Code, Score};

/// A guess with the score that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    guess: Code,
    score: Score,
}

impl Clue {
    /// Pairs a guess with its score.
    pub const fn new(guess: Code, score: Score) -> Self {
        Self { guess, score }
    }

    /// What was guessed.
    pub const fn guess(&self) -> Code {
        self.guess
    }

    /// What it scored.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// Whether `code` could be the secret, going by this clue alone.
    pub fn fits(&self, code: &Code) -> bool {
        code.score(&self.guess) == self.score
    }

    /// Whether every digit was exact.
    pub fn is_win(&self) -> bool {
        self.score.exact() == self.guess.digits().len()
    }
}
