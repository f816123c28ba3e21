//! Finding the costliest mistakes of some rounds, and disguising their positions.

use std::cmp::Reverse;

use bulls_and_cows::{Cancel, Code, Seed, SolveError};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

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
    pub lost: f64,
    pub is_estimate: bool,
}

impl PastMistake {
    /// The costliest guesses that the verdicts on these finished rounds mark, the worst first.
    pub fn costliest(
        rounds: &[Game],
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Vec<Self>, SolveError> {
        let rounds: Vec<Game> =
            rounds.par_iter().map(|round| round.judged(cancel)).collect::<Result<_, _>>()?;
        let mut marked = Vec::new();
        for round in &rounds {
            let Some(shortfall) = &round.shortfall else { continue };
            marked.extend(shortfall.mistakes.iter().map(|mistake| (round, shortfall, mistake)));
        }
        marked.sort_by_key(|(.., mistake)| Reverse(mistake.thousandths));

        let mut dice = ChaCha8Rng::seed_from_u64(seed.value());
        let mut mistakes = Vec::new();
        for (round, shortfall, mistake) in marked.into_iter().take(MOST_PRACTISED) {
            let shuffle = CodeShuffle::draw(round.board.rules(), &mut dice);
            mistakes.push(Self {
                game: round.relabelled_practice(mistake.row, &shuffle),
                guess: shuffle.put_on(round.board.clues()[mistake.row].guess()),
                lost: mistake.guesses(),
                is_estimate: shortfall.is_estimate,
            });
        }
        Ok(mistakes)
    }
}
