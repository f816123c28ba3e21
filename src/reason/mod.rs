//! Reasoning as people do it: from rules and clues, in steps that can be checked on the board.
//!
//! Every rule and clue says "exactly n of these unknowns hold". The easy techniques read one such
//! count, the medium ones compare two, and the hard ones suppose an unknown and refute it.
//! docs/reasoning.md has the ladder.

mod argument;
mod chain;
mod compare;
mod count;
mod facts;
mod grid;
mod one_row;
mod proven;
mod reach;
mod step;
mod suppose;

pub use self::argument::{Argument, Level, Technique};
pub use self::chain::{Goal, Reasoner};
pub use self::compare::MOST_COMPARED;
pub use self::count::{Count, Sheet};
pub use self::facts::{Facts, Knowledge};
pub use self::grid::{Copies, Spots};
pub use self::reach::Reach;
pub use self::step::{Explanation, Step};
