//! Why a hint has no step to tell.

use bulls_and_cows::Rules;

use crate::reason::{Facts, Knowledge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impasse {
    /// The notes have the whole code.
    Solved,
    /// The notes have all that the rows prove.
    NothingCertain,
    /// The rows prove more, but it has no short reason, or it settles nothing.
    NoShortStep,
}

impl Impasse {
    pub(super) fn of(noted: Knowledge, proven: Facts, rules: Rules) -> Self {
        if noted.code(rules).is_some() {
            return Self::Solved;
        }
        if noted.includes(proven.without_limits()) {
            Self::NothingCertain
        } else {
            Self::NoShortStep
        }
    }
}
