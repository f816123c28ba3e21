//! The reasoner's steps in plain words, with the actual digits.

mod compare;
mod one_row;

use super::phrases::{row_numbers, sentences};
use super::{facts, t};
use crate::reason::{Argument, Explanation, Facts, Sheet, Spots, Step};

/// A step as lines, of which those inside a supposition are indented.
pub fn step(step: &Step, sheet: &Sheet) -> String {
    let after = step.before.with(step.facts);
    let so =
        facts::clauses(step.facts, after.map_or(Spots::NONE, |after| Spots::ALL - after.not_at));
    if let Argument::Suppose(supposed, _) = step.argument {
        let inner = step.inner.iter().flat_map(|inner| {
            Vec::from_iter(self::step(inner, sheet).lines().map(|line| format!("  {line}")))
        });
        let opening = t!("reason-suppose", facts = facts::plainly(supposed));
        let closing = (!step.facts.is_empty()).then(|| t!("reason-refuted", facts = so));
        return Vec::from_iter([opening].into_iter().chain(inner).chain(closing)).join("\n");
    }
    let reason = reason(step, sheet);
    if step.facts.is_empty() {
        return reason;
    }
    let clash = step.is_impossible.then(|| t!("reason-too-much"));
    sentences([reason, t!("reason-so", facts = so)].into_iter().chain(clash))
}

pub fn explanation(explanation: &Explanation) -> String {
    Vec::from_iter(explanation.steps.iter().map(|one| step(one, &explanation.sheet))).join("\n")
}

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
