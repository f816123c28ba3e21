//! Facts about a secret, as clauses.

use bulls_and_cows::Digit;
use itertools::Itertools;

use super::phrases::{list, row_number};
use super::t;
use crate::reason::{Copies, Facts, Spots};

/// `1, 2 or 3`.
fn choice(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            t!("list-or", first = first.join(&t!("list-comma")), last = last.as_str())
        }
        _ => items.concat(),
    }
}

fn ordinal(index: usize) -> String {
    t!("ordinal", number = row_number(index))
}

/// `first or third`.
pub fn any_place(places: impl IntoIterator<Item = usize>) -> String {
    choice(places.into_iter().map(ordinal))
}

/// `first and third`.
pub fn all_places(places: impl IntoIterator<Item = usize>) -> String {
    list(places.into_iter().map(ordinal))
}

/// `3, 3 and 7`. A later copy without the earlier ones is `a second 3`.
pub fn copies(copies: Copies) -> String {
    list(copies.iter().map(|(digit, rank)| {
        match copies.row(digit).trailing_ones() as usize > rank {
            true => digit.to_string(),
            false => t!("fact-copy", ordinal = ordinal(rank), digit = digit.value()),
        }
    }))
}

/// Digits of the row `guess`. One that it repeats is told apart by its place.
pub fn in_row(spots: Spots, guess: Spots) -> String {
    let name = |(digit, place): (Digit, usize)| match guess.row(digit).count_ones() {
        1 => digit.to_string(),
        _ => t!("fact-spot", digit = digit.value(), place = ordinal(place)),
    };
    list(spots.iter().sorted_by_key(|(_, place)| *place).map(name))
}

/// `possible` are the spots that are left afterwards, which may be quicker to name than the others.
pub fn clauses(facts: Facts, possible: Spots) -> String {
    let mut clauses = digit_clauses(facts);
    let by_place = |spots: Spots| spots.iter().sorted_by_key(|(_, place)| *place);
    clauses.extend(
        by_place(facts.at)
            .map(|(digit, place)| t!("fact-at", digit = digit.value(), place = ordinal(place))),
    );

    let mut not_at = facts.not_at;
    for digit in facts.not_at.digits() {
        let [out, left] = [not_at, possible].map(|spots| spots & Spots::of_digit(digit));
        if (1..out.len()).contains(&left.len()) {
            clauses.push(t!(
                "fact-only-at",
                digit = digit.value(),
                places = any_place(left.columns())
            ));
            not_at = not_at - out;
        }
    }
    for place in not_at.columns() {
        let [out, left] = [not_at, possible].map(|spots| spots & Spots::of_column(place));
        if (1..=out.len()).contains(&left.len()) && out.len() > 1 {
            clauses.push(t!(
                "fact-only-digits",
                place = ordinal(place),
                digits = choice(left.digits())
            ));
            not_at = not_at - out;
        }
    }
    for digit in not_at.digits().sorted_by_key(|digit| not_at.row(*digit).trailing_zeros()) {
        let places = any_place((not_at & Spots::of_digit(digit)).columns());
        clauses.push(t!("fact-not-at", digit = digit.value(), places = places));
    }
    join(clauses)
}

fn digit_clauses(facts: Facts) -> Vec<String> {
    let mut clauses = Vec::new();
    for least in 1..=10 {
        let digits =
            facts.has.digits().filter(|digit| facts.copies(*digit).0 == least).collect_vec();
        let (count, digits) = (digits.len(), list(digits));
        clauses.extend((count > 0).then(|| match least {
            1 => t!("fact-in", count = count, digits = digits),
            _ => t!("fact-at-least", count = count, digits = digits, times = least),
        }));
    }
    for most in 0..10 {
        let digits =
            facts.lacks.digits().filter(|digit| facts.copies(*digit).1 == most).collect_vec();
        clauses.extend((!digits.is_empty()).then(|| match most {
            0 => t!("fact-out", count = digits.len(), digits = list(&digits)),
            _ => t!("fact-at-most", ordinal = ordinal(most as usize), digits = choice(&digits)),
        }));
    }
    clauses
}

pub fn join(clauses: Vec<String>) -> String {
    match &clauses[..] {
        [first @ .., last] if !first.is_empty() => {
            t!("clause-and", first = first.join(&t!("clause-comma")), last = last.as_str())
        }
        _ => clauses.concat(),
    }
}

/// Facts as they are, with nothing left unsaid.
pub fn plainly(facts: Facts) -> String {
    clauses(facts, Spots::NONE)
}
