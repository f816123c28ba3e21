//! What counting the codes proves. It tells the reasoner where to look, never why.

use bulls_and_cows::{Analysis, Clue, Digit, Rules, Score, Seed, SolveError, Solver};

use super::{Copies, Facts, Spots};
use crate::codes::any_digits;

/// Up to this many codes are all looked at. Beyond, numbers of copies go unproven.
const MOST_LISTED: u64 = 4096;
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
        let codes =
            analysis.sample(if is_listed { MOST_LISTED as usize } else { SAMPLE }, Seed::new(0));
        let Some(common) = codes.into_iter().map(Self::of_code).reduce(|a, b| a & b) else {
            return Ok(None);
        };
        if is_listed {
            return Ok(Some(common));
        }
        let mut facts = places(&analysis, rules);
        drop(analysis);
        let needs_all =
            !rules.repeats() && (Spots::ALL - facts.not_at).digits().count() == rules.length();
        for digit in common.has.digits() {
            let is_in = needs_all || facts.at.row(digit) != 0 || {
                let without = Vec::from_iter(clues.iter().copied().chain(absence(digit, rules)));
                solver.analyse(&without)?.count() == 0
            };
            facts.has |= Copies::in_row(digit, is_in.into());
        }
        Ok(Some(facts))
    }
}

fn places(analysis: &Analysis, rules: Rules) -> Facts {
    let possible = Spots::ALL.iter().filter(|(digit, place)| analysis.allows(*place, *digit));
    let possible: Spots = possible.map(|(digit, place)| Spots::one(digit, place)).collect();
    let columns = (0..rules.length()).map(|place| possible & Spots::of_column(place));
    Facts {
        at: columns.filter(|column| column.len() == 1).collect(),
        not_at: Spots::ALL - possible,
        has: Copies::NONE,
        lacks: Copies::ALL - possible.whole_rows(),
    }
}

/// A clue that says only that a digit is out.
fn absence(digit: Digit, rules: Rules) -> Option<Clue> {
    let any_digits = any_digits(rules.length()).ok()?;
    Some(Clue::new(any_digits.code(&vec![digit; rules.length()]).ok()?, Score::new(0, 0)))
}
