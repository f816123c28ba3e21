//! The computer's play in a duel. It is never shown the secret.

use bulls_and_cows::{Cancel, Clue, Code, Seed, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Strength;
use crate::coach::{Position, RivalBoard};
use crate::setup::shuffle::CodeShuffle;

/// All that the computer knows when it is to guess. The same turn always gives the same guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerTurn {
    pub position: Position,
    pub rival_board: RivalBoard,
    pub strength: Strength,
    /// It stays the same for a whole duel.
    pub seed: Seed,
}

impl ComputerTurn {
    pub fn guess(&self, cancel: &Cancel) -> Result<Code, SolveError> {
        // The chances are tuned to the averages in docs/reference.md.
        match self.strength {
            Strength::Perfect => self.best_guess(cancel),
            // Hard mode allows no guess that is at odds with a row.
            Strength::Medium | Strength::Easy if self.position.is_hard => {
                self.forgetful_guess(1.0, cancel)
            }
            Strength::Medium => self.forgetful_guess(0.72, cancel),
            Strength::Easy => self.forgetful_guess(0.35, cancel),
        }
    }

    /// The solver always plays the same line, so each duel gets it in another shuffle.
    fn best_guess(&self, cancel: &Cancel) -> Result<Code, SolveError> {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed.value());
        let shuffle = CodeShuffle::draw(self.position.rules, &mut dice);
        let clues: Vec<Clue> =
            self.position.clues.iter().map(|clue| shuffle.take_off(*clue)).collect();
        let solver = self.rival_board.limit(&self.position, cancel)?.solver(cancel);
        Ok(shuffle.put_on(solver.analyse(&clues)?.best_guess()?))
    }

    /// Any new code that fits the rows which are kept in mind.
    fn forgetful_guess(&self, chance: f64, cancel: &Cancel) -> Result<Code, SolveError> {
        let clues = &self.position.clues;
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed.value());
        dice.set_stream(clues.len() as u64);
        let recalled = recall(clues, chance, &mut dice);
        let solver = self.position.solver(cancel);
        let analysis = solver.analyse(&recalled)?;
        // With one code more than there are rows, one of them is sure to be new.
        let mut codes = analysis.sample(clues.len() + 1, Seed::new(dice.random()));
        codes.retain(|code| clues.iter().all(|clue| clue.guess() != *code));
        codes.choose(&mut dice).copied().ok_or(SolveError::NoCodeFits)
    }
}

/// The rows that are kept in mind: the newest always, and each earlier one by chance.
fn recall(clues: &[Clue], chance: f64, dice: &mut ChaCha8Rng) -> Vec<Clue> {
    let mut recalled = Vec::new();
    for (row, clue) in clues.iter().enumerate() {
        let is_newest = row + 1 == clues.len();
        if is_newest || dice.random_bool(chance) {
            recalled.push(*clue);
        }
    }
    recalled
}
