//! Looking through the pairs and triples of rows for comparisons that come to something.

use std::ops::ControlFlow;

use super::compare::{add, count_exacts, subtract};
use super::count::Conclusion;
use super::{Argument, Count, Knowledge, Sheet};

/// The pairs of more rows than this would take too long, and nobody would look through them.
pub const MOST_COMPARED: usize = 24;

/// Visits each comparison that comes to something.
pub fn scan<B>(
    sheet: &Sheet,
    known: &Knowledge,
    mut visit: impl FnMut(Argument, Conclusion) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut offer = |conclusion, argument| match conclusion {
        Conclusion::Nothing => ControlFlow::Continue(()),
        _ => visit(argument, conclusion),
    };
    let size = sheet.size(known);
    let rights = undecided(sheet, |row| sheet.right(row, known));
    for (index, (a, first)) in rights.iter().enumerate() {
        for (later, (b, second)) in rights.iter().enumerate().skip(index + 1) {
            offer(add(&size, &[first, second]), Argument::Add(*a, *b))?;
            if !(first.open & second.open).is_empty() {
                offer(subtract(first, second), Argument::Subtract(*a, *b))?;
                continue;
            }
            for (c, third) in &rights[later + 1..] {
                offer(add(&size, &[first, second, third]), Argument::AddThree(*a, *b, *c))?;
            }
        }
    }
    let exacts = undecided(sheet, |row| sheet.exact(row, known));
    for (index, (a, first)) in exacts.iter().enumerate() {
        for (b, second) in &exacts[index + 1..] {
            if !(first.open & second.open).is_empty() {
                offer(subtract(first, second), Argument::CompareExacts(*a, *b))?;
            }
            offer(count_exacts(first, second, known), Argument::CountExacts(*a, *b))?;
        }
    }
    ControlFlow::Continue(())
}

/// The counts that say nothing by themselves. Comparing any other would hide an easier step.
fn undecided<K>(sheet: &Sheet, count: impl Fn(usize) -> Count<K>) -> Vec<(usize, Count<K>)> {
    let counts = sheet.in_use.iter().map(|row| (*row, count(*row)));
    counts
        .filter(|(_, count)| (1..count.room).contains(&count.wanted))
        .take(MOST_COMPARED)
        .collect()
}
