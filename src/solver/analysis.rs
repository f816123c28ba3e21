//! One position, and the questions that can be asked of it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use super::census::Census;
use super::terms::{Terms, Total, Totalled};
use super::{SolveError, Solver, best};
use crate::game::Dice;
use crate::{Clue, Code, Digit, Score, Seed};

/// What comes of playing out every code that fits, perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    /// How many of the codes are found within the limit.
    pub winnable: u64,
    /// The guesses still to make, added up over all the codes. One that is not found adds all
    /// that are left.
    pub total: u64,
}

/// The codes that fit some clues.
pub struct Analysis<'a> {
    solver: &'a Solver,
    clues: Vec<Clue>,
    census: Census,
    optimum: OnceLock<Option<Totalled>>,
    best: OnceLock<Code>,
}

impl fmt::Debug for Analysis<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis")
            .field("solver", self.solver)
            .field("clues", &self.clues)
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}

impl<'a> Analysis<'a> {
    pub(super) fn new(solver: &'a Solver, clues: Vec<Clue>, census: Census) -> Self {
        Self { solver, clues, census, optimum: OnceLock::new(), best: OnceLock::new() }
    }

    /// Exactly how many codes fit.
    pub fn count(&self) -> u64 {
        self.census.count()
    }

    /// Every code that fits, made one at a time, in an order that may change between releases.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        (0..self.count()).filter_map(|index| self.census.nth(index))
    }

    /// How many of the codes that fit would give `guess` each score. It looks at every one of
    /// them, so with many millions, split a [`sample`](Self::sample) instead.
    pub fn split(&self, guess: Code) -> BTreeMap<Score, u64> {
        let mut sizes = BTreeMap::new();
        for code in self.codes() {
            *sizes.entry(code.score(&guess)).or_default() += 1;
        }
        sizes
    }

    /// All the codes that fit if there are at most `most`, and otherwise a uniform sample of that
    /// many different ones. In rising order. Which sample a seed gives may change between releases.
    pub fn sample(&self, most: usize, seed: Seed) -> Vec<Code> {
        self.census.sample(most, &mut Dice::new(seed))
    }

    /// Whether some code that fits has `digit` at `place`, counted from 0.
    pub fn allows(&self, place: usize, digit: Digit) -> bool {
        self.census.allows(place, digit)
    }

    /// The guess that finds the most codes within the solver's limit, and of those the one that
    /// finds them soonest. Where that is not proven, later releases may find better ones.
    ///
    /// # Errors
    /// If no code fits, if no guess is left, or on cancellation.
    pub fn best_guess(&self) -> Result<Code, SolveError> {
        self.solver.cancel.check()?;
        if let Some(known) = self.best.get() {
            return Ok(*known);
        }
        let guess = match self.optimum()? {
            Some(optimum) => optimum.guess,
            None => {
                best::heuristic(self.solver, &self.clues, self.count(), || self.judged_secrets())?
            }
        };
        Ok(*self.best.get_or_init(|| guess))
    }

    /// What perfect play makes of the codes that fit. If there is an answer,
    /// [`best_guess`](Self::best_guess) is proven to reach it. `None` past a fixed budget of work.
    ///
    /// # Errors
    /// If no guess is left, or on cancellation.
    pub fn prospect(&self) -> Result<Option<Prospect>, SolveError> {
        if self.terms()?.is_within(1) && self.count() > 0 {
            return Ok(Some(Prospect { winnable: 1, total: self.count() }));
        }
        Ok(self.optimum()?.map(|optimum| self.prospect_of(optimum.total)))
    }

    /// As [`prospect`](Self::prospect), if `guess` is played next.
    ///
    /// # Errors
    /// Also if the guess has the wrong length, or hard mode forbids it.
    pub fn prospect_after(&self, guess: Code) -> Result<Option<Prospect>, SolveError> {
        let rules = self.solver.rules;
        if guess.digits().len() != rules.length() || !self.solver.allows(guess, &self.clues) {
            return Err(SolveError::IllegalGuess(self.clues.len()));
        }
        if self.terms()?.is_within(1) && self.count() > 0 {
            let can_win = rules.code(guess.digits()).is_ok() && self.fits(guess);
            return Ok(Some(Prospect { winnable: can_win.into(), total: self.count() }));
        }
        let Some(secrets) = self.provable()? else { return Ok(None) };
        let total = best::total_after(self.solver, &self.clues, secrets, guess)?;
        Ok(total.map(|total| self.prospect_of(total)))
    }

    /// The [`total`](Prospect::total) of [`prospect`](Self::prospect).
    ///
    /// # Errors
    /// The same.
    pub fn least_total(&self) -> Result<Option<u64>, SolveError> {
        Ok(self.prospect()?.map(|prospect| prospect.total))
    }

    /// The [`total`](Prospect::total) of [`prospect_after`](Self::prospect_after).
    ///
    /// # Errors
    /// The same.
    pub fn total_after(&self, guess: Code) -> Result<Option<u64>, SolveError> {
        Ok(self.prospect_after(guess)?.map(|prospect| prospect.total))
    }

    /// The best guess if it fits the clues, and otherwise the code that fits and splits them best.
    ///
    /// # Errors
    /// As [`best_guess`](Self::best_guess).
    pub fn best_candidate(&self) -> Result<Code, SolveError> {
        let guess = self.best_guess()?;
        if self.fits(guess) {
            return Ok(guess);
        }
        self.strongest_fit()
    }

    /// The strongest of the codes that fit, for a player who is free at later turns. In a large
    /// game it is found in a fraction of the time that [`best_guess`](Self::best_guess) takes.
    ///
    /// # Errors
    /// As [`best_guess`](Self::best_guess).
    pub fn strongest_fit(&self) -> Result<Code, SolveError> {
        if self.clues.is_empty() || self.solver.is_hard || self.count() <= 2 {
            return self.best_guess();
        }
        if let Some(optimum) = self.optimum()? {
            if self.fits(optimum.guess) {
                return Ok(optimum.guess);
            }
            let secrets = self.sample(usize::MAX, Seed::new(0));
            if let Some(proven) = best::best_secret(self.solver, &self.clues, &secrets)? {
                return Ok(proven);
            }
        }
        if let Some(guess) = best::prepared(self.solver, &self.clues, self.count())
            && self.fits(guess)
        {
            return Ok(guess);
        }
        Ok(best::candidate(self.solver, self.terms()?, self.count(), &self.judged_secrets()))
    }

    /// Whether so few guesses are left that good play may miss some of the codes. It is a rule of
    /// thumb, for where there is no [`prospect`](Self::prospect) to tell.
    pub fn is_short_of_guesses(&self) -> bool {
        self.solver.terms_after(self.clues.len()).is_tight(self.count())
    }

    fn fits(&self, guess: Code) -> bool {
        guess.fits(&self.clues)
    }

    /// The terms of the next guess, if there is one.
    fn terms(&self) -> Result<Terms, SolveError> {
        let terms = self.solver.terms_after(self.clues.len());
        if terms.is_within(0) { Err(SolveError::NoGuessLeft) } else { Ok(terms) }
    }

    fn prospect_of(&self, total: Total) -> Prospect {
        Prospect { winnable: self.count() - total.missed as u64, total: total.guesses as u64 }
    }

    /// The secrets that guesses are judged on where nothing is proven.
    fn judged_secrets(&self) -> Vec<Code> {
        self.sample(best::SAMPLE, Seed::new(0))
    }

    /// The codes that fit, if the exact search has a chance with them.
    fn provable(&self) -> Result<Option<Vec<Code>>, SolveError> {
        let most = best::most_provable(self.solver.rules, self.terms()?);
        if self.count() == 0 || self.count() > most {
            return Ok(None);
        }
        Ok(Some(self.sample(usize::MAX, Seed::new(0))))
    }

    /// The best guess and its total, if the exact search proves them. It is run only once.
    fn optimum(&self) -> Result<Option<Totalled>, SolveError> {
        if let Some(known) = self.optimum.get() {
            return Ok(*known);
        }
        let found = match self.provable()? {
            Some(secrets) => best::optimum(self.solver, &self.clues, &secrets)?,
            None => None,
        };
        Ok(*self.optimum.get_or_init(|| found))
    }
}
