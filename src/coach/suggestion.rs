//! The guess that a hint leads to: the strongest code that fits, unless fitting would be a trap.

use bulls_and_cows::{Analysis, Code, SolveError};

use super::advice::MOST_PRESSED;
use super::{Chance, Cost, Position};

/// Trying fewer codes than this in turn is as quick as any other way.
const FEWEST_CANDIDATES: u64 = 4;
/// No more codes than this can all give each other one score.
const MOST_CANDIDATES: u64 = 100;

/// What the coach would have a player guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub fitting: Code,
    pub sharper: Option<Sharper>,
}

/// A guess that can't be the secret, and is to be played in place of any that could.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sharper {
    pub guess: Code,
    pub drawback: Drawback,
}

/// What is wrong with the codes that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawback {
    /// Even the strongest of them lowers the chance of winning in time.
    LosesChance(Code, Cost),
    /// A miss would rule out only one of this many.
    OneAtATime(u64),
}

impl Suggestion {
    pub fn of(position: &Position, analysis: &Analysis) -> Result<Self, SolveError> {
        let fitting = analysis.strongest_fit()?;
        let Some(drawback) = drawback(fitting, position, analysis)? else {
            return Ok(Self { fitting, sharper: None });
        };
        let best = analysis.best_guess()?;
        if position.fits(best) {
            return Ok(Self { fitting: best, sharper: None });
        }
        Ok(Self { fitting, sharper: Some(Sharper { guess: best, drawback }) })
    }

    pub fn guess(self) -> Code {
        self.sharper.map_or(self.fitting, |sharper| sharper.guess)
    }
}

fn drawback(
    fitting: Code,
    position: &Position,
    analysis: &Analysis,
) -> Result<Option<Drawback>, SolveError> {
    // Finding the best guess can be slow, so it waits until the win is known to be in doubt.
    if is_win_in_doubt(fitting, position, analysis)?
        && let Some(cost) = Cost::of(fitting, analysis)?
        && cost.lowers_the_chance()
    {
        return Ok(Some(Drawback::LosesChance(fitting, cost)));
    }
    if tries_one_candidate(fitting, analysis) {
        return Ok(Some(Drawback::OneAtATime(analysis.count())));
    }
    Ok(None)
}

fn is_win_in_doubt(
    guess: Code,
    position: &Position,
    analysis: &Analysis,
) -> Result<bool, SolveError> {
    if position.is_hard || position.guesses_left.is_none_or(|left| left > MOST_PRESSED) {
        return Ok(false);
    }
    let prospect = analysis.prospect_after(guess)?;
    Ok(prospect.is_some_and(|prospect| !Chance::of(prospect, analysis).is_sure()))
}

/// Whether a guess that fits can only win, or leave all the other codes.
pub fn tries_one_candidate(guess: Code, analysis: &Analysis) -> bool {
    (FEWEST_CANDIDATES..=MOST_CANDIDATES).contains(&analysis.count())
        && analysis.split(guess).len() == 2
}
