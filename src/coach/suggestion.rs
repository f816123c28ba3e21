//! The guess that a hint leads to: the strongest code that fits, unless fitting would be a trap.

use bulls_and_cows::{Analysis, Code, SolveError};

use super::advice::MOST_PRESSED;
use super::{Candidates, Chance, Cost, NOTABLE_LOSS, Position, Rating};

/// With more codes than this, no guess tests a single candidate.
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
    /// Each tests a single candidate, which loses much.
    OneAtATime,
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
    if analysis.count() > MOST_CANDIDATES {
        return Ok(None);
    }
    let candidates = Candidates::new(analysis);
    if candidates.are_tried_in_turn_by(fitting, &position.clues)
        && Rating::of(fitting, analysis, &candidates)?.lost() >= NOTABLE_LOSS
    {
        return Ok(Some(Drawback::OneAtATime));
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
