//! What counting the codes proves. It tells the reasoner where to look, never why.

use std::ops::RangeInclusive;

use bulls_and_cows::{Analysis, Clue, Digit, Rules, Score, Seed, SolveError, Solver};

use super::{Copies, Facts, Spots};
use crate::setup::codes::any_digits;

/// Up to this many codes are all looked at. Beyond, numbers of copies go unproven.
const MOST_LISTED: u64 = 4096;
/// Beyond, a sample of this size shows which digits may be in every code.
const SAMPLE: usize = 256;

impl Facts {
    /// All that every fitting code has in common. `None` if no code fits.
    pub fn proven(
        solver: &Solver,
        rules: Rules,
        clues: &[Clue],
    ) -> Result<Option<Self>, SolveError> {
        let analysis = solver.analyse(clues)?;
        let is_listed = analysis.count() <= MOST_LISTED;
        let sample_size = if is_listed { MOST_LISTED as usize } else { SAMPLE };
        let codes = analysis.sample(sample_size, Seed::new(0));
        let Some(common) = codes.into_iter().map(Self::of_code).reduce(|a, b| a & b) else {
            return Ok(None);
        };
        if is_listed {
            return Ok(Some(common));
        }
        let mut facts = places(&analysis, rules);
        // An analysis can be large, and more are about to be made.
        drop(analysis);
        let digits_left = (Spots::ALL - facts.not_at).digits().count();
        let needs_all = !rules.repeats() && digits_left == rules.length();
        for digit in common.has.digits() {
            let is_placed = facts.at.count_of(digit) > 0;
            if needs_all || is_placed || !can_occur(digit, 0..=0, solver, rules, clues)? {
                facts.has |= Copies::one(digit, 0);
            }
        }
        Ok(Some(facts))
    }

    /// Those of these copies that every fitting code has, or that none has. It takes several
    /// counts for each, so it is for the few that [`Self::proven`] leaves open and a note claims.
    pub fn proven_copies(
        solver: &Solver,
        rules: Rules,
        clues: &[Clue],
        asked: Copies,
    ) -> Result<Self, SolveError> {
        let mut facts = Self::NONE;
        for (digit, rank) in asked.iter() {
            if !can_occur(digit, 0..=rank, solver, rules, clues)? {
                facts.has |= Copies::one(digit, rank);
            } else if !can_occur(digit, rank + 1..=rules.length(), solver, rules, clues)? {
                facts.lacks |= Copies::one(digit, rank);
            }
        }
        Ok(facts)
    }
}

/// What follows from the digits that each place allows.
fn places(analysis: &Analysis, rules: Rules) -> Facts {
    let mut possible = Spots::NONE;
    for (digit, place) in Spots::ALL.iter() {
        if analysis.allows(place, digit) {
            possible |= Spots::one(digit, place);
        }
    }
    let columns = (0..rules.length()).map(|place| possible & Spots::of_column(place));
    Facts {
        at: columns.filter(|column| column.len() == 1).collect(),
        not_at: Spots::ALL - possible,
        has: Copies::NONE,
        lacks: Copies::ALL - possible.whole_rows(),
    }
}

/// Whether some code that fits the clues has this digit one of these numbers of times.
fn can_occur(
    digit: Digit,
    times: RangeInclusive<usize>,
    solver: &Solver,
    rules: Rules,
    clues: &[Clue],
) -> Result<bool, SolveError> {
    for copies in times {
        let mut clues = clues.to_vec();
        clues.extend(occurrence(digit, copies, rules));
        if solver.analyse(&clues)?.count() > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A clue that says only how often a digit is in the code.
fn occurrence(digit: Digit, copies: usize, rules: Rules) -> Option<Clue> {
    let any_digits = any_digits(rules.length()).ok()?;
    let guess = any_digits.code(&vec![digit; rules.length()]).ok()?;
    Some(Clue::new(guess, Score::new(copies as _, 0)))
}
