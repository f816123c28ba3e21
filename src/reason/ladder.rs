//! The ladder of techniques, and the levels that divide it.

use crate::named::Named;

/// How hard a puzzle is: which techniques it may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Named for Level {
    const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A way to deduce something. They stand in order, from the easiest up.
/// Their names are promised, in the JSON of `solve --explain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    NothingMatches,
    AllFound,
    RightDigits,
    WholeCode,
    NoneExact,
    ExactDigits,
    OnlyPlaceLeft,
    OnlyDigitLeft,
    NoPlaceLeft,
    MisplacedDigits,
    OutsideTheRow,
    AddRows,
    OneDigitChanged,
    SubtractRows,
    CompareExacts,
    CountExacts,
    Suppose,
    Search,
}

impl Named for Technique {
    const ALL: &'static [Self] = &[
        Self::NothingMatches,
        Self::AllFound,
        Self::RightDigits,
        Self::WholeCode,
        Self::NoneExact,
        Self::ExactDigits,
        Self::OnlyPlaceLeft,
        Self::OnlyDigitLeft,
        Self::NoPlaceLeft,
        Self::MisplacedDigits,
        Self::OutsideTheRow,
        Self::AddRows,
        Self::OneDigitChanged,
        Self::SubtractRows,
        Self::CompareExacts,
        Self::CountExacts,
        Self::Suppose,
        Self::Search,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::NothingMatches => "nothing-matches",
            Self::AllFound => "all-found",
            Self::RightDigits => "right-digits",
            Self::WholeCode => "whole-code",
            Self::NoneExact => "none-exact",
            Self::ExactDigits => "exact-digits",
            Self::OnlyPlaceLeft => "only-place-left",
            Self::OnlyDigitLeft => "only-digit-left",
            Self::NoPlaceLeft => "no-place-left",
            Self::MisplacedDigits => "misplaced-digits",
            Self::OutsideTheRow => "outside-the-row",
            Self::AddRows => "add-rows",
            Self::OneDigitChanged => "one-digit-changed",
            Self::SubtractRows => "subtract-rows",
            Self::CompareExacts => "compare-exacts",
            Self::CountExacts => "count-exacts",
            Self::Suppose => "suppose",
            Self::Search => "search",
        }
    }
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
