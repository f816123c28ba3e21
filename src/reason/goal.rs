//! How far an explanation should go.

use super::{Facts, Knowledge};

/// What an explanation is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first step on the way to something new, or none if nothing has a short reason.
    NextStep,
    /// Any one of these facts, which must be provable. With no short reason, it is one search.
    AnyOf(Facts),
    /// All that is provable or, if the clues clash, the contradiction. One search, which comes
    /// last, gives all that has no short reason.
    Everything,
}

impl Goal {
    /// The facts of which any one would meet the goal.
    pub(super) fn prized(self) -> Facts {
        match self {
            Self::AnyOf(facts) => facts,
            Self::NextStep | Self::Everything => Facts::NONE,
        }
    }

    /// Whether reasoning that has come from `start` to `known` can stop.
    pub(super) fn is_met(self, start: Knowledge, known: Knowledge) -> bool {
        let news = *known - *start;
        match self {
            Self::NextStep => !news.without_limits().is_empty(),
            Self::AnyOf(facts) => known.overlaps(facts),
            // This one goes on until no step is left.
            Self::Everything => false,
        }
    }
}
