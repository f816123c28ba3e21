//! Judging the guesses of a finished board against perfect play.

mod judge;
mod mistake;
mod reckoning;
mod shortfall;

pub use self::judge::{Certainty, Merit, Mistake, Review, ReviewStep, Reviewed, Turn};
pub use self::mistake::{MistakeKind, Takeaway};
pub use self::reckoning::{Par, Reckoning, average_guesses, to_a_tenth};
pub use self::shortfall::Shortfall;
