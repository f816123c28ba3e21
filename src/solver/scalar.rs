//! The kernel's work done plainly: its oracle in tests and its baseline in benchmarks.

use super::kernel::Measure;
use crate::Code;

/// What the parts that `guess` splits `secrets` into cost.
pub fn cost(guess: &Code, secrets: &[Code], measure: Measure) -> u32 {
    let length = guess.digits().len();
    let mut sizes = [[0; 11]; 11];
    for secret in secrets {
        let score = secret.score(guess);
        sizes[score.exact()][score.misplaced()] += 1;
    }
    // The row for a win is left out, since the secret that a guess hits is in no part.
    let parts = sizes[..length].iter().flatten().copied();
    match measure {
        Measure::Sum(prices) => parts.map(|size| prices.of(size)).sum(),
        Measure::Largest => parts.max().unwrap_or(0),
    }
}
