//! The computer's play in a duel. It is shown its own board and nothing else.

use bulls_and_cows::{Cancel, Code, Seed, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Strength;
use crate::coach::Position;

pub fn rival_guess(
    position: &Position,
    strength: Strength,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Code, SolveError> {
    let (solver, clues) = (position.solver(cancel), &position.clues);
    // The chance of keeping each earlier row in mind. Tuned to the averages in docs/playing.md.
    let memory = match strength {
        Strength::Perfect => return position.best_guess(&solver.analyse(clues)?),
        _ if position.is_hard => 1.0,
        Strength::Medium => 0.72,
        Strength::Easy => 0.35,
    };
    let mut dice = ChaCha8Rng::seed_from_u64(seed.value());
    dice.set_stream(clues.len() as u64);
    let is_kept = |row: &usize| row + 1 == clues.len() || dice.random_bool(memory);
    let remembered = Vec::from_iter((0..clues.len()).filter(is_kept).map(|row| clues[row]));
    // Enough that one of them is sure to be new.
    let mut codes = solver.analyse(&remembered)?.sample(clues.len() + 1, Seed::new(dice.random()));
    codes.retain(|code| clues.iter().all(|clue| clue.guess() != *code));
    codes.choose(&mut dice).copied().ok_or(SolveError::NoCodeFits)
}
