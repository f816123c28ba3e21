//! The best guess, and why it is.

use bulls_and_cows::{Analysis, Cancel, SolveError};

use super::candidates::Candidates;
use super::{Contradiction, Outlook, Position, first_contradiction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
    pub probe: Option<Probe>,
}

/// Why a guess can't be the secret, and how the best one that could would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub broken: Contradiction,
    pub rival: Outlook,
}

impl Advice {
    pub fn find(position: &Position, cancel: &Cancel) -> Result<Self, SolveError> {
        Self::of(position, &position.solver(cancel).analyse(&position.clues)?)
    }

    pub fn of(position: &Position, analysis: &Analysis) -> Result<Self, SolveError> {
        let (guess, candidates) = (position.best_guess(analysis)?, Candidates::new(analysis));
        let probe = match first_contradiction(&position.clues, guess) {
            Some(broken) => {
                Some(Probe { broken, rival: candidates.outlook(analysis.best_candidate()?) })
            }
            None => None,
        };
        Ok(Self { outlook: candidates.outlook(guess), probe })
    }
}
