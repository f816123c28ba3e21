//! The round: guess, read the score, guess again. Once it is over, it can be reviewed.

mod assessment;
#[cfg(test)]
mod first_round_tests;
mod machine;
mod review_play;
mod state;
#[cfg(test)]
mod tests;

pub use self::assessment::{Assessment, NumberedRound};
pub use self::machine::{Aids, FrontEnd, RoundMove, RoundPlay};
pub use self::review_play::ReviewPlay;
pub use self::state::{Game, Kind};
