//! Codes, scores, rules and the round that ties them together.

mod board;
mod code;
mod round;
mod rules;
mod score;
mod seed;

pub use board::{Board, GuessError, Limit, Status};
pub(crate) use code::MAX_LENGTH;
pub use code::{Code, CodeError, Digit};
pub use round::Round;
pub use rules::{Rules, RulesError};
pub use score::{Clue, ParseScoreError, Score};
pub(crate) use seed::Dice;
pub use seed::Seed;
