//! The reasoner's steps in plain words, with the actual digits.
//!
//! `one_row`, `sums` and `compare` give the reasons. This file adds what follows from them, and
//! takes a shorter form where a step would pass the limits of `layout`.

mod compare;
mod layout;
mod one_row;
mod sums;

use self::layout::LineBudget;
use super::facts;
use super::phrases::{list, number, row_number, row_numbers, sentences};
use super::t;
use crate::reason::{Argument, Copies, Facts, Knowledge, Sheet, Spots, Step};

/// More of a row's digits than this are not ruled out of their places one by one.
const MOST_RULED_OUT_BY_NAME: i32 = 4;

/// A step that is no supposition.
pub fn step(step: &Step, sheet: &Sheet) -> String {
    layout::spaced(&direct(step, sheet, LineBudget::Step))
}

pub fn supposition(supposed: Facts) -> String {
    layout::spaced(&t!("reason-suppose", facts = facts::plainly(supposed)))
}

/// A step within a supposition.
pub fn consequence(step: &Step, sheet: &Sheet) -> String {
    layout::spaced(&direct(step, sheet, LineBudget::Move))
}

/// The end of a supposition, which has shown these facts.
pub fn refutation(supposed: Facts, shown: Facts) -> String {
    if shown.is_empty() {
        return layout::spaced(&t!("clash-already-shown", facts = facts::plainly(supposed)));
    }
    layout::spaced(&t!("reason-refuted", facts = facts::plainly(shown)))
}

/// A reason and what follows from it, in the fullest form that there is room for.
fn direct(step: &Step, sheet: &Sheet, room: LineBudget) -> String {
    let reason = reason(step, sheet);
    let in_full = outcome(step, sheet, room, what_follows(step, sheet));
    if let Some(text) = room.fit(&reason, &in_full) {
        return text;
    }
    let in_short = outcome(step, sheet, room, what_follows_in_short(step, sheet));
    if let Some(text) = room.fit(&reason, &in_short) {
        return text;
    }
    let pointer = pointer(step, sheet);
    let text = room.fit(&pointer, &in_full).or_else(|| room.fit(&pointer, &in_short));
    text.unwrap_or_else(|| sentences([pointer, in_short]))
}

/// The sentences that follow a step's reason, given its facts as clauses.
fn outcome(step: &Step, sheet: &Sheet, room: LineBudget, clauses: String) -> String {
    if step.facts.is_empty() {
        return String::new();
    }
    if step.is_impossible {
        return facts_that_clash(step, sheet, clauses);
    }
    if matches!(step.argument, Argument::Search(..)) {
        return t!("reason-search-shows", facts = clauses);
    }
    // Chinese has a different word for each of these.
    if room == LineBudget::Move {
        t!("reason-then", facts = clauses)
    } else if step.argument.rows().len() > 1 {
        t!("reason-thus", facts = clauses)
    } else {
        t!("reason-so", facts = clauses)
    }
}

/// Tells why the facts of a step can't all hold.
fn facts_that_clash(step: &Step, sheet: &Sheet, clauses: String) -> String {
    let at = step.before.at | step.facts.at;
    for place in 0..sheet.rules.length() {
        let rivals = at & Spots::of_column(place);
        if rivals.len() > 1 {
            let place = facts::any_place([place]);
            return t!("clash-one-place", digits = list(rivals.digits()), place = place);
        }
    }
    for digit in at.digits() {
        let most = step.before.copies(digit).most;
        if at.count_of(digit) > most {
            let places = facts::all_places((at & Spots::of_digit(digit)).columns());
            let digit = digit.value();
            return t!("clash-many-places", digit = digit, places = places, most = number(most));
        }
    }
    t!("clash-facts", facts = clauses)
}

/// The facts that a step adds, as clauses.
fn what_follows(step: &Step, sheet: &Sheet) -> String {
    if let Argument::Exact(row) = step.argument
        && step.facts.not_at.len() > MOST_RULED_OUT_BY_NAME
    {
        let digits = facts::in_row(step.facts.not_at, sheet.rows[row].spots);
        return t!("fact-not-as-in-row", digits = digits, row = row_number(row));
    }
    if let Argument::Misplaced(row) = step.argument
        && let Some(clauses) = one_row::in_place_or_out(step, sheet, row)
    {
        return clauses;
    }
    match step.before.with(step.facts) {
        Some(after) if rules_out_every_repeat(step, &after) => t!("fact-no-repeats"),
        Some(after) => facts::leading_to(step.facts, &after),
        None => facts::plainly(step.facts),
    }
}

/// Whether all that a step adds is that no digit is in twice.
fn rules_out_every_repeat(step: &Step, after: &Knowledge) -> bool {
    let second_copies = Copies::of_column(1);
    let adds_only_limits = step.facts.without_limits().is_empty() && step.facts.len() > 1;
    adds_only_limits && (second_copies - after.lacks).is_empty()
}

fn what_follows_in_short(step: &Step, sheet: &Sheet) -> String {
    match step.before.with(step.facts) {
        Some(after) => facts::in_short(step.facts, &after, sheet.rules.length()),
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
        Argument::Outside(_) | Argument::Add(..) | Argument::AddThree(..) => sums::add(step, sheet),
        Argument::Subtract(a, b) => compare::subtract(step, sheet, [a, b]),
        Argument::CompareExacts(a, b) => compare::compare_exacts(step, sheet, [a, b]),
        Argument::CountExacts(a, b) => sums::count_exacts(step, sheet, [a, b]),
        Argument::Search(Facts::NONE, ref rows) => {
            t!("reason-search-clash", rows = row_numbers(rows))
        }
        Argument::Search(..) | Argument::Suppose(..) => t!("reason-search"),
    }
}

/// Stands in for a reason whose lists are too long to read, and says what to count.
fn pointer(step: &Step, sheet: &Sheet) -> String {
    let indices = step.argument.rows();
    let count = indices.len();
    let rows = row_numbers(&indices);
    let length = number(sheet.rules.length());
    if matches!(step.argument, Argument::Search(..)) {
        return t!("reason-search-short");
    }
    if indices.is_empty() {
        return t!("pointer-room", length = length);
    }
    if step.facts.is_empty() {
        return t!("pointer-clash", count = count, rows = rows);
    }
    match step.argument {
        Argument::Outside(_) | Argument::Add(..) | Argument::AddThree(..) => {
            t!("pointer-sum", count = count, rows = rows, length = length)
        }
        Argument::Right(_) | Argument::Subtract(..) => {
            t!("pointer-right", count = count, rows = rows)
        }
        Argument::CountExacts(..) => t!("pointer-places", rows = rows),
        Argument::Misplaced(_) => t!("pointer-misplaced", rows = rows),
        _ => t!("pointer-exact", count = count, rows = rows),
    }
}
