//! The medium techniques: counts set against each other.

use super::count::{Conclusion, SizedSet, Unknown, difference};
use super::grid::{ByPlace, ByRank};
use super::{Copies, Count, Facts, Knowledge};

/// The secret's digits, less those of some rows. Two rows may overlap, and three may not.
pub fn add(size: &Count<ByRank>, rows: &[&Count<ByRank>]) -> Conclusion {
    let mut covered = Copies::NONE;
    let mut twice = Copies::NONE;
    let mut wanted = size.wanted;
    for row in rows {
        twice |= covered & row.open;
        covered |= row.open;
        wanted -= row.wanted;
    }
    if rows.len() > 2 && !twice.is_empty() {
        return Conclusion::Nothing;
    }
    // What is still wanted is the digits outside the rows, less those that were taken off twice.
    let shared = SizedSet { set: twice, size: twice.len() };
    let inside = rows.iter().map(|row| row.room).sum::<i32>() - shared.size;
    let outside = SizedSet { set: size.open - covered, size: size.room - inside };
    difference(outside, shared, wanted)
}

/// What two counts share cancels out.
pub fn subtract<K: Unknown>(a: &Count<K>, b: &Count<K>) -> Conclusion {
    let shared = (a.open & b.open).len();
    let only_a = SizedSet { set: a.open - b.open, size: a.room - shared };
    let only_b = SizedSet { set: b.open - a.open, size: b.room - shared };
    difference(only_a, only_b, a.wanted - b.wanted)
}

/// A place is exact in both rows only where they agree.
pub fn count_exacts(a: &Count<ByPlace>, b: &Count<ByPlace>, known: &Knowledge) -> Conclusion {
    let wanted = a.wanted + b.wanted;
    if wanted < a.room.max(b.room) {
        return Conclusion::Nothing;
    }
    let either = a.open | b.open;
    let agreed = a.open & b.open;
    // A place gives the two rows one exact digit, or two where they agree.
    let most = either.column_count() + agreed.len();
    if wanted > most {
        return Conclusion::Contradiction;
    }
    if wanted < most {
        return Conclusion::Nothing;
    }
    // Every place must give all that it can. Where the rows differ, it holds one of their digits.
    let contested = (a.open - agreed).whole_columns() & (b.open - agreed).whole_columns();
    Conclusion::of(Facts::places(either - contested, contested - either - known.not_at))
}
