//! The ladder of techniques, and the levels that divide it.

use strum::{IntoStaticStr, VariantArray};

/// How hard a puzzle is: which techniques it may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Level {
    #[strum(serialize = "easy")]
    Easy,
    #[strum(serialize = "medium")]
    Medium,
    #[strum(serialize = "hard")]
    Hard,
}

/// A way to deduce something. They stand in order, from the easiest up.
/// Their names are promised, in the JSON of `solve --explain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Technique {
    #[strum(serialize = "nothing-matches")]
    NothingMatches,
    #[strum(serialize = "all-found")]
    AllFound,
    #[strum(serialize = "right-digits")]
    RightDigits,
    #[strum(serialize = "whole-code")]
    WholeCode,
    #[strum(serialize = "none-exact")]
    NoneExact,
    #[strum(serialize = "exact-digits")]
    ExactDigits,
    #[strum(serialize = "only-place-left")]
    OnlyPlaceLeft,
    #[strum(serialize = "only-digit-left")]
    OnlyDigitLeft,
    #[strum(serialize = "no-place-left")]
    NoPlaceLeft,
    #[strum(serialize = "misplaced-digits")]
    MisplacedDigits,
    #[strum(serialize = "outside-the-row")]
    OutsideTheRow,
    #[strum(serialize = "add-rows")]
    AddRows,
    #[strum(serialize = "one-digit-changed")]
    OneDigitChanged,
    #[strum(serialize = "subtract-rows")]
    SubtractRows,
    #[strum(serialize = "compare-exacts")]
    CompareExacts,
    #[strum(serialize = "count-exacts")]
    CountExacts,
    #[strum(serialize = "suppose")]
    Suppose,
    #[strum(serialize = "search")]
    Search,
}

impl Level {
    /// The next easier level.
    pub fn below(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
        }
    }

    /// The hardest technique that the level allows.
    pub fn ceiling(self) -> Technique {
        match self {
            Self::Easy => Technique::OutsideTheRow,
            Self::Medium => Technique::CountExacts,
            Self::Hard => Technique::Suppose,
        }
    }
}
