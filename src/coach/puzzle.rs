//! Crack the code: clues that leave exactly one code, with none to spare.

use bulls_and_cows::{Cancel, Clue, Code, Rules, Seed, SolveError, Solver};

use super::Position;

/// 2^64 over the golden ratio: its multiples keep the guesses of nearby seeds apart.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub answer: Code,
}

impl Puzzle {
    /// The same rules and seed give the same puzzle forever, so no step here may change.
    /// They rest only on pinned secrets and exact counts, never on the solver's choices.
    pub fn new(rules: Rules, seed: Seed, cancel: &Cancel) -> Result<Self, SolveError> {
        let solver = Solver::new(rules).with_cancel(cancel.clone());
        let is_unique = |clues: &[Clue]| solver.analyse(clues).map(|found| found.count() == 1);
        let draw = |index: u64| {
            Seed::new(seed.value().wrapping_add(index.wrapping_mul(STRIDE))).secret(rules)
        };
        let answer = draw(1);
        let guesses = (2..).map(draw).filter(|guess| *guess != answer);
        let mut supply = guesses.map(|guess| Clue::new(guess, answer.score(&guess)));

        let mut clues = Vec::new();
        while rules.count() > 1 && (clues.is_empty() || !is_unique(&clues)?) {
            clues.extend(supply.by_ref().take(rules.length()));
        }
        // A clue that is needed stays needed as others go, so one pass is enough.
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !is_unique(&clues)? {
                clues.insert(index, clue);
            }
        }
        Ok(Self { position: Position::new(rules, clues), answer })
    }
}
