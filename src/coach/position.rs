//! Rules and clues, as the coach sees them.

use bulls_and_cows::{Analysis, Board, Cancel, Clue, Code, Rules, Seed, SolveError, Solver};

use crate::reason::{Explanation, Goal, Knowledge, Reasoner};
use crate::setup::RuleChoice;

/// What the coach works from. It holds no secret, so nothing worked out from it can leak one.
/// Unlike a [`Board`] it takes any clues, even ones that clash or that no round would allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub is_hard: bool,
}

impl Position {
    pub fn new(rules: Rules, clues: Vec<Clue>) -> Self {
        Self { rules, clues, is_hard: false }
    }

    pub fn of(board: &Board) -> Self {
        Self::after(board, board.clues().len())
    }

    /// The board as it stood after this many guesses.
    pub fn after(board: &Board, guesses: usize) -> Self {
        let clues = board.clues()[..guesses].to_vec();
        Self { rules: board.rules(), clues, is_hard: board.is_hard() }
    }

    pub fn solver(&self, cancel: &Cancel) -> Solver {
        Solver::new(self.rules).with_cancel(cancel.clone())
    }

    /// Whether the rules forbid repeats, and some code would fit the clues if they did not.
    pub fn fits_with_repeats(&self, cancel: &Cancel) -> Result<bool, SolveError> {
        if self.rules.repeats() {
            return Ok(false);
        }
        let choice = RuleChoice { repeats: true, ..self.rules.into() };
        let Ok(rules) = choice.rules() else { return Ok(false) };
        let solver = Solver::new(rules).with_cancel(cancel.clone());
        Ok(solver.analyse(&self.clues)?.count() > 0)
    }

    /// The best guess that may be played: in hard mode, it must fit the clues.
    pub fn best_guess(&self, analysis: &Analysis) -> Result<Code, SolveError> {
        if self.is_hard { analysis.best_candidate() } else { analysis.best_guess() }
    }

    /// The fewest guesses that find all the codes left, where that can be proven.
    /// Hard mode has none: the search may use guesses that it forbids.
    pub fn least_total(&self, analysis: &Analysis) -> Result<Option<u64>, SolveError> {
        if self.is_hard { Ok(None) } else { analysis.least_total() }
    }

    /// All that the clues prove, step by step.
    pub fn explain(&self, cancel: &Cancel) -> Result<Explanation, SolveError> {
        Reasoner::new(self.rules, &self.clues, cancel)?
            .explain(Knowledge::of_rules(self.rules), Goal::Everything)
    }

    /// How many codes are left after each clue, given the counts for the first few.
    pub fn codes_left(&self, known: &[u64], cancel: &Cancel) -> Result<Vec<u64>, SolveError> {
        let solver = self.solver(cancel);
        let mut left = known.to_vec();
        for row in known.len()..self.clues.len() {
            let analysis = solver.analyse(&self.clues[..=row])?;
            left.push(analysis.count());
            if analysis.count() <= 1 {
                // With one code or none left, the other rows need no solver.
                let mut codes = analysis.sample(1, Seed::new(0));
                for clue in &self.clues[row + 1..] {
                    codes.retain(|code| clue.fits(code));
                    left.push(codes.len() as u64);
                }
                break;
            }
        }
        Ok(left)
    }
}
