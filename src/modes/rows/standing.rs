//! What the computer makes of some rows.

use bulls_and_cows::{Cancel, Clue, Code, SolveError};

use crate::coach::{MOST_LISTED, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// How many codes fit.
    pub count: u64,
    /// Those codes in rising order, if they are few.
    pub few: Vec<Code>,
    /// Whether no further condition could change the answer.
    pub is_settled: bool,
    pub next: Next,
}

/// How the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Guess(Code),
    /// No code fits these rows together, though one that repeats a digit may.
    Clash {
        rows: Vec<usize>,
        needs_repeats: bool,
    },
    Solved {
        code: Code,
        guesses: usize,
    },
    OutOfGuesses,
}

impl Standing {
    pub fn find(position: &Position, cancel: &Cancel) -> Result<Self, SolveError> {
        let solver = position.solver(cancel);
        let clues = &position.clues;
        let analysis = solver.analyse(clues)?;
        let count = analysis.count();
        let with_repeats = if count > 1 { count } else { position.count_with_repeats(cancel)? };
        let next = if count == 0 {
            let rows = solver.clash(clues)?.unwrap_or_default();
            Next::Clash { rows, needs_repeats: with_repeats > 0 }
        } else if let Some(row) = clues.iter().position(Clue::is_win) {
            Next::Solved { code: clues[row].guess(), guesses: row + 1 }
        } else if position.guesses_left == Some(0) {
            Next::OutOfGuesses
        } else {
            Next::Guess(analysis.best_guess()?)
        };
        let mut few =
            if count <= MOST_LISTED { Vec::from_iter(analysis.codes()) } else { Vec::new() };
        few.sort();
        Ok(Self { count, few, is_settled: with_repeats == 1, next })
    }
}
