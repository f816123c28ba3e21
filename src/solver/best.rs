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
/// The most scorings that weighing every guess once may take.
const SCAN_BUDGET: u64 = 200_000_000;
/// The scorings that the beam search, which looks further ahead, is made narrow enough for.
const BEAM_BUDGET: u64 = 40_000_000;
const WIDEST_BEAM: u64 = 12;
/// The exact search's budget, in its own units of work: about 30 ms.
pub const EXACT_BUDGET: u64 = 20_000_000;
/// Its budget in the games whose every position should be proven: about half a second.
const WIDE_BUDGET: u64 = 350_000_000;

/// Past this many secrets the exact search would only waste its budget.
pub fn most_provable(rules: Rules) -> u64 {
    if Atlas::of(rules).is_some() {
        return rules.count();
    }
    match rules.count() {
        ..=6000 => 150,
        6001..=40_000 => 48,
        _ => 24,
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
    // The search gives up on cancellation too, which must not pass for a spent budget.
    solver.cancel.check()?;
    Ok(found)
}

/// The best guess and its total, if they can be proven within the budget.
/// `secrets` are all the codes that fit the clues, and there is at least one.
pub fn optimum(
    solver: &Solver,
    clues: &[Clue],
    secrets: &[Code],
) -> Result<Option<Weighed>, SolveError> {
    prove(solver, clues, |exact, played| exact.optimum(secrets, played))
}

/// The least total if `guess` is played next, if it can be proven within the budget.
pub fn total_after(
    solver: &Solver,
    clues: &[Clue],
    secrets: Vec<Code>,
    guess: Code,
) -> Result<Option<u32>, SolveError> {
    prove(solver, clues, |exact, played| {
        let is_legal = solver.rules.code(guess.digits()).is_ok();
        let played = if is_legal { played } else { None };
        exact.total_after(&PackedCodes::new(secrets), guess, played, u32::MAX)
    })
}

/// A good guess where nothing is proven. `secrets` gives, in rising order, the codes that fit the
/// clues or [`SAMPLE`] of them.
pub fn heuristic(
    solver: &Solver,
    clues: &[Clue],
    secrets: impl FnOnce() -> Vec<Code>,
) -> Result<Code, SolveError> {
    if let Some(guess) = book::guess(solver.rules, clues) {
        return Ok(guess);
    }
    let secrets = secrets();
    if secrets.len() <= 2 {
        return secrets.first().copied().ok_or(SolveError::NoCodeFits);
    }
    let scorings = solver.rules.count() * secrets.len() as u64;
    if !solver.can_list() || scorings > SCAN_BUDGET {
        return climb::best_guess(solver, &secrets);
    }
    // The work grows with about the square of the width.
    let width = (BEAM_BUDGET / scorings).isqrt().min(WIDEST_BEAM);
    if width <= 1 {
        let leaders = Leaders::among_all(1, solver, &secrets, Measure::Sum(&prices::GUESSES));
        return Ok(leaders.best().guess);
    }
    Ok(Beam::new(solver, width as usize).best(&secrets)?.guess)
}

/// The one of `secrets` that splits them best.
pub fn candidate(secrets: Vec<Code>) -> Code {
    let measure = Measure::Sum(&prices::GUESSES);
    let guesses = PackedCodes::new(secrets);
    let secrets = Secrets::new(guesses.codes());
    Leaders::among_secrets(1, &guesses, &secrets, measure).best().guess
}
