//! Rules and clues, as the coach sees them.

use std::num::NonZeroU16;

use bulls_and_cows::{Board, Cancel, Clue, Code, Limit, Rules, Seed, SolveError, Solver};

use crate::reason::{Explanation, Goal, Knowledge, Reasoner};
use crate::setup::RuleChoice;

/// What the coach works from. It holds no secret, so nothing worked out from it can leak one.
/// Unlike a [`Board`] it takes any clues, even ones that clash or that no round would allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// This counts the guess that is about to be made. `None` is no limit.
    pub guesses_left: Option<usize>,
    pub is_hard: bool,
}

impl Position {
    pub fn new(rules: Rules, clues: Vec<Clue>) -> Self {
        Self { rules, clues, guesses_left: None, is_hard: false }
    }

    /// The same clues as guesses made in a game with this limit, and in or out of hard mode.
    pub fn under(self, limit: Limit, is_hard: bool) -> Self {
        let allowed = limit.guesses(self.rules.length());
        let guesses_left = allowed.map(|allowed| allowed.saturating_sub(self.clues.len()));
        Self { guesses_left, is_hard, ..self }
    }

    pub fn of(board: &Board) -> Self {
        Self::after(board, board.clues().len())
    }

    /// The board as it stood after this many guesses.
    pub fn after(board: &Board, guesses: usize) -> Self {
        let clues = board.clues()[..guesses].to_vec();
        Self::new(board.rules(), clues).under(board.limit(), board.is_hard())
    }

    /// The position after this many more guesses that told nothing.
    pub fn later_by(self, guesses: usize) -> Self {
        Self { guesses_left: self.guesses_left.map(|left| left.saturating_sub(guesses)), ..self }
    }

    /// Whether this code could be the secret.
    pub fn fits(&self, code: Code) -> bool {
        code.fits(&self.clues)
    }

    /// A solver that plays under the position's terms.
    pub fn solver(&self, cancel: &Cancel) -> Solver {
        let solver = Solver::new(self.rules).with_cancel(cancel.clone());
        solver.with_limit(self.limit()).with_hard_mode(self.is_hard)
    }

    /// The limit that leaves the guesses which are left. One too high to hold can't bind.
    fn limit(&self) -> Limit {
        let Some(left) = self.guesses_left else { return Limit::Unlimited };
        let allowed = u16::try_from(self.clues.len() + left).ok().and_then(NonZeroU16::new);
        allowed.map_or(Limit::Unlimited, Limit::Guesses)
    }

    /// How many codes would fit the clues if digits could repeat.
    pub fn count_with_repeats(&self, cancel: &Cancel) -> Result<u64, SolveError> {
        let choice = RuleChoice { repeats: true, ..self.rules.into() };
        let solver = Solver::new(choice.rules().unwrap_or(self.rules)).with_cancel(cancel.clone());
        Ok(solver.analyse(&self.clues)?.count())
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
