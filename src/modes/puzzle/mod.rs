//! Crack the code: the clues are given, and the player finds what fits them.

mod machine;
mod setter;
mod solution_steps;
mod source;
mod state;
#[cfg(test)]
pub mod tests;

pub use self::machine::{PuzzleMove, PuzzlePlay};
pub use self::setter::{PuzzleSpec, Setter, Wanted};
pub use self::solution_steps::SolutionSteps;
pub use self::source::{NoPuzzle, Puzzle, Source};
pub use self::state::{Attempt, Ending, Origin};
