//! The computer's play in a duel. It is shown its own board and nothing else.

use bulls_and_cows::{Cancel, Clue, Code, Seed, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Strength;
use crate::coach::Position;

/// The computer's next guess. The same position and seed always give the same one.
pub fn rival_guess(
    position: &Position,
    strength: Strength,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Code, SolveError> {
    let solver = position.solver(cancel);
    let clues = &position.clues;
    // The chances are tuned to the averages in docs/playing.md.
    let chance_to_recall = match strength {
        Strength::Perfect => return position.best_guess(&solver.analyse(clues)?),
        // Hard mode allows no guess that is at odds with a row.
        Strength::Medium | Strength::Easy if position.is_hard => 1.0,
        Strength::Medium => 0.72,
        Strength::Easy => 0.35,
    };
    let mut dice = ChaCha8Rng::seed_from_u64(seed.value());
    dice.set_stream(clues.len() as u64);
    let recalled = recall(clues, chance_to_recall, &mut dice);
    // With one code more than there are rows, one of them is sure to be new.
    let mut codes = solver.analyse(&recalled)?.sample(clues.len() + 1, Seed::new(dice.random()));
    codes.retain(|code| clues.iter().all(|clue| clue.guess() != *code));
    codes.choose(&mut dice).copied().ok_or(SolveError::NoCodeFits)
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
