//! Everything that the player reads comes from the Fluent catalogue, through [`t!`].

pub mod ascii;
pub mod calendar;
mod catalogue;
pub mod check;
pub mod duels;
pub mod facts;
pub mod first_round;
pub mod fit;
pub mod hints;
pub mod lessons;
pub mod mistakes;
#[cfg(test)]
mod noise_tests;
pub mod notes;
pub mod notices;
pub mod past;
pub mod phrases;
pub mod puzzles;
mod quoting;
pub mod reading;
pub mod reasons;
pub mod records;
pub mod refusals;
pub mod review;
pub mod score_steps;
pub mod share;
#[cfg(test)]
mod tests;
pub mod trend;
pub mod verdict;
mod wrap;

pub(crate) use self::catalogue::t;
pub use self::catalogue::{language, message, speak};

pub use self::quoting::{excerpt, printable};
pub use self::wrap::wrapping;

/// The character that rings a terminal's bell.
pub const BELL: char = '\x07';

/// The columns that `text` takes in a terminal.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text` with spaces after it, up to this many columns.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}
