//! The kernel's work done plainly: its oracle in tests and its baseline in benchmarks.

use super::kernel::Measure;
use crate::Code;

pub fn cost(guess: &Code, secrets: &[Code], measure: Measure) -> u32 {
    let length = guess.digits().len();
    let mut sizes = [[0; 11]; 11];
    for secret in secrets {
        let score = secret.score(guess);
        sizes[score.exact()][score.misplaced()] += 1;
    }
    let parts = sizes[..length].iter().flatten().copied();
    match measure {
        Measure::Sum(prices) => parts.map(|size| prices.of(size)).sum(),
        Measure::Largest => parts.max().unwrap_or(0),
    }
}
