//! The medium techniques: counts set against each other.

use std::ops::ControlFlow;

use super::count::{Kind, Verdict, difference};
use super::grid::{Place, Rank};
use super::{Argument, Copies, Count, Facts, Knowledge, Sheet};

/// The pairs of more rows than this would take too long, and nobody would look through them.
pub const MOST_COMPARED: usize = 24;

/// The secret's digits, less those of some rows. Two rows may overlap, and three may not.
pub fn add(size: &Count<Rank>, rows: &[&Count<Rank>]) -> Verdict {
    let (mut covered, mut twice, mut wanted) = (Copies::NONE, Copies::NONE, size.wanted);
    for row in rows {
        twice |= covered & row.open;
        covered |= row.open;
        wanted -= row.wanted;
    }
    if rows.len() > 2 && !twice.is_empty() {
        return Verdict::Nothing;
    }
    let shared = twice.len();
    let outside = size.room + shared - rows.iter().map(|row| row.room).sum::<i32>();
    difference((size.open - covered, outside), (twice, shared), wanted)
}

/// What two counts share cancels out.
pub fn subtract<K: Kind>(a: &Count<K>, b: &Count<K>) -> Verdict {
    let shared = (a.open & b.open).len();
    difference(
        (a.open - b.open, a.room - shared),
        (b.open - a.open, b.room - shared),
        a.wanted - b.wanted,
    )
}

/// A place is exact in both rows only where they agree.
pub fn count_exacts(a: &Count<Place>, b: &Count<Place>, known: &Knowledge) -> Verdict {
    let wanted = a.wanted + b.wanted;
    if wanted < a.room.max(b.room) {
        return Verdict::Nothing;
    }
    let (either, agreed) = (a.open | b.open, a.open & b.open);
    let places = either.whole_columns();
    match wanted - places.len() / 10 - agreed.len() {
        1.. => Verdict::Contradiction,
        0 => {
            let contested = (a.open - agreed).whole_columns() & (b.open - agreed).whole_columns();
            Verdict::of(Facts::places(either - contested, (contested - either) - known.not_at))
        }
        _ => Verdict::Nothing,
    }
}

/// Visits each comparison that comes to something.
pub fn scan<B>(
    sheet: &Sheet,
    known: &Knowledge,
    mut visit: impl FnMut(Argument, Verdict) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut offer = |verdict, argument| match verdict {
        Verdict::Nothing => ControlFlow::Continue(()),
        _ => visit(argument, verdict),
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
