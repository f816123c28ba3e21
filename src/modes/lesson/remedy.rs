//! Which lesson mends which mistake.

use super::Lesson;
use crate::modes::review::MistakeKind;

impl Lesson {
    /// The lesson that teaches how to avoid a mistake.
    pub fn remedy(mistake: MistakeKind) -> Self {
        match mistake {
            MistakeKind::RuledOutDigit => Self::NothingRight,
            MistakeKind::RuledOutPlace => Self::NotThere,
            MistakeKind::MovedDigit => Self::Misplaced,
            MistakeKind::MiscountedRepeats => Self::Repeats,
            MistakeKind::TooFewKept => Self::WhatIsLeft,
            MistakeKind::TooManyKept => Self::Outside,
            MistakeKind::WrongExacts => Self::Exact,
            MistakeKind::WeakChoice | MistakeKind::GaveUp => Self::GuessWhatFits,
        }
    }
}
