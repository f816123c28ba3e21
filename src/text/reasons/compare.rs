//! Reasons that set rows against each other.

use itertools::Itertools;

use super::one_row::{exact_digits, right_digits};
use crate::reason::{Copies, Count, Sheet, Spots, Step};
use crate::text::phrases::{row_number, row_numbers, sentences};
use crate::text::{facts, t};

/// What a row still says about its digits.
fn still_right(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.right(row, &step.before);
    let (row, has, digits) =
        (row_number(row), right_digits(count.wanted), facts::copies(count.open));
    match count.found {
        Copies::NONE => t!("reason-among", row = row, has = has, digits = digits),
        found => t!(
            "reason-among-besides",
            row = row,
            has = has,
            digits = digits,
            found = facts::copies(found)
        ),
    }
}

fn still_exact(step: &Step, sheet: &Sheet, row: usize) -> String {
    let (count, guess) = (sheet.exact(row, &step.before), sheet.rows[row].spots);
    let (row, has, places) =
        (row_number(row), exact_digits(count.wanted), facts::all_places(count.open.columns()));
    match count.found {
        Spots::NONE => t!("reason-exact-among", row = row, has = has, places = places),
        found => t!(
            "reason-exact-among-besides",
            row = row,
            has = has,
            places = places,
            found = facts::in_row(found, guess)
        ),
    }
}

pub fn add(step: &Step, sheet: &Sheet) -> String {
    let rows = step.argument.rows();
    let sets = rows.iter().map(|row| sheet.rows[*row].copies);
    let covered: Copies = sets.clone().collect();
    if sets.map(Copies::len).sum::<i32>() > covered.len() {
        return add_overlapping(step, sheet, &rows);
    }
    let (size, length) = (sheet.size(&step.before), sheet.rules.length());
    let totals = rows.iter().map(|row| sheet.right(*row, &step.before).total());
    let (rest, sum) = (
        length as i32 - totals.clone().sum::<i32>(),
        totals.map(|total| total.to_string()).join(" + "),
    );
    let held = match rows[..] {
        [row] => t!("reason-holds", row = row_number(row), sum = sum, length = length),
        _ => t!("reason-hold", rows = row_numbers(&rows), sum = sum, length = length),
    };
    let (found, left) = (size.found - covered, (size.found | size.open) - covered);
    let tail = match rest {
        ..0 => Some(t!("clash-sum-too-large")),
        0 if found.is_empty() => None,
        _ if found.len() > rest => Some(t!("clash-outside-surplus", digits = facts::copies(found))),
        _ if found.len() == rest => {
            Some(t!("reason-rest-known", count = rest, digits = facts::copies(found)))
        }
        _ if left.is_empty() => Some(t!("clash-outside-none")),
        _ if left.len() < rest => {
            Some(t!("clash-outside-few", count = rest, digits = facts::copies(left)))
        }
        _ => Some(t!("reason-rest-needed", count = rest, digits = facts::copies(left))),
    };
    sentences([held].into_iter().chain(tail))
}

fn add_overlapping(step: &Step, sheet: &Sheet, rows: &[usize]) -> String {
    let (size, length) = (sheet.size(&step.before), sheet.rules.length());
    let counts = rows.iter().map(|row| sheet.right(*row, &step.before)).collect_vec();
    let shared: Copies =
        counts.iter().tuple_combinations::<(_, _)>().map(|(a, b)| a.open & b.open).collect();
    let outside = size.open - counts.iter().map(|count| count.open).collect::<Copies>();
    let sum = size.found.len() + counts.iter().map(|count| count.wanted).sum::<i32>();
    let total = match size.found {
        Copies::NONE => t!("reason-makes", sum = sum, length = length),
        found => t!("reason-makes-with", found = facts::copies(found), sum = sum, length = length),
    };
    let (rest, twice, left) = (length as i32 - sum, facts::copies(shared), facts::copies(outside));
    let tail = match rest {
        _ if rest < -shared.len() && shared.is_empty() => vec![t!("clash-sum-too-large")],
        _ if rest < -shared.len() => vec![t!("clash-shared-few", digits = twice)],
        _ if rest > outside.len() && outside.is_empty() => vec![t!("clash-outside-none")],
        _ if rest > outside.len() => vec![t!("clash-outside-few", count = rest, digits = left)],
        0 if shared.is_empty() => Vec::new(),
        ..0 => vec![t!("reason-counted-twice", digits = twice)],
        0 => vec![t!("reason-nothing-outside"), t!("reason-counted-once", digits = twice)],
        _ if shared.is_empty() => vec![t!("reason-rest-needed", count = rest, digits = left)],
        _ => vec![
            t!("reason-rest-needed", count = rest, digits = left),
            t!("reason-counted-once", digits = twice),
        ],
    };
    sentences(rows.iter().map(|row| still_right(step, sheet, *row)).chain([total]).chain(tail))
}

/// The rows, with first the one whose own unknowns must all hold, or would not even do.
fn leader_first<K>(rows: [usize; 2], count: impl Fn(usize) -> Count<K>) -> [(usize, Count<K>); 2] {
    let [a, b] = rows.map(|row| (row, count(row)));
    if a.1.wanted - b.1.wanted >= (a.1.open - b.1.open).len() { [a, b] } else { [b, a] }
}

/// Why the leader is ahead by just so much. `own` names what only the leader has.
fn lead<K>(
    [(a, first), (b, second)]: &[(usize, Count<K>); 2],
    own: String,
    shared: String,
) -> String {
    let (lead, room) = (first.wanted - second.wanted, (first.open - second.open).len());
    let (more, fewer) = (row_number(*a), row_number(*b));
    match room {
        0 if lead > 0 => t!("clash-subset", more = more, fewer = fewer),
        0 => t!("reason-subset", more = more, fewer = fewer, shared = shared),
        _ if lead > room => t!("clash-lead", more = more, lead = lead, own = own),
        _ if (second.open - first.open).is_empty() => {
            t!("reason-lead", more = more, lead = lead, own = own)
        }
        _ => t!("reason-lead-both", more = more, fewer = fewer, lead = lead, own = own),
    }
}

pub fn subtract(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let pair @ [(a, first), (b, second)] =
        &leader_first(rows, |row| sheet.right(row, &step.before));
    let [gained, lost] =
        [(a, b), (b, a)].map(|(a, b)| sheet.rows[*a].copies - sheet.rows[*b].copies);
    if first.wanted - second.wanted == gained.len()
        && (gained - first.open).is_empty()
        && (lost & second.found).is_empty()
        && !step.facts.is_empty()
    {
        let (gained, lost, lead) =
            (facts::copies(gained), facts::copies(lost), first.wanted - second.wanted);
        return t!(
            "reason-swap",
            more = row_number(*a),
            fewer = row_number(*b),
            gained = gained,
            lost = lost,
            lead = lead
        );
    }
    let tail = lead(
        pair,
        facts::copies(first.open - second.open),
        facts::copies(first.open & second.open),
    );
    sentences(rows.map(|row| still_right(step, sheet, row)).into_iter().chain([tail]))
}

pub fn compare_exacts(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let pair @ [(a, first), (b, second)] =
        &leader_first(rows, |row| sheet.exact(row, &step.before));
    let [own, others] = [(a, b), (b, a)].map(|(a, b)| sheet.rows[*a].spots - sheet.rows[*b].spots);
    if first.wanted - second.wanted == own.len()
        && (own - first.open).is_empty()
        && (others & second.found).is_empty()
        && !step.facts.is_empty()
    {
        let (places, lead) = (facts::all_places(own.columns()), first.wanted - second.wanted);
        return t!(
            "reason-differ",
            more = row_number(*a),
            fewer = row_number(*b),
            places = places,
            lead = lead
        );
    }
    let name = |spots| facts::in_row(spots, sheet.rows[*a].spots);
    let shared = first.open & second.open;
    let agree = (!shared.is_empty())
        .then(|| t!("reason-agree", places = facts::all_places(shared.columns())));
    let tail = lead(pair, name(first.open - second.open), name(shared));
    sentences(rows.map(|row| still_exact(step, sheet, row)).into_iter().chain(agree).chain([tail]))
}

pub fn count_exacts(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let [a, b] = rows.map(|row| sheet.exact(row, &step.before));
    let (shared, places) = (a.open & b.open, (a.open | b.open).columns().count());
    let start = match (a.found | a.gone | b.found | b.gone).is_empty() {
        true => vec![t!(
            "reason-exacts",
            rows = row_numbers(&rows),
            sum = format!("{} + {}", a.wanted, b.wanted),
            places = places
        )],
        false => {
            let sum = a.wanted + b.wanted;
            let total = t!("reason-exacts-in", sum = sum, places = places);
            vec![still_exact(step, sheet, rows[0]), still_exact(step, sheet, rows[1]), total]
        }
    };
    let agree = match shared {
        Spots::NONE => t!("reason-never-agree"),
        _ => t!("reason-agree-only", places = facts::all_places(shared.columns())),
    };
    let tail = if step.facts.is_empty() { t!("clash-no-room") } else { t!("reason-just-fits") };
    sentences(start.into_iter().chain([agree, tail]))
}
