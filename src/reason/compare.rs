//! The medium techniques: counts set against each other.

use super::count::{Conclusion, Unknown, difference};
use super::grid::{ByPlace, ByRank};
use super::{Copies, Count, Facts, Knowledge};

/// The secret's digits, less those of some rows. Two rows may overlap, and three may not.
pub fn add(size: &Count<ByRank>, rows: &[&Count<ByRank>]) -> Conclusion {
    let (mut covered, mut twice, mut wanted) = (Copies::NONE, Copies::NONE, size.wanted);
    for row in rows {
        twice |= covered & row.open;
        covered |= row.open;
        wanted -= row.wanted;
    }
    if rows.len() > 2 && !twice.is_empty() {
        return Conclusion::Nothing;
    }
    let shared = twice.len();
    let outside = size.room + shared - rows.iter().map(|row| row.room).sum::<i32>();
    difference((size.open - covered, outside), (twice, shared), wanted)
}

/// What two counts share cancels out.
pub fn subtract<K: Unknown>(a: &Count<K>, b: &Count<K>) -> Conclusion {
    let shared = (a.open & b.open).len();
    difference(
        (a.open - b.open, a.room - shared),
        (b.open - a.open, b.room - shared),
        a.wanted - b.wanted,
    )
}

/// A place is exact in both rows only where they agree.
pub fn count_exacts(a: &Count<ByPlace>, b: &Count<ByPlace>, known: &Knowledge) -> Conclusion {
    let wanted = a.wanted + b.wanted;
    if wanted < a.room.max(b.room) {
        return Conclusion::Nothing;
    }
    let (either, agreed) = (a.open | b.open, a.open & b.open);
    let places = either.whole_columns();
    match wanted - places.len() / 10 - agreed.len() {
        1.. => Conclusion::Contradiction,
        0 => {
            let contested = (a.open - agreed).whole_columns() & (b.open - agreed).whole_columns();
            Conclusion::of(Facts::places(either - contested, (contested - either) - known.not_at))
        }
        _ => Conclusion::Nothing,
    }
}
