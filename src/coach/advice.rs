//! The best guess, and why it is.

use bulls_and_cows::{Analysis, Cancel, Code, SolveError};

use super::candidates::Candidates;
use super::{Contradiction, Outlook, Position, first_contradiction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
    pub probe: Option<Probe>,
    /// The least total of guesses, if the guess is proven to reach it.
    pub total: Option<u64>,
}

/// Why a guess can't be the secret, and how the best one that could would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub broken: Contradiction,
    pub rival: Outlook,
}

/// What a guess costs against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The guesses that it adds, over all the codes left.
    pub extra: u64,
    pub codes: u64,
}

impl Cost {
    /// `None` where that can't be proven.
    pub fn of(
        guess: Code,
        position: &Position,
        analysis: &Analysis,
    ) -> Result<Option<Self>, SolveError> {
        let Some(least) = position.least_total(analysis)? else { return Ok(None) };
        let total = if guess == analysis.best_guess()? {
            Some(least)
        } else {
            analysis.total_after(guess)?
        };
        Ok(total.map(|total| Self { extra: total - least, codes: analysis.count() }))
    }

    /// In guesses a round. A guess that tells nothing costs 1, and none costs more.
    pub fn average(self) -> f64 {
        self.extra as f64 / self.codes as f64
    }

    /// 100 only if nothing is lost, and 0 for a guess that is wasted.
    pub fn skill(self) -> u8 {
        (100 * self.codes.saturating_sub(self.extra) / self.codes) as u8
    }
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
        Ok(Self {
            outlook: candidates.outlook(guess),
            probe,
            total: position.least_total(analysis)?,
        })
    }
}
