//! Rows from a game that is played elsewhere, or in the player's head: entering them, correcting
//! them, and what the computer makes of them.

mod game;
mod machine;
mod sheet;
mod standing;
#[cfg(test)]
mod tests;

pub use self::game::HelperGame;
pub use self::machine::{RowEditor, RowMove};
pub use self::sheet::{ClueSheet, Row, SheetError};
pub use self::standing::{Next, Standing};
