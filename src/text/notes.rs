//! The notes as a list: first the digits, and then each place in turn.

use bulls_and_cows::{Digit, Rules};
use itertools::Itertools;

use super::phrases::row_number;
use super::t;
use crate::coach::{Marks, Notes};
use crate::reason::{Facts, Knowledge, Spots};

/// The notes in lines, without what the rules say already. A trial follows the ink.
pub fn listing(notes: &Notes, rules: Rules) -> String {
    let ink = section(notes.ink(), rules, t!("plain-notes"));
    let ink = ink.unwrap_or_else(|| t!("plain-no-notes"));
    let Some(trial) = notes.trial() else { return ink };
    let pencil = section(trial, rules, t!("plain-pencil"));
    format!("{ink}\n{}", pencil.unwrap_or_else(|| t!("plain-pencil-begun")))
}

fn section(marks: &Marks, rules: Rules, heading: String) -> Option<String> {
    let claims = Knowledge::of_rules(rules).news(marks.claims(rules));
    if claims.is_empty() {
        return None;
    }
    let mut lines = in_lines(claims);
    lines.extend(out_lines(claims));
    lines.extend((0..rules.length()).filter_map(|place| place_line(claims, place)));
    Some(format!("{heading}\n  {}", lines.join("\n  ")))
}

/// A line for each least number of copies.
fn in_lines(claims: Facts) -> Vec<String> {
    let by_least = claims.has.digits().into_group_map_by(|digit| claims.copies(*digit).least);
    let mut lines = Vec::new();
    for (least, digits) in by_least.into_iter().sorted() {
        lines.push(t!("plain-notes-in", times = least, digits = spaced(digits)));
    }
    lines
}

/// A line for each greatest number of copies, ending with the digits that have none.
fn out_lines(claims: Facts) -> Vec<String> {
    let by_most = claims.lacks.digits().into_group_map_by(|digit| claims.copies(*digit).most);
    let mut lines = Vec::new();
    for (most, digits) in by_most.into_iter().sorted().rev() {
        lines.push(t!("plain-notes-out", times = most, digits = spaced(digits)));
    }
    lines
}

fn place_line(claims: Facts, place: usize) -> Option<String> {
    let column = Spots::of_column(place);
    let place = row_number(place);
    let sure = claims.at & column;
    if !sure.is_empty() {
        return Some(t!("plain-notes-at", place = place, digit = spaced(sure.digits())));
    }
    let ruled_out = claims.not_at & column;
    if ruled_out.is_empty() {
        return None;
    }
    Some(t!("plain-notes-not-at", place = place, digits = spaced(ruled_out.digits())))
}

fn spaced(digits: impl IntoIterator<Item = Digit>) -> String {
    digits.into_iter().join(" ")
}
