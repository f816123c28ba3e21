//! Reasons that set rows against each other.

use itertools::Itertools;

use super::one_row::{exact_digits, right_digits};
use crate::reason::{Copies, Count, Grid, Sheet, Spots, Step};
use crate::text::phrases::{row_number, row_numbers, sentences};
use crate::text::{facts, t};

/// What a row still says about its digits.
fn still_right(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.right(row, &step.before);
    let row = row_number(row);
    let has = right_digits(count.wanted);
    let digits = facts::copies(count.open);
    if count.found.is_empty() {
        return t!("reason-among", row = row, has = has, digits = digits);
    }
    let found = facts::copies(count.found);
    t!("reason-among-besides", row = row, has = has, digits = digits, found = found)
}

/// What a row still says about its places.
fn still_exact(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.exact(row, &step.before);
    let guess = sheet.rows[row].spots;
    let row = row_number(row);
    let has = exact_digits(count.wanted);
    let places = facts::all_places(count.open.columns());
    if count.found.is_empty() {
        return t!("reason-exact-among", row = row, has = has, places = places);
    }
    let found = facts::in_row(count.found, guess);
    t!("reason-exact-among-besides", row = row, has = has, places = places, found = found)
}

/// Tells what some rows, added up, leave for the other digits.
pub fn add(step: &Step, sheet: &Sheet) -> String {
    let rows = step.argument.rows();
    let length = sheet.rules.length();
    let covered: Copies = rows.iter().map(|row| sheet.rows[*row].copies).collect();
    let do_rows_overlap = (covered.len() as usize) < rows.len() * length;
    if do_rows_overlap {
        return add_overlapping(step, sheet, &rows);
    }
    let totals = rows.iter().map(|row| sheet.right(*row, &step.before).total()).collect_vec();
    let sum = totals.iter().join(" + ");
    let mut told = vec![match rows[..] {
        [row] => t!("reason-holds", row = row_number(row), sum = sum, length = length),
        _ => t!("reason-hold", rows = row_numbers(&rows), sum = sum, length = length),
    }];
    let size = sheet.size(&step.before);
    let rest = length as i32 - totals.iter().sum::<i32>();
    told.extend(rest_outside(rest, size.found - covered, size.open - covered));
    sentences(told)
}

/// What it means that `rest` digits lie outside the rows, where these are found and these open.
fn rest_outside(rest: i32, found: Copies, open: Copies) -> Option<String> {
    if rest == 0 && found.is_empty() {
        return None;
    }
    let left = found | open;
    let sentence = if rest < 0 {
        t!("clash-sum-too-large")
    } else if found.len() > rest {
        t!("clash-outside-surplus", digits = facts::copies(found))
    } else if found.len() == rest {
        t!("reason-rest-known", count = rest, digits = facts::copies(found))
    } else if left.len() < rest {
        too_few_outside(rest, left)
    } else {
        t!("reason-rest-needed", count = rest, digits = facts::copies(left))
    };
    Some(sentence)
}

fn too_few_outside(rest: i32, left: Copies) -> String {
    if left.is_empty() {
        return t!("clash-outside-none");
    }
    t!("clash-outside-few", count = rest, digits = facts::copies(left))
}

/// Rows that share digits are added by what each still wants, since a found digit may be in both.
fn add_overlapping(step: &Step, sheet: &Sheet, rows: &[usize]) -> String {
    let size = sheet.size(&step.before);
    let length = sheet.rules.length();
    let mut told = Vec::new();
    let mut covered = Copies::NONE;
    let mut shared = Copies::NONE;
    let mut sum = size.found.len();
    for &row in rows {
        told.push(still_right(step, sheet, row));
        let count = sheet.right(row, &step.before);
        shared |= covered & count.open;
        covered |= count.open;
        sum += count.wanted;
    }
    if size.found.is_empty() {
        told.push(t!("reason-makes", sum = sum, length = length));
    } else {
        let found = facts::copies(size.found);
        told.push(t!("reason-makes-with", found = found, sum = sum, length = length));
    }
    told.extend(rest_after_overlap(length as i32 - sum, shared, size.open - covered));
    sentences(told)
}

/// What it means that the sum is `rest` short of the length. It may be over, by counting shared
/// digits twice.
fn rest_after_overlap(rest: i32, shared: Copies, outside: Copies) -> Vec<String> {
    if rest > outside.len() {
        return vec![too_few_outside(rest, outside)];
    }
    if rest < 0 {
        return vec![sum_too_large(-rest, shared)];
    }
    let mut told = Vec::new();
    if rest > 0 {
        told.push(t!("reason-rest-needed", count = rest, digits = facts::copies(outside)));
    }
    if !shared.is_empty() {
        if rest == 0 {
            told.push(t!("reason-nothing-outside"));
        }
        told.push(t!("reason-counted-once", digits = facts::copies(shared)));
    }
    told
}

fn sum_too_large(excess: i32, shared: Copies) -> String {
    if shared.is_empty() {
        t!("clash-sum-too-large")
    } else if excess > shared.len() {
        t!("clash-shared-few", digits = facts::copies(shared))
    } else {
        t!("reason-counted-twice", digits = facts::copies(shared))
    }
}

/// The counts of two rows, of which one is taken from the other.
struct Subtraction<K> {
    /// The leader is the row whose own unknowns must all hold, or would not even do.
    leader_row: usize,
    leader: Count<K>,
    other_row: usize,
    other: Count<K>,
}

impl<K> Subtraction<K> {
    fn new([a, b]: [usize; 2], count: impl Fn(usize) -> Count<K>) -> Self {
        let forward = Self { leader_row: a, leader: count(a), other_row: b, other: count(b) };
        if forward.lead() >= forward.own().len() {
            return forward;
        }
        Self { leader_row: b, leader: forward.other, other_row: a, other: forward.leader }
    }

    /// How many more open unknowns hold in the leader.
    fn lead(&self) -> i32 {
        self.leader.wanted - self.other.wanted
    }

    /// The open unknowns that only the leader has.
    fn own(&self) -> Grid<K> {
        self.leader.open - self.other.open
    }

    fn shared(&self) -> Grid<K> {
        self.leader.open & self.other.open
    }

    /// Whether the two scores alone show the step. `gained` is what only the leader's guess has,
    /// and `lost` what only the other's has.
    fn shows_on_the_board(&self, gained: Grid<K>, lost: Grid<K>) -> bool {
        self.lead() == gained.len()
            && (gained - self.leader.open).is_empty()
            && (lost & self.other.found).is_empty()
    }

    /// Why the leader is ahead by just so much. `name` puts a set of unknowns in words.
    fn why_it_leads(&self, name: impl Fn(Grid<K>) -> String) -> String {
        let more = row_number(self.leader_row);
        let fewer = row_number(self.other_row);
        let lead = self.lead();
        let own = self.own();
        if own.is_empty() && lead > 0 {
            t!("clash-subset", more = more, fewer = fewer)
        } else if own.is_empty() {
            t!("reason-subset", more = more, fewer = fewer, shared = name(self.shared()))
        } else if lead > own.len() {
            t!("clash-lead", more = more, lead = lead, own = name(own))
        } else if (self.other.open - self.leader.open).is_empty() {
            t!("reason-lead", more = more, lead = lead, own = name(own))
        } else {
            t!("reason-lead-both", more = more, fewer = fewer, lead = lead, own = name(own))
        }
    }
}

/// Tells what the difference between two rows' right digits shows.
pub fn subtract(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let pair = Subtraction::new(rows, |row| sheet.right(row, &step.before));
    let leader = sheet.rows[pair.leader_row].copies;
    let other = sheet.rows[pair.other_row].copies;
    if !step.facts.is_empty() && pair.shows_on_the_board(leader - other, other - leader) {
        return t!(
            "reason-swap",
            more = row_number(pair.leader_row),
            fewer = row_number(pair.other_row),
            gained = facts::copies(leader - other),
            lost = facts::copies(other - leader),
            lead = pair.lead()
        );
    }
    sentences([
        still_right(step, sheet, rows[0]),
        still_right(step, sheet, rows[1]),
        pair.why_it_leads(facts::copies),
    ])
}

/// Tells what the difference between two rows' exact digits shows.
pub fn compare_exacts(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let pair = Subtraction::new(rows, |row| sheet.exact(row, &step.before));
    let leader = sheet.rows[pair.leader_row].spots;
    let other = sheet.rows[pair.other_row].spots;
    if !step.facts.is_empty() && pair.shows_on_the_board(leader - other, other - leader) {
        return t!(
            "reason-differ",
            more = row_number(pair.leader_row),
            fewer = row_number(pair.other_row),
            places = facts::all_places((leader - other).columns()),
            lead = pair.lead()
        );
    }
    let mut told = vec![still_exact(step, sheet, rows[0]), still_exact(step, sheet, rows[1])];
    if !pair.shared().is_empty() {
        told.push(t!("reason-agree", places = facts::all_places(pair.shared().columns())));
    }
    told.push(pair.why_it_leads(|spots: Spots| facts::in_row(spots, leader)));
    sentences(told)
}

/// Tells whether the places have room for two rows' exact digits.
pub fn count_exacts(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let a = sheet.exact(rows[0], &step.before);
    let b = sheet.exact(rows[1], &step.before);
    let places = (a.open | b.open).column_count();
    let mut told = Vec::new();

    let are_both_untouched = (a.found | a.gone | b.found | b.gone).is_empty();
    if are_both_untouched {
        let sum = format!("{} + {}", a.wanted, b.wanted);
        told.push(t!("reason-exacts", rows = row_numbers(&rows), sum = sum, places = places));
    } else {
        told.push(still_exact(step, sheet, rows[0]));
        told.push(still_exact(step, sheet, rows[1]));
        told.push(t!("reason-exacts-in", sum = a.wanted + b.wanted, places = places));
    }

    let shared = a.open & b.open;
    if shared.is_empty() {
        told.push(t!("reason-never-agree"));
    } else {
        told.push(t!("reason-agree-only", places = facts::all_places(shared.columns())));
    }

    if step.facts.is_empty() {
        told.push(t!("clash-no-room"));
    } else {
        told.push(t!("reason-just-fits"));
    }
    sentences(told)
}
