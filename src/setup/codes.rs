//! What the program asks of codes and scores, beyond what the library promises.

use bulls_and_cows::{Rules, RulesError, Score};

/// How many digits of a guess are in the secret, whether exact or misplaced.
pub fn right_digits(score: Score) -> usize {
    score.exact() + score.misplaced()
}

/// The rules that allow every string of this many digits.
pub fn any_digits(length: usize) -> Result<Rules, RulesError> {
    Rules::new(length, 0..=9, true)
}
