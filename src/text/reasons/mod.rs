//! The reasoner's steps in plain words, with the actual digits.

mod compare;
mod one_row;

use itertools::Itertools;

use super::phrases::{row_numbers, sentences};
use super::{facts, t};
use crate::reason::{Argument, Explanation, Facts, Sheet, Spots, Step};

/// A step as text, in which the moves of a supposition are indented.
pub fn step(step: &Step, sheet: &Sheet) -> String {
    let mut lines = lines(step, sheet);
    for line in lines.iter_mut().skip(1).take(step.inner.len()) {
        line.insert_str(0, "  ");
    }
    lines.join("\n")
}

/// A step in the parts that are shown one at a time. A supposition has one for what is supposed,
/// one for each of its moves, and one for its conclusion. Any other step is a single part.
pub fn lines(step: &Step, sheet: &Sheet) -> Vec<String> {
    match step.argument {
        Argument::Suppose(supposed, _) => supposition(step, sheet, supposed),
        _ => vec![direct(step, sheet)],
    }
}

fn direct(step: &Step, sheet: &Sheet) -> String {
    let reason = reason(step, sheet);
    if step.facts.is_empty() {
        return reason;
    }
    let mut told = vec![reason, t!("reason-so", facts = what_follows(step))];
    if step.is_impossible {
        told.push(t!("reason-too-much"));
    }
    sentences(told)
}

/// Every step, each starting on a new line.
pub fn explanation(explanation: &Explanation) -> String {
    explanation.steps.iter().map(|one| step(one, &explanation.sheet)).join("\n")
}

fn supposition(outer: &Step, sheet: &Sheet, supposed: Facts) -> Vec<String> {
    let mut lines = vec![t!("reason-suppose", facts = facts::plainly(supposed))];
    lines.extend(outer.inner.iter().map(|inner| step(inner, sheet)));
    if outer.facts.is_empty() {
        lines.push(t!("reason-too-much"));
    } else {
        lines.push(t!("reason-refuted", facts = what_follows(outer)));
    }
    lines
}

/// The facts that a step adds, as clauses.
fn what_follows(step: &Step) -> String {
    match step.before.with(step.facts) {
        Some(after) => facts::clauses(step.facts, Spots::ALL - after.not_at),
        None => facts::plainly(step.facts),
    }
}

/// Why a step holds, without what follows from it.
fn reason(step: &Step, sheet: &Sheet) -> String {
    match step.argument {
        Argument::Right(row) => one_row::right(step, sheet, row),
        Argument::Exact(row) => one_row::exact(step, sheet, row),
        Argument::Misplaced(row) => one_row::misplaced(step, sheet, row),
        Argument::Size => one_row::size(step, sheet),
        Argument::Digit(digit) => one_row::digit(step, sheet, digit),
        Argument::Place(place) => one_row::place(step, place),
        Argument::Outside(_) | Argument::Add(..) | Argument::AddThree(..) => {
            compare::add(step, sheet)
        }
        Argument::Subtract(a, b) => compare::subtract(step, sheet, [a, b]),
        Argument::CompareExacts(a, b) => compare::compare_exacts(step, sheet, [a, b]),
        Argument::CountExacts(a, b) => compare::count_exacts(step, sheet, [a, b]),
        Argument::Search(Facts::NONE, ref rows) => {
            t!("reason-search-clash", rows = row_numbers(rows))
        }
        Argument::Search(..) | Argument::Suppose(..) => {
            t!("reason-search", rows = row_numbers(&step.argument.rows()))
        }
    }
}
