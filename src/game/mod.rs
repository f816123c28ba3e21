//! Codes, scores, rules and the round that ties them together.

mod board;
mod clue;
mod code;
mod digit;
mod round;
mod rules;
mod score;
mod seed;

pub use board::{Board, GuessError, Limit, Status};
pub use clue::Clue;
pub(crate) use code::MAX_LENGTH;
pub use code::{Code, CodeError};
pub use digit::Digit;
pub use round::Round;
pub use rules::{Rules, RulesError};
pub use score::{ParseScoreError, Score};
pub(crate) use seed::Dice;
pub use seed::Seed;
