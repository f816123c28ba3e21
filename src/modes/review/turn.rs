//! One guess, judged against the best guess and against the hint.

use bulls_and_cows::{Analysis, Cancel, Clue, Code, SolveError};

use super::loss_and_luck::average_guesses;
use super::{Fault, LossAndLuck, Weakness};
use crate::coach::{
    Candidates, Contradiction, Cost, NOTABLE_LOSS, Position, Rating, Split, Suggestion,
    first_contradiction,
};
use crate::reason::{Copies, Facts, Knowledge, Spots};

/// A guess is at fault only if it lost this much more than the hint would have.
const LEAST_FAULT: f64 = 0.05;
/// From this skill on, a guess that could not win is a probe, and its broken row goes unsaid.
const GOOD: u8 = 85;
/// So many of the facts that a guess went against are told.
const MOST_OVERLOOKED: usize = 2;

/// One guess of a round, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub clue: Clue,
    /// How many codes were possible before the guess, and after it.
    pub before: u64,
    pub after: u64,
    /// Whether the guess could have been the secret.
    pub fits: bool,
    pub best: Code,
    pub does_best_fit: bool,
    /// Whether a hint would have offered this very guess.
    pub is_hinted: bool,
    /// Skill runs from 0 to 100.
    pub skill: u8,
    /// What the guess cost, where the codes could be played out. Skill then follows from it.
    pub cost: Option<Cost>,
    pub loss_and_luck: LossAndLuck,
    pub fault: Option<Fault>,
    pub oversight: Option<Oversight>,
    pub split: Split,
}

/// What a poor guess that could not have been the secret went against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oversight {
    pub broken: Contradiction,
    /// Its digits that were provably out.
    pub dead: Copies,
    /// What else was provable.
    pub overlooked: Facts,
}

impl Turn {
    pub fn judge(position: &Position, clue: Clue, cancel: &Cancel) -> Result<Self, SolveError> {
        let solver = position.solver(cancel);
        let analysis = solver.analyse(&position.clues)?;
        let guess = clue.guess();
        let best = analysis.best_guess()?;
        let candidates = Candidates::new(&analysis);
        let rating = Rating::of(guess, &analysis, &candidates)?;
        let fits = position.fits(guess);

        let mut is_hinted = guess == best;
        let mut fault = None;
        if !is_hinted {
            let suggestion = Suggestion::of(position, &analysis)?;
            let hinted = suggestion.guess();
            is_hinted = guess == hinted || guess == suggestion.fitting;
            let found = Fault::find(position, &candidates, guess, hinted, rating.cost);
            let is_unexplained = found.weakness == Weakness::Other && !position.clues.is_empty();
            // Small losses with no reason that a player could act on add up to no habit.
            let margin = if is_unexplained { NOTABLE_LOSS } else { LEAST_FAULT };
            if rating.falls_short_of(Rating::of(hinted, &analysis, &candidates)?, margin) {
                fault = Some(found);
            }
        }
        let mut oversight = None;
        if fault.is_some() && rating.skill < GOOD {
            oversight = Oversight::find(position, guess, cancel)?;
        }

        let after = solver.analyse(&[&position.clues[..], &[clue]].concat())?;
        let loss_and_luck = if let Some(cost) = rating.cost
            && cost.is_proven
            && let Some(needed) = still_needed(position, clue, &after)?
        {
            LossAndLuck::proven(cost, needed)
        } else {
            LossAndLuck::estimated(rating.lost(), candidates.luck(clue, after.count()))
        };
        Ok(Self {
            clue,
            before: analysis.count(),
            after: after.count(),
            fits,
            best,
            does_best_fit: position.fits(best),
            is_hinted,
            skill: rating.skill,
            cost: rating.cost,
            loss_and_luck,
            fault,
            oversight,
            split: candidates.split(guess, best),
        })
    }

    /// What the guess cost, if it is known to have lowered the chance of winning.
    pub fn thrown_chance(&self) -> Option<Cost> {
        self.cost.filter(|cost| cost.lowers_the_chance())
    }
}

impl Oversight {
    fn find(position: &Position, guess: Code, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let Position { rules, clues, .. } = position;
        let Some(broken) = first_contradiction(clues, guess) else { return Ok(None) };
        let proven = Facts::proven(&position.solver(cancel), *rules, clues)?.unwrap_or_default();
        let against = (proven & Facts::of_code(guess).opposite()).without_limits();
        let overlooked = Facts {
            not_at: against.not_at - against.lacks.whole_rows(),
            lacks: Copies::NONE,
            ..against
        };
        let mut overlooked = Knowledge::of_rules(*rules).news(overlooked);
        // The most telling kind of fact is enough.
        if !(overlooked.at.is_empty() && overlooked.has.is_empty()) {
            overlooked.not_at = Spots::NONE;
        }
        let told = overlooked.singles().take(MOST_OVERLOOKED);
        let overlooked = told.fold(Facts::NONE, |all, fact| all | fact);
        Ok(Some(Self { broken, dead: against.lacks, overlooked }))
    }
}

/// The guesses that perfect play needs after a clue, if that is proven.
fn still_needed(
    before: &Position,
    clue: Clue,
    after: &Analysis,
) -> Result<Option<f64>, SolveError> {
    if clue.is_win() {
        return Ok(Some(0.0));
    }
    // A lost game counts one guess more than it had.
    if before.guesses_left == Some(1) {
        return Ok(Some(1.0));
    }
    Ok(after.prospect()?.map(|prospect| average_guesses(prospect, after.count())))
}
