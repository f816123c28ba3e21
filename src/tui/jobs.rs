//! Slow work, done off the UI thread.
//!
//! A screen never starts or stops a job. It only says which one it wants now, and the runtime
//! cancels any other, so an answer always belongs to the state that receives it.

use bulls_and_cows::{Cancel, Round, Rules, Score, Seed, SolveError};

use crate::coach::{Hint, HintStep, Position, Puzzle, Reverse, ReviewStep, Reviewed};
use crate::play::Notes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    CodesLeft { position: Position, known: Vec<u64> },
    Hint { position: Position, notes: Box<Notes>, step: HintStep },
    Review(ReviewStep),
    Puzzle(Rules, Seed),
    BeginReverse(Rules),
    AnswerReverse { game: Reverse, row: usize, score: Score },
}

#[derive(Debug)]
pub enum Answer {
    CodesLeft(Vec<u64>),
    Hint(Hint),
    Review(Reviewed),
    Puzzle(Puzzle),
    /// `None` if the player's answer can't exist.
    Reverse(Option<Reverse>),
}

impl Job {
    /// The counts that a history still lacks, if any.
    pub fn codes_left(round: &Round, known: &[u64]) -> Option<Self> {
        (known.len() < round.clues().len())
            .then(|| Self::CodesLeft { position: Position::of(round), known: known.to_vec() })
    }

    pub fn run(&self, cancel: &Cancel) -> Result<Answer, SolveError> {
        Ok(match self {
            Self::CodesLeft { position, known } => {
                Answer::CodesLeft(position.codes_left(known, cancel)?)
            }
            Self::Hint { position, notes, step } => {
                Answer::Hint(Hint::find(position, notes, *step, cancel)?)
            }
            Self::Review(step) => Answer::Review(step.run(cancel)?),
            Self::Puzzle(rules, seed) => Answer::Puzzle(Puzzle::new(*rules, *seed, cancel)?),
            Self::BeginReverse(rules) => Answer::Reverse(Some(Reverse::new(*rules, cancel)?)),
            Self::AnswerReverse { game, row, score } => {
                Answer::Reverse(game.answered(*row, *score, cancel)?)
            }
        })
    }
}
