//! Why a code can't be the secret.

use bulls_and_cows::{Clue, Code, Score};

/// A clue that a code does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub row: usize,
    pub clue: Clue,
    /// What the clue's guess scores against the code.
    pub would_score: Score,
}

/// Each clue that the code does not fit, from the top.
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
