//! Looking through the pairs and triples of rows for comparisons that come to something.

use std::ops::ControlFlow;

use super::compare::{add, count_exacts, subtract};
use super::count::Conclusion;
use super::{Argument, Count, Knowledge, Sheet};

/// The pairs of more rows than this would take too long, and nobody would look through them.
pub const MOST_COMPARED: usize = 24;

/// Visits each comparison that comes to something, until `visit` breaks off.
pub fn scan<B>(
    sheet: &Sheet,
    known: &Knowledge,
    mut visit: impl FnMut(Argument, Conclusion) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut offer = |conclusion, argument| match conclusion {
        Conclusion::Nothing => ControlFlow::Continue(()),
        _ => visit(argument, conclusion),
    };
    scan_right_digits(sheet, known, &mut offer)?;
    scan_exact_digits(sheet, known, &mut offer)
}

fn scan_right_digits<B>(
    sheet: &Sheet,
    known: &Knowledge,
    offer: &mut impl FnMut(Conclusion, Argument) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let size = sheet.size(known);
    let rows = undecided(sheet, |row| sheet.right(row, known));
    for (a_index, (a, first)) in rows.iter().enumerate() {
        for (b_index, (b, second)) in rows.iter().enumerate().skip(a_index + 1) {
            offer(add(&size, &[first, second]), Argument::Add(*a, *b))?;
            if (first.open & second.open).is_empty() {
                for (c, third) in &rows[b_index + 1..] {
                    offer(add(&size, &[first, second, third]), Argument::AddThree(*a, *b, *c))?;
                }
            } else {
                offer(subtract(first, second), Argument::Subtract(*a, *b))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn scan_exact_digits<B>(
    sheet: &Sheet,
    known: &Knowledge,
    offer: &mut impl FnMut(Conclusion, Argument) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let rows = undecided(sheet, |row| sheet.exact(row, known));
    for (a_index, (a, first)) in rows.iter().enumerate() {
        for (b, second) in &rows[a_index + 1..] {
            if !(first.open & second.open).is_empty() {
                offer(subtract(first, second), Argument::CompareExacts(*a, *b))?;
            }
            offer(count_exacts(first, second, known), Argument::CountExacts(*a, *b))?;
        }
    }
    ControlFlow::Continue(())
}

/// The rows whose counts say nothing by themselves. Comparing any other would hide an easier step.
fn undecided<K>(sheet: &Sheet, count_of: impl Fn(usize) -> Count<K>) -> Vec<(usize, Count<K>)> {
    let mut undecided = Vec::new();
    for &row in &sheet.in_use {
        let count = count_of(row);
        if 0 < count.wanted && count.wanted < count.room {
            undecided.push((row, count));
        }
        if undecided.len() == MOST_COMPARED {
            break;
        }
    }
    undecided
}
