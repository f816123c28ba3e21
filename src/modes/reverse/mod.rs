//! The computer guesses a code that the player has in mind.

mod machine;
mod standing;
#[cfg(test)]
mod tests;

pub use self::machine::{ReverseMove, ReversePlay};
pub use self::standing::Standing;
