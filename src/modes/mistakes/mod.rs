//! Practice on the player's own mistakes: one guess in each position, judged at once.

mod machine;
mod past_mistake;
#[cfg(test)]
mod tests;

pub use self::machine::{MistakeMove, MistakePlay};
pub use self::past_mistake::{PastMistake, RECENT_ROUNDS};
