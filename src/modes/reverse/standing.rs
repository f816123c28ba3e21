//! Where the computer stands with a code that the player has in mind.

use bulls_and_cows::{Cancel, Clue, Code, SolveError};

use crate::coach::Position;

/// What the computer makes of the scores so far.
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
        let solver = position.solver(cancel);
        let clues = &position.clues;
        let analysis = solver.analyse(clues)?;
        if analysis.count() == 0 {
            return Ok(Self::Clash(solver.clash(clues)?.unwrap_or_default()));
        }
        if let Some(row) = clues.iter().position(Clue::is_win) {
            return Ok(Self::Solved { code: clues[row].guess(), guesses: row + 1 });
        }
        Ok(Self::Guessing(analysis.best_guess()?))
    }
}
