//! The duel: each side hides a code, and they race to find the other's.

mod bell;
mod computer;
mod deadlines;
mod machine;
pub mod message;
mod remote;
mod review;
mod state;
#[cfg(test)]
mod tests;

pub use self::bell::Bell;
pub use self::computer::ComputerTurn;
pub use self::machine::{DuelMove, DuelPlay, DuelStage, Typist};
pub use self::remote::{Connection, Foul, Remote};
pub use self::review::Unjudged;
pub use self::state::{Duel, Interruption, Opponent, Pair, Side, Strength, Tally, Verdict};
