//! The best guess, and why it is.

use std::cmp::{Reverse, min_by_key};

use bulls_and_cows::{Analysis, Cancel, Code, Prospect, SolveError};

use super::candidates::Candidates;
use super::{Contradiction, Outlook, Position, first_contradiction};

/// With more guesses left than this, a probe is never chosen for the sake of the limit.
pub const MOST_PRESSED: usize = 6;
/// Up to this many codes, two guesses are played out even where neither is proven best.
const MOST_PLAYED_OUT: u64 = 24;

/// The best guess, with what it promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
    /// This is set if the guess can't be the secret, and is played for what it tells.
    pub probe: Option<Probe>,
    /// The chance of winning in time, if the guess is proven to be the best.
    pub chance: Option<Chance>,
    pub guesses_left: Option<usize>,
}

/// Why a guess can't be the secret, and how the best one that could would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub broken: Contradiction,
    pub rival: Outlook,
    /// The rival's chance of winning in time, if that is the lower.
    pub rival_chance: Option<Chance>,
}

/// How many of the codes left can be found within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub winnable: u64,
    pub codes: u64,
}

impl Chance {
    pub fn of(prospect: Prospect, analysis: &Analysis) -> Self {
        Self { winnable: prospect.winnable, codes: analysis.count() }
    }

    pub fn is_sure(self) -> bool {
        self.winnable == self.codes
    }
}

/// What a guess costs against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub codes: u64,
    /// What perfect play makes of the codes after the best guess, and after this one.
    pub best: Prospect,
    pub own: Prospect,
    /// Otherwise `best` is only the best that was found, and the cost may be higher.
    pub is_proven: bool,
}

impl Cost {
    /// The cost of a guess, or `None` where the codes can't be played out.
    pub fn of(guess: Code, analysis: &Analysis) -> Result<Option<Self>, SolveError> {
        let best_guess = analysis.best_guess()?;
        let mut best = analysis.prospect()?;
        let is_proven = best.is_some();
        let is_endgame = analysis.count() <= MOST_PLAYED_OUT || analysis.is_short_of_guesses();
        if !is_proven && is_endgame {
            best = analysis.prospect_after(best_guess)?;
        }
        let Some(best) = best else { return Ok(None) };
        let own = if guess == best_guess { Some(best) } else { analysis.prospect_after(guess)? };
        let Some(own) = own else { return Ok(None) };
        // A guess may beat a best one that is not proven.
        let best = min_by_key(best, own, |one| (Reverse(one.winnable), one.total));
        Ok(Some(Self { codes: analysis.count(), best, own, is_proven }))
    }

    pub fn best_chance(self) -> Chance {
        Chance { winnable: self.best.winnable, codes: self.codes }
    }

    pub fn own_chance(self) -> Chance {
        Chance { winnable: self.own.winnable, codes: self.codes }
    }

    pub fn lowers_the_chance(self) -> bool {
        self.own.winnable < self.best.winnable
    }

    /// The guesses that it adds, over all the codes left. Games that it loses may make up for some.
    pub fn extra(self) -> u64 {
        self.own.total.saturating_sub(self.best.total)
    }

    /// The cost in guesses a round, or the share of the chances that it throws away if that is
    /// more. So a guess that tells nothing costs 1, and so does one that can't win in time.
    pub fn average(self) -> f64 {
        let thrown_away = 1.0 - self.own.winnable as f64 / self.best.winnable as f64;
        thrown_away.max(self.extra() as f64 / self.codes as f64)
    }

    /// The cost as a mark out of 100. It is 100 only if nothing is lost, and 0 for a wasted guess.
    pub fn skill(self) -> u8 {
        let by_guesses = 100 * self.codes.saturating_sub(self.extra()) / self.codes;
        by_guesses.min(100 * self.own.winnable / self.best.winnable) as u8
    }
}

impl Advice {
    pub fn find(position: &Position, cancel: &Cancel) -> Result<Self, SolveError> {
        let solver = position.solver(cancel);
        let analysis = solver.analyse(&position.clues)?;
        Self::of(position, &analysis)
    }

    pub fn of(position: &Position, analysis: &Analysis) -> Result<Self, SolveError> {
        let guess = analysis.best_guess()?;
        let candidates = Candidates::new(analysis);
        let mut probe = None;
        if let Some(broken) = first_contradiction(&position.clues, guess) {
            let rival = analysis.best_candidate()?;
            let rival_chance = lower_chance(rival, position, analysis)?;
            probe = Some(Probe { broken, rival: candidates.outlook(rival), rival_chance });
        }
        Ok(Self {
            outlook: candidates.outlook(guess),
            probe,
            chance: analysis.prospect()?.map(|prospect| Chance::of(prospect, analysis)),
            guesses_left: position.guesses_left,
        })
    }
}

/// A guess's chance of winning in time, if that is proven to be lower than the best guess's.
fn lower_chance(
    guess: Code,
    position: &Position,
    analysis: &Analysis,
) -> Result<Option<Chance>, SolveError> {
    if position.guesses_left.is_none_or(|left| left > MOST_PRESSED) {
        return Ok(None);
    }
    match Cost::of(guess, analysis)? {
        Some(cost) if cost.lowers_the_chance() => Ok(Some(cost.own_chance())),
        _ => Ok(None),
    }
}
