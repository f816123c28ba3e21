//! The guess that hints give: the strongest method that fits a fixed budget of work.

use super::beam::Beam;
use super::exact::atlas::Atlas;
use super::exact::{Exact, GaveUp};
use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::{Leaders, Weighed};
use super::{SolveError, Solver, book, climb, prices};
use crate::{Clue, Code, Rules};

/// Guesses are judged on all possible secrets up to this many, and on a sample of this size beyond.
pub const SAMPLE: usize = 8192;
/// Budgets, in scorings: for weighing every guess once, and for looking further ahead.
const SCAN_BUDGET: u64 = 200_000_000;
const BEAM_BUDGET: u64 = 40_000_000;
const WIDEST: u64 = 12;
/// For the exact search, in its own units: about 30 ms, and about half a second in the games
/// whose every position should be proven.
pub const EXACT_BUDGET: u64 = 20_000_000;
const WIDE_BUDGET: u64 = 350_000_000;

/// Past this many secrets the exact search would only waste its budget.
pub fn most_provable(rules: Rules) -> u64 {
    match (Atlas::of(rules), rules.count()) {
        (Some(_), codes) => codes,
        (None, ..=6000) => 150,
        (None, ..=40_000) => 48,
        (None, _) => 24,
    }
}

/// Runs the exact search within its budget. It is told the guesses so far, unless one of them
/// breaks the rules and so has no symmetry that the codes share.
fn prove<T>(
    solver: &Solver,
    clues: &[Clue],
    search: impl FnOnce(&Exact, Option<&[Code]>) -> Result<T, GaveUp>,
) -> Result<Option<T>, SolveError> {
    let atlas = Atlas::of(solver.rules);
    let budget = if atlas.is_some_and(|atlas| atlas.is_wide) { WIDE_BUDGET } else { EXACT_BUDGET };
    let played: Option<Vec<_>> =
        clues.iter().map(|clue| solver.rules.code(clue.guess().digits()).ok()).collect();
    let found = search(&Exact::within(solver, budget, atlas), played.as_deref()).ok();
    solver.cancel.check().map(|()| found)
}

/// `secrets` are all the codes that fit the clues, and there is at least one.
pub fn optimum(
    solver: &Solver,
    clues: &[Clue],
    secrets: &[Code],
) -> Result<Option<Weighed>, SolveError> {
    prove(solver, clues, |exact, played| exact.optimum(secrets, played))
}

pub fn total_after(
    solver: &Solver,
    clues: &[Clue],
    secrets: Vec<Code>,
    guess: Code,
) -> Result<Option<u32>, SolveError> {
    prove(solver, clues, |exact, played| {
        let played = played.filter(|_| solver.rules.code(guess.digits()).is_ok());
        exact.total_after(&PackedCodes::new(secrets), guess, played, u32::MAX)
    })
}

/// Where nothing is proven. `secrets` gives, in rising order, the codes that fit the clues or
/// [`SAMPLE`] of them.
pub fn heuristic(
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
        _ if !solver.can_list() || scan > SCAN_BUDGET => climb::best_guess(solver, &secrets),
        // The work grows with about the square of the width.
        _ => match (BEAM_BUDGET / scan).isqrt().min(WIDEST) {
            0 | 1 => {
                let (probes, measure) = (Secrets::new(&secrets), Measure::Sum(&prices::GUESSES));
                let mut leaders =
                    Leaders::among_secrets(1, &PackedCodes::new(secrets), &probes, measure);
                leaders.consider(solver.every_code(), &probes, measure);
                Ok(leaders.best().guess)
            }
            width => Ok(Beam::new(solver, width as usize).best(&secrets)?.guess),
        },
    }
}

/// The one of `secrets` that splits them best.
pub fn candidate(secrets: Vec<Code>) -> Code {
    let (probes, measure) = (Secrets::new(&secrets), Measure::Sum(&prices::GUESSES));
    Leaders::among_secrets(1, &PackedCodes::new(secrets), &probes, measure).best().guess
}
