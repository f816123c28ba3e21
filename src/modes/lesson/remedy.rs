//! Which lesson mends which mistake.

use super::Lesson;
use crate::modes::review::MistakeKind;

impl Lesson {
    /// The lesson that teaches how to avoid a mistake.
    pub fn remedy(mistake: MistakeKind) -> Self {
        match mistake {
            MistakeKind::RuledOutDigit => Self::NothingRight,
            MistakeKind::RuledOutPlace => Self::NotThere,
            MistakeKind::MiscountedRepeats => Self::Repeats,
            // To check a guess against every row catches all the others.
            _ => Self::GuessWhatFits,
        }
    }
}
