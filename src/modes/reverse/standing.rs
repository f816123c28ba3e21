//! Where the computer stands with a code that the player has in mind.

use bulls_and_cows::{Cancel, Clue, Code, SolveError};

use crate::coach::Position;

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

impl Standing {
    pub fn find(position: &Position, cancel: &Cancel) -> Result<Self, SolveError> {
        let (solver, clues) = (position.solver(cancel), &position.clues);
        let analysis = solver.analyse(clues)?;
        Ok(match clues.iter().position(Clue::is_win) {
            _ if analysis.count() == 0 => Self::Clash(solver.clash(clues)?.unwrap_or_default()),
            Some(row) => Self::Solved { code: clues[row].guess(), guesses: row + 1 },
            None => Self::Guessing(analysis.best_guess()?),
        })
    }
}
