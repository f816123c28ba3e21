//! Reasoning as people do it: from rules and clues, in steps that can be checked on the board.
//!
//! Every rule and clue says "exactly n of these unknowns hold". The easy techniques read one such
//! count, the medium ones compare two, and the hard ones suppose an unknown and refute it.
//! docs/reasoning.md has the ladder.
//!
//! Each line of files uses only the lines above it.
//!
//! - `grid`, `facts` and `proven` hold what is known, and `count` turns rules and clues into counts.
//! - `one_row` and `compare` are the techniques, `ladder` ranks them, and `argument` applies one.
//! - `scan`, `reach`, `trim` and `suppose` look for arguments.
//! - `step` lays them out to be told, and `chain` chooses those that meet a `goal`.
//!
//! Start reading at [`Reasoner`].

mod argument;
mod chain;
mod compare;
mod count;
mod facts;
mod goal;
mod grid;
mod ladder;
mod one_row;
mod proven;
mod reach;
mod scan;
mod step;
mod suppose;
mod trim;

pub use self::argument::Argument;
pub use self::chain::Reasoner;
pub use self::count::{Count, Sheet};
pub use self::facts::{CopyRange, Facts, Knowledge};
pub use self::goal::Goal;
pub use self::grid::{Copies, Grid, Spots};
pub use self::ladder::{Level, Technique};
pub use self::reach::Reach;
pub use self::scan::MOST_COMPARED;
pub use self::step::{Explanation, MisplacedDigits, Step};
