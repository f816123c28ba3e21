//! The guess that hints give: the strongest method that fits a fixed budget of work.

use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::Leaders;
use super::search::{Search, Width};
use super::{SolveError, Solver, book, climb, prices};
use crate::{Clue, Code};

/// Guesses are judged on all possible secrets up to this many, and on a sample of this size beyond.
pub const SAMPLE: usize = 8192;
/// Rules with more codes than this are never listed.
const MOST_CODES: u64 = 160_000;
/// Budgets, in scorings: for weighing every guess once, and for looking further ahead.
const SCAN_BUDGET: u64 = 200_000_000;
const SEARCH_BUDGET: u64 = 40_000_000;
const WIDEST: u64 = 12;

/// `secrets` gives, in rising order, the codes that fit the clues or [`SAMPLE`] of them.
pub fn guess(
    solver: &Solver,
    clues: &[Clue],
    secrets: impl FnOnce() -> Vec<Code>,
) -> Result<Code, SolveError> {
    if let Some(guess) = book::guess(solver.rules, clues) {
        return Ok(guess);
    }
    let secrets = secrets();
    let codes = solver.rules.count();
    let scan = codes * secrets.len() as u64;
    match secrets[..] {
        [] => Err(SolveError::NoCodeFits),
        [first] | [first, _] => Ok(first),
        _ if codes > MOST_CODES || scan > SCAN_BUDGET => climb::best_guess(solver, &secrets),
        // The work grows with about the square of the width.
        _ => match (SEARCH_BUDGET / scan).isqrt().min(WIDEST) {
            0 | 1 => {
                let (probes, measure) = (Secrets::new(&secrets), Measure::Sum(&prices::GUESSES));
                let mut leaders =
                    Leaders::among_secrets(1, &PackedCodes::new(secrets), &probes, measure);
                leaders.consider(solver.every_code(), &probes, measure);
                Ok(leaders.best().guess)
            }
            width => Search::new(solver, Width::Best(width as usize)).best_guess(&secrets),
        },
    }
}

/// The one of `secrets` that splits them best.
pub fn candidate(secrets: Vec<Code>) -> Code {
    let (probes, measure) = (Secrets::new(&secrets), Measure::Sum(&prices::GUESSES));
    Leaders::among_secrets(1, &PackedCodes::new(secrets), &probes, measure).best().guess
}
