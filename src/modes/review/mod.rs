//! Judging the guesses of a finished board against perfect play.

mod judge;
mod loss_and_luck;
mod mistake;
mod shortfall;

pub use self::judge::{Certainty, Merit, Mistake, Review, ReviewStep, Reviewed, Turn};
pub use self::loss_and_luck::{LossAndLuck, Par, average_guesses, to_a_tenth};
pub use self::mistake::{MistakeKind, Takeaway};
pub use self::shortfall::Shortfall;
