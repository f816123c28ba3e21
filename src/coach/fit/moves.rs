//! The moves by which a code is built.

use bulls_and_cows::Digit;

use crate::reason::{Facts, Knowledge};

/// One move, with the code as it then stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FitMove {
    pub act: Act,
    /// What is certain, together with what has been chosen so far.
    pub sketch: Knowledge,
}

/// The half of the work that a move belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Digits are picked, by each row's count of right digits.
    Digits,
    /// They are placed, by each row's count of exact digits.
    Places,
}

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// There is no row yet, so any code fits. It is the only move.
    Open,
    /// Says how many codes fit, and recalls the digits and places that are certain.
    Begin,
    /// Gives one row its count.
    Pick(Pick),
    /// These rows have their counts, so what else they hold is ruled out.
    RuleOut { stage: Stage, rows: Vec<usize>, ruled_out: Facts },
    /// The choice that was tried has failed, and is taken back.
    BackUp { stage: Stage, flaw: Flaw, tried: Facts },
    /// No row needs more, so the code is completed with what changes no count.
    Fill { stage: Stage, added: Facts },
    /// Scores the rows against the code, and offers it as the next guess.
    Offer,
}

impl Act {
    /// What it adds to the sketch.
    pub fn facts(&self) -> Facts {
        match self {
            Self::Pick(pick) => pick.taken | pick.passed_over.opposite(),
            Self::RuleOut { ruled_out, .. } => ruled_out.opposite(),
            Self::Fill { added, .. } => *added,
            _ => Facts::NONE,
        }
    }
}

/// What is taken from a row to give it its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub stage: Stage,
    pub row: usize,
    /// What the code already had of the row.
    pub held: Facts,
    pub taken: Facts,
    /// What else the row could have given.
    pub passed_over: Facts,
    pub choice: Choice,
}

/// How free a [`Pick`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Forced,
    Free,
    /// It replaces one that has failed.
    Second,
}

/// Why a sketch can't become a code that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The row would count this many, which is more than it does.
    RowOver { row: usize, would: usize },
    /// The row could count only this many, which is fewer than it does.
    RowShort { row: usize, could: usize },
    /// The code would have more digits than places.
    TooManyDigits,
    /// Too few digits would be left to fill it.
    TooFewDigits,
    /// The digit is in, and has no place left.
    NoPlace(Digit),
}

impl Flaw {
    /// The row that breaks, if one does.
    pub fn row(self) -> Option<usize> {
        match self {
            Self::RowOver { row, .. } | Self::RowShort { row, .. } => Some(row),
            Self::TooManyDigits | Self::TooFewDigits | Self::NoPlace(_) => None,
        }
    }
}
