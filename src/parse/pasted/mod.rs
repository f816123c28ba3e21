//! A text as it was pasted: a lock on its page, a table of rows, or a transcript of a round.
//!
//! Every line is accounted for. The text becomes tidy `lines`, which are cut into `segments`
//! around their guesses. Segments that belong together become `entries`, each with its
//! `stated_score`, and `pairing` joins a guess to a score that stands apart. `classify` takes the
//! clues, and makes all else a rule, talk or a doubt.

mod classify;
mod cues;
mod entries;
mod figures;
mod labels;
mod length;
mod lines;
mod markup;
mod named_score;
mod notation;
mod pairing;
mod parts;
mod remark;
mod rules;
mod screen;
mod segments;
mod stated_score;
#[cfg(test)]
mod tests;

use bulls_and_cows::{Clue, Rules};

pub use self::notation::Notation;
pub use self::parts::PagePart;
pub use self::rules::StatedRules;
use super::score::ScoreError;
use super::{LineError, Unclear};

pub const MOST_BYTES: usize = 1 << 20;
pub const MOST_CLUES: usize = 1000;

/// What a text says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PastedText {
    pub clues: Vec<Clue>,
    pub rules: StatedRules,
    pub notation: Notation,
    pub doubts: Vec<Doubt>,
    pub assumptions: Vec<Assumption>,
    /// Whether a clue took more than reading a score, so that the player should check them all.
    pub is_interpreted: bool,
}

/// A line as it was pasted, less any control characters. The first is number 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: usize,
    pub text: String,
}

/// A line that could bear on the answer, and is not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub quote: Quote,
    pub reason: Reason,
}

/// Why a line is in doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    NoScore,
    NoGuess,
    /// The length that a guess should have, and the one that it has.
    WrongLength(usize, usize),
    Score(ScoreError),
    Words(Unclear),
    /// It may set a condition that no clue or rule can hold, such as a sum.
    Condition,
    /// It stands in a part of the page that is not used.
    SetAside(PagePart),
    Denied,
    /// A second guess or score leaves open what belongs together.
    Pairing,
    /// Its counts have no labels, and something suggests that they are in another order.
    UnclearOrder,
}

/// One of two possible readings, which the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// `2B` was read as this many misplaced.
    LoneB(usize),
    /// Each row's first number was read as its row number. With it, a guess would have this length.
    Numbered(usize),
    /// Each row's first number was read as a digit. Without it, a guess would have this length.
    Unnumbered(usize),
}

/// Why none of a text is taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    TooManyClues,
    Line(Quote, LineError),
    /// The line changes how the clues are to be read, in a way that can't be followed.
    CannotFollow(Quote),
    /// The line's first number may be a row number, before a guess of this length.
    RowNumberOrDigit(Quote, usize),
}

/// Reads a text. Its clues give the length of a guess, unless `length` does. `notation` is what
/// holds unless the text sets another.
pub fn read(
    text: &str,
    length: Option<usize>,
    notation: Notation,
) -> Result<PastedText, PasteError> {
    if text.len() > MOST_BYTES {
        return Err(PasteError::TooLong);
    }
    let lines = lines::of(text)?;
    let (reading, assumption) = match length.filter(|length| Rules::LENGTHS.contains(length)) {
        Some(length) => (entries::read(&lines, length), None),
        None => length::best_reading(&lines)?,
    };
    let mut pasted = classify::of(&reading, notation)?;
    pasted.assumptions.extend(assumption);
    Ok(pasted)
}
