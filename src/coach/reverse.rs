//! The computer guesses a code that the player has in mind.

use bulls_and_cows::{Cancel, Clue, Code, Rules, Score, SolveError};

use super::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reverse {
    pub position: Position,
    /// The codes left after each answer.
    pub left: Vec<u64>,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Guessing(Code),
    /// No code fits these rows together.
    Clash(Vec<usize>),
    Solved {
        code: Code,
        guesses: usize,
    },
}

impl Reverse {
    pub fn new(rules: Rules, cancel: &Cancel) -> Result<Self, SolveError> {
        Self::at(Position::new(rules, Vec::new()), &[], cancel)
    }

    /// The guess of a row. The row after the last holds the one that awaits its answer.
    pub fn guess(&self, row: usize) -> Option<Code> {
        let clues = &self.position.clues;
        match self.standing {
            Standing::Guessing(guess) if row == clues.len() => Some(guess),
            _ => clues.get(row).map(Clue::guess),
        }
    }

    /// The game once a row has this answer, new or corrected. `None` if no code at all gives it.
    pub fn answered(
        &self,
        row: usize,
        score: Score,
        cancel: &Cancel,
    ) -> Result<Option<Self>, SolveError> {
        let Some(clue) = self.guess(row).map(|guess| Clue::new(guess, score)) else {
            return Ok(None);
        };
        if self.position.solver(cancel).analyse(&[clue])?.count() == 0 {
            return Ok(None);
        }
        let mut position = self.position.clone();
        match position.clues.get_mut(row) {
            Some(old) => *old = clue,
            None => position.clues.push(clue),
        }
        Self::at(position, &self.left[..row], cancel).map(Some)
    }

    fn at(position: Position, counted: &[u64], cancel: &Cancel) -> Result<Self, SolveError> {
        let (solver, clues) = (position.solver(cancel), &position.clues);
        let left = position.codes_left(counted, cancel)?;
        let standing = match clues.iter().position(Clue::is_win) {
            _ if left.last() == Some(&0) => {
                Standing::Clash(solver.clash(clues)?.unwrap_or_default())
            }
            Some(row) => Standing::Solved { code: clues[row].guess(), guesses: row + 1 },
            None => Standing::Guessing(solver.analyse(clues)?.best_guess()?),
        };
        Ok(Self { position, left, standing })
    }
}
