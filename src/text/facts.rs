//! Facts about a secret, as clauses.

use bulls_and_cows::Digit;
use itertools::Itertools;

use super::phrases::{list, row_number};
use super::t;
use crate::reason::{Copies, Facts, Spots};

/// Lists alternatives: `1, 2 or 3`.
fn choice(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    let Some(last) = items.pop() else { return String::new() };
    if items.is_empty() {
        return last;
    }
    t!("list-or", first = items.join(&t!("list-comma")), last = last)
}

fn ordinal(index: usize) -> String {
    t!("ordinal", number = row_number(index))
}

/// Names places as alternatives: `first or third`.
pub fn any_place(places: impl IntoIterator<Item = usize>) -> String {
    choice(places.into_iter().map(ordinal))
}

/// Names places together: `first and third`.
pub fn all_places(places: impl IntoIterator<Item = usize>) -> String {
    list(places.into_iter().map(ordinal))
}

/// Names copies of digits: `3, 3 and 7`. A later copy without the earlier ones is `a second 3`.
pub fn copies(copies: Copies) -> String {
    let name = |(digit, rank): (Digit, usize)| {
        let has_earlier_copies = copies.row(digit).trailing_ones() as usize > rank;
        if has_earlier_copies {
            digit.to_string()
        } else {
            t!("fact-copy", ordinal = ordinal(rank), digit = digit.value())
        }
    };
    list(copies.iter().map(name))
}

/// Names digits of the row `guess`. One that it repeats is told apart by its place.
pub fn in_row(spots: Spots, guess: Spots) -> String {
    let name = |(digit, place): (Digit, usize)| match guess.count_of(digit) {
        1 => digit.to_string(),
        _ => t!("fact-spot", digit = digit.value(), place = ordinal(place)),
    };
    list(by_place(spots).map(name))
}

fn by_place(spots: Spots) -> impl Iterator<Item = (Digit, usize)> {
    spots.iter().sorted_by_key(|(_, place)| *place)
}

/// States facts. `possible` are the spots that are left afterwards, which may be quicker to name
/// than those that are ruled out.
pub fn clauses(facts: Facts, possible: Spots) -> String {
    let mut clauses = in_clauses(facts);
    clauses.extend(out_clauses(facts));
    for (digit, place) in by_place(facts.at) {
        clauses.push(t!("fact-at", digit = digit.value(), place = ordinal(place)));
    }
    clauses.extend(not_at_clauses(facts.not_at, possible));
    join(clauses)
}

/// The digits that are in, with a clause for each number of copies.
fn in_clauses(facts: Facts) -> Vec<String> {
    let by_least = facts.has.digits().into_group_map_by(|digit| facts.copies(*digit).least);
    let mut clauses = Vec::new();
    for (least, digits) in by_least.into_iter().sorted() {
        let count = digits.len();
        clauses.push(match least {
            1 => t!("fact-in", count = count, digits = list(digits)),
            _ => t!("fact-at-least", count = count, digits = list(digits), times = least),
        });
    }
    clauses
}

/// The digits that are out or have no further copy, with a clause for each number of copies.
fn out_clauses(facts: Facts) -> Vec<String> {
    let by_most = facts.lacks.digits().into_group_map_by(|digit| facts.copies(*digit).most);
    let mut clauses = Vec::new();
    for (most, digits) in by_most.into_iter().sorted() {
        clauses.push(match most {
            0 => t!("fact-out", count = digits.len(), digits = list(&digits)),
            _ => t!("fact-at-most", ordinal = ordinal(most as usize), digits = choice(&digits)),
        });
    }
    clauses
}

/// Spots that are ruled out. Where it is shorter, a clause names what a digit or a place has left.
fn not_at_clauses(not_at: Spots, possible: Spots) -> Vec<String> {
    let mut clauses = Vec::new();
    let mut untold = not_at;
    for digit in not_at.digits() {
        let out = untold & Spots::of_digit(digit);
        let left = possible & Spots::of_digit(digit);
        if !left.is_empty() && left.len() < out.len() {
            let places = any_place(left.columns());
            clauses.push(t!("fact-only-at", digit = digit.value(), places = places));
            untold = untold - out;
        }
    }
    for place in untold.columns() {
        let out = untold & Spots::of_column(place);
        let left = possible & Spots::of_column(place);
        if !left.is_empty() && left.len() <= out.len() && out.len() > 1 {
            let digits = choice(left.digits());
            clauses.push(t!("fact-only-digits", place = ordinal(place), digits = digits));
            untold = untold - out;
        }
    }
    let places_of = |digit: Digit| (untold & Spots::of_digit(digit)).columns();
    for digit in untold.digits().sorted_by_key(|digit| places_of(*digit).next()) {
        let places = any_place(places_of(digit));
        clauses.push(t!("fact-not-at", digit = digit.value(), places = places));
    }
    clauses
}

/// Joins clauses into one: `1 is in, and 2 is out`.
pub fn join(mut clauses: Vec<String>) -> String {
    let Some(last) = clauses.pop() else { return String::new() };
    if clauses.is_empty() {
        return last;
    }
    t!("clause-and", first = clauses.join(&t!("clause-comma")), last = last)
}

/// Facts as they are, with nothing left unsaid.
pub fn plainly(facts: Facts) -> String {
    clauses(facts, Spots::NONE)
}
