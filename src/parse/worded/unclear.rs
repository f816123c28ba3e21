//! The reasons to refuse a clue in words.

/// Why some words give no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    /// They say nothing of rightness, as in a title or a question.
    NoClue,
    /// They leave open how many of the right digits are in place.
    NoPlaces,
    /// They leave open how many digits are meant.
    NoCount,
    /// They disagree with each other.
    Contradictory,
    /// They count more digits than the guess has.
    TooMany,
    /// This word is unknown, or says what no score can.
    UnknownWord(String),
}
