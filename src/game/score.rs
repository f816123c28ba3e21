//! Scoring a guess against a secret.

use std::fmt;
use std::str::FromStr;

use super::Digit;

/// How many digits of a guess are exact and how many misplaced. Displays as `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    exact: usize,
    misplaced: usize,
}

impl Score {
    /// A score as someone reported it.
    pub const fn new(exact: usize, misplaced: usize) -> Self {
        Self { exact, misplaced }
    }

    /// Scores two sequences of any length, in linear time. `None` if the lengths differ.
    pub fn between(secret: &[Digit], guess: &[Digit]) -> Option<Self> {
        if secret.len() != guess.len() {
            return None;
        }
        Some(Self::count(secret, guess))
    }

    /// Scores as many places as both sequences have.
    pub(super) fn count(secret: &[Digit], guess: &[Digit]) -> Self {
        let mut exact = 0;
        let mut in_secret = [0; 10];
        let mut in_guess = [0; 10];
        for (hidden, guessed) in secret.iter().zip(guess) {
            if hidden == guessed {
                exact += 1;
            } else {
                in_secret[hidden.value()] += 1;
                in_guess[guessed.value()] += 1;
            }
        }
        let misplaced = in_secret.into_iter().zip(in_guess).map(|(a, b)| usize::min(a, b)).sum();
        Self { exact, misplaced }
    }

    /// Right digits in the right place: the bulls, or A.
    pub const fn exact(self) -> usize {
        self.exact
    }

    /// Right digits in another place: the cows, or B.
    pub const fn misplaced(self) -> usize {
        self.misplaced
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}A{}B", self.exact, self.misplaced))
    }
}

/// Reads what [`Display`](fmt::Display) writes, in either letter case.
impl FromStr for Score {
    type Err = ParseScoreError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let counts = text.trim().strip_suffix(['B', 'b']).ok_or(ParseScoreError)?;
        let (exact, misplaced) = counts.split_once(['A', 'a']).ok_or(ParseScoreError)?;
        Ok(Self::new(parse_count(exact)?, parse_count(misplaced)?))
    }
}

fn parse_count(text: &str) -> Result<usize, ParseScoreError> {
    // The standard parser takes a plus sign, which no score has.
    if text.contains('+') {
        return Err(ParseScoreError);
    }
    text.trim().parse().map_err(|_| ParseScoreError)
}

/// The text is not of the form `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseScoreError;

impl fmt::Display for ParseScoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a score is written as 1A2B")
    }
}

impl std::error::Error for ParseScoreError {}
