//! The coach: what the solver knows, turned into hints, reviews and other ways to play.
//! Any of it may take a while, so all of it can be cancelled.

mod advice;
mod candidates;
mod hint;
mod notes;
#[cfg(test)]
pub mod tests;

use bulls_and_cows::{Analysis, Board, Cancel, Clue, Code, Rules, Score, Seed, SolveError, Solver};

pub use advice::{Advice, Cost, Probe};
pub use candidates::{Candidates, Outlook};
pub use hint::{Ask, Hint};
pub use notes::{Amount, Mark, NoteEdit, Notes, Presence, Spot};

use crate::reason::{Explanation, Goal, Knowledge, Reasoner};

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

    pub fn best_guess(&self, analysis: &Analysis) -> Result<Code, SolveError> {
        if self.is_hard { analysis.best_candidate() } else { analysis.best_guess() }
    }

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
        let (solver, mut left) = (self.solver(cancel), known.to_vec());
        while left.len() < self.clues.len() {
            let analysis = solver.analyse(&self.clues[..=left.len()])?;
            left.push(analysis.count());
            if analysis.count() <= 1 {
                let mut last = analysis.sample(1, Seed::new(0));
                for clue in &self.clues[left.len()..] {
                    last.retain(|code| clue.fits(code));
                    left.push(last.len() as u64);
                }
            }
        }
        Ok(left)
    }
}

/// A clue that a code does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub row: usize,
    pub clue: Clue,
    /// What the clue's guess scores against the code.
    pub would_score: Score,
}

pub fn contradictions(clues: &[Clue], code: Code) -> impl Iterator<Item = Contradiction> {
    let broken = clues.iter().enumerate().filter(move |(_, clue)| !clue.fits(&code));
    broken.map(move |(row, &clue)| Contradiction {
        row,
        clue,
        would_score: code.score(&clue.guess()),
    })
}

pub fn first_contradiction(clues: &[Clue], code: Code) -> Option<Contradiction> {
    contradictions(clues, code).next()
}
