//! The best guess, and why it is.

use bulls_and_cows::{Analysis, Cancel, Code, SolveError};

use super::candidates::Candidates;
use super::{Contradiction, Outlook, Position, first_contradiction};

/// The best guess, with what it promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
    /// This is set if the guess can't be the secret, and is played for what it tells.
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
    /// The cost of a guess, or `None` where it can't be proven.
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

    /// The cost in guesses a round. A guess that tells nothing costs 1, and none costs more.
    pub fn average(self) -> f64 {
        self.extra as f64 / self.codes as f64
    }

    /// The cost as a mark out of 100. It is 100 only if nothing is lost, and 0 for a wasted guess.
    pub fn skill(self) -> u8 {
        (100 * self.codes.saturating_sub(self.extra) / self.codes) as u8
    }
}

impl Advice {
    pub fn find(position: &Position, cancel: &Cancel) -> Result<Self, SolveError> {
        let solver = position.solver(cancel);
        let analysis = solver.analyse(&position.clues)?;
        Self::of(position, &analysis)
    }

    pub fn of(position: &Position, analysis: &Analysis) -> Result<Self, SolveError> {
        let guess = position.best_guess(analysis)?;
        let candidates = Candidates::new(analysis);
        let mut probe = None;
        if let Some(broken) = first_contradiction(&position.clues, guess) {
            let rival = candidates.outlook(analysis.best_candidate()?);
            probe = Some(Probe { broken, rival });
        }
        Ok(Self {
            outlook: candidates.outlook(guess),
            probe,
            total: position.least_total(analysis)?,
        })
    }
}
