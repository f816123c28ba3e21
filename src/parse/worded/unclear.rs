//! What keeps a clue in words from being read.

/// Why some words give no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    /// They say nothing of rightness.
    NoClue,
    /// They leave open how many of the right digits are in place.
    NoPlaces,
    /// They leave open how many digits are meant.
    NoCount,
    Contradictory,
    /// They count more digits than the guess has.
    TooMany,
    /// This word is unknown, or says what no score can.
    UnknownWord(String),
}
