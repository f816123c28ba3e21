//! Which lesson mends which mistake.

use super::Lesson;
use crate::modes::review::{MistakeKind, Review};

impl Lesson {
    /// The lesson that goes with a review's advice, if it has any.
    pub fn advised_by(review: &Review) -> Option<Self> {
        review.takeaway().map(|takeaway| Self::remedy(takeaway.kind))
    }

    /// The lesson that teaches how to avoid a mistake.
    pub fn remedy(mistake: MistakeKind) -> Self {
        match mistake {
            MistakeKind::RuledOutDigit => Self::NothingRight,
            MistakeKind::RuledOutPlace => Self::NotThere,
            MistakeKind::MiscountedRepeats => Self::Repeats,
            MistakeKind::MovedDigit
            | MistakeKind::TooFewKept
            | MistakeKind::TooManyKept
            | MistakeKind::WrongExacts
            | MistakeKind::GaveUp => Self::GuessWhatFits,
            MistakeKind::ToldNothing
            | MistakeKind::TooFewDigits
            | MistakeKind::OneAtATime
            | MistakeKind::ThrownChance
            | MistakeKind::WeakChoice => Self::SharperGuesses,
        }
    }
}
