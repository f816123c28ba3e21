//! Reasons that add rows up, and set the sum against the length of the code.

use crate::reason::{Copies, Sheet, Step};
use crate::text::facts::{self, exact_digits, right_digits};
use crate::text::phrases::{number, row_numbers, sentences};
use crate::text::t;

/// The right digits of some rows, added up.
struct RowSum {
    length: i32,
    row_count: usize,
    /// The rows' right digits, of which one that is found counts only once.
    held: i32,
    /// Digits that more than one of the rows has.
    shared: Copies,
    shared_found: Copies,
    shared_open: Copies,
    /// Digits that none of the rows has.
    outside_found: Copies,
    outside_open: Copies,
}

impl RowSum {
    fn new(step: &Step, sheet: &Sheet, rows: &[usize]) -> Self {
        let size = sheet.size(&step.before);
        let mut covered = Copies::NONE;
        let mut shared = Copies::NONE;
        let mut wanted = 0;
        for &row in rows {
            shared |= covered & sheet.rows[row].copies;
            covered |= sheet.rows[row].copies;
            wanted += sheet.right(row, &step.before).wanted;
        }
        Self {
            row_count: rows.len(),
            length: sheet.rules.length() as i32,
            held: (size.found & covered).len() + wanted,
            shared,
            shared_found: shared & size.found,
            shared_open: shared & size.open,
            outside_found: size.found - covered,
            outside_open: size.open - covered,
        }
    }

    /// The digits that are left outside the rows.
    fn outside(&self) -> Copies {
        self.outside_found | self.outside_open
    }

    /// The most digits that the secret could have.
    fn most(&self) -> i32 {
        self.held + self.outside().len()
    }

    /// The fewest digits that the secret could have.
    fn least(&self) -> i32 {
        self.held + self.outside_found.len() - self.shared_open.len()
    }

    fn what_the_rows_hold(&self, indices: &[usize]) -> String {
        let rows = row_numbers(indices);
        let has = right_digits(self.held);
        if indices.len() == 1 {
            t!("reason-row", row = rows, has = has)
        } else if self.shared.is_empty() {
            t!("sum-apart", rows = rows, has = has)
        } else if !self.shared_found.is_empty() {
            t!("sum-once", rows = rows, has = has, digits = facts::copies(self.shared_found))
        } else if self.shared_open.is_empty() {
            t!("sum-share-out", rows = rows, has = has, digits = facts::copies(self.shared))
        } else {
            t!("sum-in-all", rows = rows, has = has)
        }
    }

    fn what_that_means(&self, step: &Step) -> String {
        let count = self.row_count;
        if self.most() < self.length {
            self.too_few()
        } else if self.least() > self.length {
            self.too_many()
        } else if self.most() == self.length && !self.shared_open.is_empty() {
            self.none_counts_twice()
        } else if !self.shared_open.is_empty() {
            self.all_count_twice()
        } else if self.least() < self.length {
            let rest = number(self.length - self.held);
            t!(
                "sum-rest-needed",
                count = count,
                rest = rest,
                digits = facts::copies(self.outside())
            )
        } else if self.outside_found.is_empty() && step.facts.without_limits().is_empty() {
            t!("sum-whole-copies")
        } else if self.outside_found.is_empty() {
            t!("sum-whole", count = count)
        } else {
            t!("sum-whole-with", count = count, digits = facts::copies(self.outside_found))
        }
    }

    fn too_few(&self) -> String {
        let most = facts::digit_count(self.most());
        let length = number(self.length);
        if self.outside().is_empty() {
            return t!("clash-sum-nothing-left", most = most, length = length);
        }
        t!("clash-sum-few", digits = facts::copies(self.outside()), most = most, length = length)
    }

    fn too_many(&self) -> String {
        let least = facts::digit_count(self.least());
        let length = number(self.length);
        let mut told = Vec::new();
        if !self.shared_open.is_empty() {
            told.push(t!("sum-only-twice", digits = facts::copies(self.shared_open)));
        }
        if self.outside_found.is_empty() {
            told.push(t!("clash-sum-many", least = least, length = length));
        } else {
            let digits = facts::copies(self.outside_found);
            told.push(t!("clash-sum-many-with", digits = digits, least = least, length = length));
        }
        sentences(told)
    }

    fn none_counts_twice(&self) -> String {
        let length = number(self.length);
        let shared = facts::copies(self.shared_open);
        if self.outside().is_empty() {
            return t!("sum-none-twice", length = length, shared = shared);
        }
        let digits = facts::copies(self.outside());
        t!("sum-none-twice-with", length = length, digits = digits, shared = shared)
    }

    fn all_count_twice(&self) -> String {
        let length = number(self.length);
        let shared = facts::copies(self.shared_open);
        let twice = number(self.shared_open.len());
        if self.outside_found.is_empty() {
            return t!("sum-twice", twice = twice, length = length, shared = shared);
        }
        let digits = facts::copies(self.outside_found);
        let sum = number(self.held + self.outside_found.len());
        t!(
            "sum-twice-with",
            twice = twice,
            digits = digits,
            sum = sum,
            length = length,
            shared = shared
        )
    }
}

/// Tells what some rows, added up, leave for the other digits.
pub fn add(step: &Step, sheet: &Sheet) -> String {
    let rows = step.argument.rows();
    let sum = RowSum::new(step, sheet, &rows);
    sentences([sum.what_the_rows_hold(&rows), sum.what_that_means(step)])
}

/// Tells whether the places have room for two rows' exact digits.
pub fn count_exacts(step: &Step, sheet: &Sheet, indices: [usize; 2]) -> String {
    let a = sheet.exact(indices[0], &step.before);
    let b = sheet.exact(indices[1], &step.before);
    let rows = row_numbers(&indices);
    let wanted = a.wanted + b.wanted;
    let has = exact_digits(wanted);
    let found = a.found | b.found;
    let open = a.open | b.open;
    let agreed = a.open & b.open;
    let mut told = Vec::new();

    if found.is_empty() {
        told.push(t!("sum-in-all", rows = rows, has = has));
    } else {
        told.push(t!("sum-besides", rows = rows, has = has, digits = facts::in_row(found, found)));
    }

    let places = if open.column_count() as usize == sheet.rules.length() {
        t!("exacts-every-place")
    } else {
        let count = open.column_count();
        t!("exacts-these-places", count = count, places = facts::all_places(open.columns()))
    };
    if agreed.is_empty() {
        told.push(t!("exacts-once", places = places));
    } else {
        let agreed = facts::all_places(agreed.columns());
        told.push(t!("exacts-twice", places = places, agreed = agreed));
    }

    if step.facts.is_empty() {
        let most = number(open.column_count() + agreed.len());
        told.push(t!("clash-exacts", most = most, wanted = number(wanted)));
    } else {
        told.push(t!("exacts-just-enough"));
    }
    sentences(told)
}
