//! Finds a good guess where there are too many to weigh, by improving the best few step by step.

use std::collections::HashSet;

use super::kernel::{Measure, PackedCodes, Prices, Secrets};
use super::partition::{Leaders, Weighed};
use super::{SolveError, Solver};
use crate::game::Dice;
use crate::{Code, Digit, Rules, Seed};

/// How many of the best guesses so far are improved at each step.
const LEADERS: usize = 12;
const MOST_STEPS: usize = 16;
/// How many possible secrets, and how many other codes, the climb starts from.
const STARTS: usize = 768;

/// What a climb costs for each secret, in the exact search's units of work.
pub const TYPICAL_WORK: usize = 100_000;

/// `sample` holds the possible secrets, or a uniform sample of them.
pub fn best_guess(solver: &Solver, sample: &[Code], prices: &Prices) -> Result<Code, SolveError> {
    let secrets = Secrets::new(sample);
    let measure = Measure::Sum(prices);
    let starts = sample.iter().step_by(sample.len().div_ceil(STARTS)).copied().collect();
    // At best every secret is alone in its part, less the one that the guess may hit.
    let singletons = |count: usize| prices.of(1) * count as u32;
    let mut leaders = Leaders::new(LEADERS, singletons(sample.len() - 1));
    leaders.consider(&PackedCodes::new(starts), &secrets, measure);
    leaders.settle_for(singletons(sample.len()));
    if leaders.is_settled() {
        return Ok(leaders.best().guess);
    }

    let mut dice = Dice::new(Seed::new(0));
    let mut guesses: Vec<_> = (0..STARTS).map(|_| dice.code(solver.rules)).collect();
    let mut expanded = HashSet::new();
    for _ in 0..MOST_STEPS {
        solver.cancel.check()?;
        leaders.consider(&PackedCodes::new(std::mem::take(&mut guesses)), &secrets, measure);
        for Weighed { guess, .. } in leaders.ranked() {
            if expanded.insert(*guess) {
                push_neighbours(solver.rules, guess, &mut guesses);
            }
        }
        if guesses.is_empty() || leaders.is_settled() {
            break;
        }
    }
    Ok(leaders.best().guess)
}

/// The legal codes that one new digit, or one swap, makes of `code`.
fn push_neighbours(rules: Rules, code: &Code, neighbours: &mut Vec<Code>) {
    let digits = code.digits();
    let mut push = |code: Code| {
        if rules.check_digit(0, code.digits()[0]).is_ok() {
            neighbours.push(code);
        }
    };
    for (place, &old) in digits.iter().enumerate() {
        for new in rules.digits() {
            if new != old && (rules.repeats() || !digits.contains(&new)) {
                push(with_digit(code, place, new));
            }
        }
        for (other_place, &other) in digits[..place].iter().enumerate() {
            if other != old {
                let half_swapped = with_digit(code, place, other);
                push(with_digit(&half_swapped, other_place, old));
            }
        }
    }
}

fn with_digit(code: &Code, place: usize, digit: Digit) -> Code {
    let digits = code.digits();
    Code::from_fn(digits.len(), |at| if at == place { digit } else { digits[at] })
}
