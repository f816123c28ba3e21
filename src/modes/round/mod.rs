//! The round: guess, read the score, guess again. Once it is over, it can be reviewed.

mod assessment;
#[cfg(test)]
mod first_round_tests;
mod judge;
mod machine;
mod mistake;
mod reckoning;
mod review;
mod state;
#[cfg(test)]
mod tests;

pub use self::assessment::{Assessment, NumberedRound, Shortfall};
pub use self::judge::{Certainty, Merit, Mistake, Review, ReviewStep, Reviewed, Turn};
pub use self::machine::{Aids, Medium, RoundMove, RoundPlay, is_quick_to_grade};
pub use self::mistake::{MistakeKind, Takeaway};
pub use self::reckoning::{Par, Reckoning, average_guesses, to_a_tenth};
pub use self::review::ReviewPlay;
pub use self::state::{Game, Kind};
