//! Finding the costliest mistakes of some rounds, and disguising their positions.

use bulls_and_cows::{Cancel, Code, Seed, SolveError};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::modes::review::LossAndLuck;
use crate::modes::round::Game;
use crate::setup::shuffle::CodeShuffle;

/// Mistakes are taken from so many of the latest finished rounds.
pub const RECENT_ROUNDS: usize = 20;
const MOST_PRACTISED: usize = 5;

/// A mistake with its digits and places relabelled, so that the secret can't be remembered.
#[derive(Clone, Debug)]
pub struct PastMistake {
    /// The round as it stood before the guess.
    pub game: Game,
    pub guess: Code,
    pub loss: LossAndLuck,
}

impl PastMistake {
    /// The costliest mistakes of these finished rounds, the worst first.
    pub fn costliest(
        rounds: &[Game],
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Vec<Self>, SolveError> {
        let mut dice = ChaCha8Rng::seed_from_u64(seed.value());
        let mut mistakes = Vec::new();
        for round in rounds {
            let Some(mut review) = round.review() else { continue };
            review.judge_guesses(cancel)?;
            for (row, turn) in review.turns.iter().enumerate() {
                if turn.is_mistake() {
                    let shuffle = CodeShuffle::draw(round.board.rules(), &mut dice);
                    let game = round.relabelled_practice(row, &shuffle);
                    let guess = shuffle.put_on(turn.clue.guess());
                    mistakes.push(Self { game, guess, loss: turn.loss_and_luck });
                }
            }
        }
        mistakes.sort_by(|one, other| other.loss.lost.total_cmp(&one.loss.lost));
        mistakes.truncate(MOST_PRACTISED);
        Ok(mistakes)
    }
}
