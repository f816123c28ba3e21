//! Crack the code: the clues are given, and the player finds what fits them.

mod machine;
mod setter;
mod source;
mod state;
#[cfg(test)]
pub mod tests;
mod walk;

pub use self::machine::{PuzzleMove, PuzzlePlay};
pub use self::setter::{Brief, Setter, Wanted};
pub use self::source::{NoPuzzle, Puzzle, Source};
pub use self::state::{Attempt, Ending, Origin};
pub use self::walk::Walk;
