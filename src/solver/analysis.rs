//! One position, and the questions that can be asked of it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::census::Census;
use super::partition::Weighed;
use super::{SolveError, Solver, best};
use crate::game::Dice;
use crate::{Clue, Code, Digit, Score, Seed};

/// The codes that fit some clues.
pub struct Analysis<'a> {
    solver: &'a Solver,
    clues: Vec<Clue>,
    census: Census,
    optimum: OnceLock<Option<Weighed>>,
    best: OnceLock<Code>,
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

    /// The guess expected to find the secret soonest. Later releases may find better ones.
    ///
    /// # Errors
    /// If no code fits, or on cancellation.
    pub fn best_guess(&self) -> Result<Code, SolveError> {
        self.solver.cancel.check()?;
        if let Some(known) = self.best.get() {
            return Ok(*known);
        }
        let guess = match self.optimum()? {
            Some(optimum) => optimum.guess,
            None => best::heuristic(self.solver, &self.clues, || self.judged_secrets())?,
        };
        Ok(*self.best.get_or_init(|| guess))
    }

    /// The fewest guesses that find every code that fits, added up over those codes. If there is
    /// one, [`best_guess`](Self::best_guess) is proven to reach it. `None` past a fixed budget of work.
    ///
    /// # Errors
    /// On cancellation.
    pub fn least_total(&self) -> Result<Option<u64>, SolveError> {
        Ok(self.optimum()?.map(|optimum| optimum.cost.into()))
    }

    /// As [`least_total`](Self::least_total), if `guess` is played next.
    ///
    /// # Errors
    /// If the guess has the wrong length, or on cancellation.
    pub fn total_after(&self, guess: Code) -> Result<Option<u64>, SolveError> {
        if guess.digits().len() != self.solver.rules.length() {
            return Err(SolveError::IllegalGuess(self.clues.len()));
        }
        let Some(secrets) = self.provable() else { return Ok(None) };
        Ok(best::total_after(self.solver, &self.clues, secrets, guess)?.map(u64::from))
    }

    /// The best guess among the codes that fit, as hard mode demands.
    ///
    /// # Errors
    /// As [`best_guess`](Self::best_guess).
    pub fn best_candidate(&self) -> Result<Code, SolveError> {
        let guess = self.best_guess()?;
        if self.clues.iter().all(|clue| clue.fits(&guess)) {
            return Ok(guess);
        }
        Ok(best::candidate(self.judged_secrets()))
    }

    /// The secrets that guesses are judged on where nothing is proven.
    fn judged_secrets(&self) -> Vec<Code> {
        self.sample(best::SAMPLE, Seed::new(0))
    }

    /// The codes that fit, if the exact search has a chance with them.
    fn provable(&self) -> Option<Vec<Code>> {
        if self.count() == 0 || self.count() > best::most_provable(self.solver.rules) {
            return None;
        }
        Some(self.sample(usize::MAX, Seed::new(0)))
    }

    /// The best guess and its total, if the exact search proves them. It is run only once.
    fn optimum(&self) -> Result<Option<Weighed>, SolveError> {
        if let Some(known) = self.optimum.get() {
            return Ok(*known);
        }
        let found = match self.provable() {
            Some(secrets) => best::optimum(self.solver, &self.clues, &secrets)?,
            None => None,
        };
        Ok(*self.optimum.get_or_init(|| found))
    }
}
