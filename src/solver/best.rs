//! The guess that hints give: the strongest method that fits a fixed budget of work.

use super::beam::Beam;
use super::exact::atlas::Atlas;
use super::exact::{Exact, GaveUp};
use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::Leaders;
use super::terms::{Terms, Total, Totalled};
use super::{MOST_LISTED, SolveError, Solver, book, hill_climb, openings, prices};
use crate::{Clue, Code, Rules};

/// Guesses are judged on all possible secrets up to this many, and on a sample of this size beyond.
pub const SAMPLE: usize = 8192;
/// One in so many of a sample is weighed as a guess that fits.
const SAMPLE_STRIDE: usize = 4;
/// The most scorings that weighing every guess once may take.
const SCAN_BUDGET: u64 = 200_000_000;
/// The scorings that the beam search, which looks further ahead, is made narrow enough for.
const BEAM_BUDGET: u64 = 40_000_000;
const WIDEST_BEAM: u64 = 12;
/// The exact search's budget, in its own units of work: about 30 ms.
pub const EXACT_BUDGET: u64 = 20_000_000;
/// Its budget in a game that it always solves, after a guess that breaks the rules: about half a
/// second. Such a guess may leave thousands of codes that no atlas has.
const WIDE_BUDGET: u64 = 350_000_000;

/// Past this many secrets the exact search would only waste its budget.
pub fn most_provable(rules: Rules, terms: Terms) -> u64 {
    if Atlas::of(rules).is_some() || is_always_solved(rules, terms) {
        return rules.count();
    }
    // One look at every guess settles the last two.
    if terms.is_within(2) {
        return SAMPLE as u64;
    }
    if terms.is_hard {
        return 300;
    }
    match rules.count() {
        ..=6000 => 150,
        6001..=40_000 => 48,
        _ => 24,
    }
}

/// Whether the exact search is quick in every position, and so needs no budget.
fn is_always_solved(rules: Rules, terms: Terms) -> bool {
    let is_narrowed = terms.is_hard || terms.is_within(5);
    Atlas::of(rules).is_some_and(|atlas| atlas.is_wide) || (rules.length() == 3 && is_narrowed)
}

/// The work that the exact search may spend after these clues. `None` is as much as it needs.
fn budget(solver: &Solver, clues: &[Clue]) -> Option<u64> {
    if !is_always_solved(solver.rules, solver.terms_after(clues.len())) {
        return Some(EXACT_BUDGET);
    }
    if played(solver, clues).is_none() { Some(WIDE_BUDGET) } else { None }
}

/// The guesses so far, unless one of them breaks the rules and so has no symmetry that the codes share.
fn played(solver: &Solver, clues: &[Clue]) -> Option<Vec<Code>> {
    clues.iter().map(|clue| solver.rules.code(clue.guess().digits()).ok()).collect()
}

/// Runs the exact search, which is told the guesses so far.
fn prove<T>(
    solver: &Solver,
    clues: &[Clue],
    budget: Option<u64>,
    search: impl FnOnce(&Exact, Option<&[Code]>) -> Result<T, GaveUp>,
) -> Result<Option<T>, SolveError> {
    let atlas = Atlas::of(solver.rules);
    let played = played(solver, clues);
    let exact = match budget {
        Some(work) => Exact::within(solver, work, atlas),
        None => Exact::unlimited(solver, atlas),
    };
    let found = search(&exact, played.as_deref()).ok();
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
) -> Result<Option<Totalled>, SolveError> {
    let terms = solver.terms_after(clues.len());
    prove(solver, clues, budget(solver, clues), |exact, played| {
        exact.optimum(secrets, terms, played)
    })
}

/// The best of the `secrets` to guess, if it can be proven within the budget.
pub fn best_secret(
    solver: &Solver,
    clues: &[Clue],
    secrets: &[Code],
) -> Result<Option<Code>, SolveError> {
    let terms = solver.terms_after(clues.len());
    // No atlas has these answers, so even a game that is always solved needs a budget.
    prove(solver, clues, Some(2 * EXACT_BUDGET), |exact, played| {
        exact.best_secret(secrets, terms, played)
    })
}

/// The least total if `guess` is played next, if it can be proven within the budget.
pub fn total_after(
    solver: &Solver,
    clues: &[Clue],
    secrets: Vec<Code>,
    guess: Code,
) -> Result<Option<Total>, SolveError> {
    let terms = solver.terms_after(clues.len());
    prove(solver, clues, budget(solver, clues), |exact, played| {
        let is_legal = solver.rules.code(guess.digits()).is_ok();
        let played = if is_legal { played } else { None };
        exact.total_after(&PackedCodes::new(secrets), terms, guess, played, Total::UNBOUNDED)
    })
}

/// The guess of a book, or the opening. Neither knows of a limit.
pub fn prepared(solver: &Solver, clues: &[Clue], count: u64) -> Option<Code> {
    if solver.terms_after(clues.len()).is_tight(count) {
        return None;
    }
    let from_book = book::guess(solver.rules, clues);
    if from_book.is_none() && clues.is_empty() {
        return openings::guess(solver.rules);
    }
    from_book
}

/// A good guess where nothing is proven, for clues that `count` codes fit. `secrets` gives those
/// in rising order, or [`SAMPLE`] of them.
pub fn heuristic(
    solver: &Solver,
    clues: &[Clue],
    count: u64,
    secrets: impl FnOnce() -> Vec<Code>,
) -> Result<Code, SolveError> {
    let terms = solver.terms_after(clues.len());
    if let Some(guess) = prepared(solver, clues, count)
        && solver.allows(guess, clues)
    {
        return Ok(guess);
    }
    let secrets = secrets();
    if terms.needs_no_search(secrets.len()) {
        return secrets.first().copied().ok_or(SolveError::NoCodeFits);
    }
    let prices = prices::estimate(solver.rules.length(), terms, count);
    let guesses = if terms.is_hard { secrets.len() as u64 } else { solver.rules.count() };
    let scorings = guesses * secrets.len() as u64;
    if guesses > MOST_LISTED || scorings > SCAN_BUDGET {
        return hill_climb::best_guess(solver, &secrets, prices);
    }
    // The work grows with about the square of the width.
    let width = (BEAM_BUDGET / scorings).isqrt().min(WIDEST_BEAM);
    if width <= 1 {
        let leaders = Leaders::among_playable(solver, &secrets, terms, Measure::Sum(prices));
        return Ok(leaders.best().guess);
    }
    Ok(Beam::new(solver, width as usize).best(&secrets, terms)?.guess)
}

/// The one of `secrets` that splits them best. They are `count` codes, or a sample of those.
pub fn candidate(solver: &Solver, terms: Terms, count: u64, secrets: &[Code]) -> Code {
    let measure = Measure::Sum(prices::estimate(solver.rules.length(), terms, count));
    // A sample can't tell the best few apart, so a part of it does as the guesses.
    let stride = if count > SAMPLE as u64 { SAMPLE_STRIDE } else { 1 };
    let guesses = PackedCodes::new(secrets.iter().copied().step_by(stride).collect());
    let mut leaders = Leaders::new(1, 0);
    leaders.consider(&guesses, &Secrets::new(secrets), measure);
    leaders.best().guess
}
