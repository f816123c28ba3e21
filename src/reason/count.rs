//! Rules and clues as counts: exactly so many of a set of unknowns hold.

use bulls_and_cows::{Clue, Rules};

use super::grid::{ByPlace, ByRank, Grid};
use super::{Copies, Facts, Knowledge, Spots};
use crate::codes::right_digits;

/// What an argument comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Nothing,
    Gives(Facts),
    Contradiction,
}

impl Conclusion {
    pub fn of(facts: Facts) -> Self {
        if facts.is_empty() { Self::Nothing } else { Self::Gives(facts) }
    }
}

/// A kind of unknown.
pub trait Unknown: Sized {
    fn facts(yes: Grid<Self>, no: Grid<Self>) -> Facts;
}

impl Unknown for ByPlace {
    fn facts(yes: Spots, no: Spots) -> Facts {
        Facts::places(yes, no)
    }
}

impl Unknown for ByRank {
    fn facts(yes: Copies, no: Copies) -> Facts {
        Facts::digits(yes, no)
    }
}

/// A count, as far as its unknowns are known.
pub struct Count<K> {
    pub found: Grid<K>,
    pub gone: Grid<K>,
    pub open: Grid<K>,
    /// How many are open.
    pub room: i32,
    /// How many of the open ones hold.
    pub wanted: i32,
}

impl<K: Unknown> Count<K> {
    fn new(set: Grid<K>, total: usize, yes: Grid<K>, no: Grid<K>) -> Self {
        let (found, open) = (set & yes, set - yes - no);
        Self { found, gone: set & no, open, room: open.len(), wanted: total as i32 - found.len() }
    }

    pub fn total(&self) -> i32 {
        self.found.len() + self.wanted
    }

    pub fn conclusion(&self) -> Conclusion {
        difference((self.open, self.room), (Grid::NONE, 0), self.wanted)
    }
}

/// What follows if `lead` more hold of one set than of another. Each comes with its size.
pub fn difference<K: Unknown>(
    more: (Grid<K>, i32),
    fewer: (Grid<K>, i32),
    lead: i32,
) -> Conclusion {
    match lead {
        _ if lead > more.1 || lead < -fewer.1 => Conclusion::Contradiction,
        _ if lead == more.1 => Conclusion::of(K::facts(more.0, fewer.0)),
        _ if lead == -fewer.1 => Conclusion::of(K::facts(fewer.0, more.0)),
        _ => Conclusion::Nothing,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub clue: Clue,
    pub spots: Spots,
    pub copies: Copies,
}

/// The rules and the rows, ready to be counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub rules: Rules,
    pub rows: Vec<SheetRow>,
    /// The rows that arguments may use.
    pub in_use: Vec<usize>,
}

impl Sheet {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let row = |&clue: &Clue| {
            let Facts { at, has, .. } = Facts::of_code(clue.guess());
            SheetRow { clue, spots: at, copies: has }
        };
        let in_use = (0..clues.len()).filter(|row| !clues[..*row].contains(&clues[*row])).collect();
        Self { rules, rows: clues.iter().map(row).collect(), in_use }
    }

    /// The digits of the secret.
    pub fn size(&self, known: &Knowledge) -> Count<ByRank> {
        Count::new(Copies::ALL, self.rules.length(), known.has, known.lacks)
    }

    pub fn place(&self, place: usize, known: &Knowledge) -> Count<ByPlace> {
        Count::new(Spots::of_column(place), 1, known.at, known.not_at)
    }

    /// A row's digits that are in the secret, wherever they stand.
    pub fn right(&self, row: usize, known: &Knowledge) -> Count<ByRank> {
        let SheetRow { clue, copies, .. } = &self.rows[row];
        Count::new(*copies, right_digits(clue.score()), known.has, known.lacks)
    }

    pub fn exact(&self, row: usize, known: &Knowledge) -> Count<ByPlace> {
        let SheetRow { clue, spots, .. } = &self.rows[row];
        Count::new(*spots, clue.score().exact(), known.at, known.not_at)
    }
}
