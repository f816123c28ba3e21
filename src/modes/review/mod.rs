//! Judging the guesses of a board against perfect play, and then the round as a whole.

mod fault;
mod judge;
mod loss_and_luck;
mod shortfall;
#[cfg(test)]
pub mod tests;
mod turn;
mod verdict;

pub use self::fault::{Fault, MistakeKind, Weakness};
pub use self::judge::{Certainty, Review, ReviewStep, Reviewed};
pub use self::loss_and_luck::{LossAndLuck, Par, average_guesses, to_a_tenth};
pub use self::shortfall::{Mistake, Shortfall};
pub use self::turn::{Oversight, Turn};
pub use self::verdict::{Circumstances, RoundVerdict, Summary, Takeaway};
