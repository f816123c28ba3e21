//! How each digit of a guess counts against a code.

use bulls_and_cows::Digit;

/// How one digit of a guess counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Exact,
    Misplaced,
    Miss,
}

/// The code may have gaps. Of equal digits, the leftmost count as misplaced.
pub fn matches<Cell: Copy + Into<Option<Digit>>>(code: &[Cell], guess: &[Digit]) -> Vec<Match> {
    let mut unmatched = [0; 10];
    for (cell, guessed) in code.iter().zip(guess) {
        if let Some(hidden) = (*cell).into()
            && hidden != *guessed
        {
            unmatched[hidden.value()] += 1;
        }
    }
    let judge = |(cell, guessed): (&Cell, &Digit)| {
        if (*cell).into() == Some(*guessed) {
            Match::Exact
        } else if unmatched[guessed.value()] > 0 {
            unmatched[guessed.value()] -= 1;
            Match::Misplaced
        } else {
            Match::Miss
        }
    };
    code.iter().zip(guess).map(judge).collect()
}
