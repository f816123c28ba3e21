//! Facts about a secret, as clauses. Counts are words, so that a numeral is never taken for one.

use bulls_and_cows::Digit;
use itertools::Itertools;

use super::phrases::{list, number, row_number};
use super::t;
use crate::reason::{Copies, Facts, Knowledge, Spots};

/// `three digits`.
pub fn digit_count(count: i32) -> String {
    t!("count-digits", count = count, number = number(count))
}

/// `three right digits`.
pub fn right_digits(count: i32) -> String {
    t!("count-right", count = count, number = number(count))
}

/// `three exact digits`.
pub fn exact_digits(count: i32) -> String {
    t!("count-exact", count = count, number = number(count))
}

/// `three misplaced digits`.
pub fn misplaced_digits(count: i32) -> String {
    t!("count-misplaced", count = count, number = number(count))
}

/// The count that a row really has, where it would have more.
pub fn only(count: i32) -> String {
    t!("count-only", count = count, number = number(count))
}

fn times(count: u32) -> String {
    t!("count-times", count = count, number = number(count))
}

/// Lists alternatives: `1, 2 or 3`.
pub fn choice(items: impl IntoIterator<Item = impl ToString>) -> String {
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

/// Names copies of digits: `7 and two 3s`. A later copy without the first is `another 3`.
pub fn copies(copies: Copies) -> String {
    let name = |digit: Digit| {
        let count = copies.count_of(digit);
        if copies.contains(digit, 0) {
            t!("fact-copies", count = count, number = number(count), digit = digit.value())
        } else {
            t!("fact-more-copies", count = count, number = number(count), digit = digit.value())
        }
    };
    // Single copies come first, so that a count is not read as counting them too.
    list(copies.digits().sorted_by_key(|digit| copies.count_of(*digit)).map(name))
}

/// Names digits of the row `guess`. One that it repeats is told apart by its place.
pub fn in_row(spots: Spots, guess: Spots) -> String {
    let name = |(digit, place): (Digit, usize)| match guess.count_of(digit) {
        1 => digit.to_string(),
        _ => t!("fact-spot", digit = digit.value(), place = ordinal(place)),
    };
    list(by_place(spots).map(name))
}

/// Each spot as its digit and place, from left to right.
pub fn by_place(spots: Spots) -> impl Iterator<Item = (Digit, usize)> {
    spots.iter().sorted_by_key(|(_, place)| *place)
}

/// States facts, after which `after` is known. What is left then may be quicker to name than what
/// is ruled out.
pub fn leading_to(facts: Facts, after: &Knowledge) -> String {
    clauses(facts, Spots::ALL - after.not_at, after.has)
}

/// The same, with all that is said of places as one row of the digits that each has left.
pub fn in_short(facts: Facts, after: &Knowledge, length: usize) -> String {
    let mut clauses = digit_clauses(facts);
    if !(facts.at | facts.not_at).is_empty() {
        let left = |place| (Spots::of_column(place) - after.not_at).digits().join("");
        let places = (0..length).map(|place| format!("[{}]", left(place))).join(" ");
        clauses.push(t!("fact-places-left", places = places));
    }
    join(clauses)
}

/// Clauses that recall copies which were ruled out earlier.
pub fn ruled_out(lacks: Copies) -> Vec<String> {
    let facts = Facts::digits(Copies::NONE, lacks);
    let out = lacks & Copies::of_column(0);
    let mut clauses = Vec::new();
    if !out.is_empty() {
        clauses.push(t!("fact-ruled-out", count = out.len(), digits = list(out.digits())));
    }
    clauses.extend(at_most_clauses(facts));
    clauses
}

fn clauses(facts: Facts, possible: Spots, present: Copies) -> String {
    let mut clauses = digit_clauses(facts);
    for (digit, place) in by_place(facts.at) {
        clauses.push(t!("fact-at", digit = digit.value(), place = ordinal(place)));
    }
    clauses.extend(not_at_clauses(facts.not_at, possible, present));
    join(clauses)
}

fn digit_clauses(facts: Facts) -> Vec<String> {
    let mut clauses = in_clauses(facts);
    let out = facts.lacks & Copies::of_column(0);
    if !out.is_empty() {
        let digits = list(out.digits());
        // Chinese doesn't name the secret again.
        clauses.push(if clauses.is_empty() {
            t!("fact-out", count = out.len(), digits = digits)
        } else {
            t!("fact-and-out", count = out.len(), digits = digits)
        });
    }
    clauses.extend(at_most_clauses(facts));
    clauses
}

/// The digits that are in, with a clause for each number of copies.
fn in_clauses(facts: Facts) -> Vec<String> {
    let by_least = facts.has.digits().into_group_map_by(|digit| facts.copies(*digit).least);
    let mut clauses = Vec::new();
    for (least, digits) in by_least.into_iter().sorted() {
        let count = digits.len();
        clauses.push(match least {
            1 => t!("fact-in", count = count, digits = list(digits)),
            _ => t!("fact-at-least", count = count, digits = list(digits), times = times(least)),
        });
    }
    clauses
}

/// The digits that have no further copy, with a clause for each number of copies.
fn at_most_clauses(facts: Facts) -> Vec<String> {
    let by_most = facts.lacks.digits().into_group_map_by(|digit| facts.copies(*digit).most);
    let mut clauses = Vec::new();
    for (most, digits) in by_most.into_iter().filter(|(most, _)| *most > 0).sorted() {
        let count = digits.len();
        clauses.push(t!("fact-at-most", count = count, digits = list(digits), times = times(most)));
    }
    clauses
}

/// Spots that are ruled out. Where it is shorter, a clause names what a digit or a place has left.
fn not_at_clauses(not_at: Spots, possible: Spots, present: Copies) -> Vec<String> {
    let mut clauses = Vec::new();
    let mut untold = not_at;
    for place in not_at.columns() {
        let out = untold & Spots::of_column(place);
        let left = possible & Spots::of_column(place);
        if !left.is_empty() && left.len() <= out.len() && out.len() > 1 {
            let digits = choice(left.digits());
            clauses.push(t!("fact-only-digits", place = ordinal(place), digits = digits));
            untold = untold - out;
        }
    }
    for digit in untold.digits() {
        let out = untold & Spots::of_digit(digit);
        let left = possible & Spots::of_digit(digit);
        if !left.is_empty() && left.len() < out.len() {
            clauses.push(only_at(digit, left, present));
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

/// Says that a digit has only these spots `left`. Unless it is `present`, it may be out instead.
pub fn only_at(digit: Digit, left: Spots, present: Copies) -> String {
    let places = any_place(left.columns());
    if present.contains(digit, 0) {
        return t!("fact-only-at", digit = digit.value(), places = places);
    }
    t!("fact-at-or-out", count = left.len(), digit = digit.value(), places = places)
}

/// Joins clauses into one: `1 is in, and 2 is out`.
pub fn join(mut clauses: Vec<String>) -> String {
    let Some(last) = clauses.pop() else { return String::new() };
    if clauses.is_empty() {
        return last;
    }
    // After a comma, a clause that opens with a list would seem to go on from the one before.
    let has_inner_list = clauses[1..].iter().any(|clause| clause.contains(&t!("list-comma")));
    if has_inner_list {
        clauses.push(last);
        return clauses.join(&t!("clause-semicolon"));
    }
    t!("clause-and", first = clauses.join(&t!("clause-comma")), last = last)
}

/// Facts as they are, with nothing left unsaid.
pub fn plainly(facts: Facts) -> String {
    clauses(facts, Spots::NONE, Copies::NONE)
}
