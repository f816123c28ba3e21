//! Rules and clues as counts: exactly so many of a set of unknowns hold.

use bulls_and_cows::{Clue, Rules};

use super::grid::{ByPlace, ByRank, Grid};
use super::{Copies, Facts, Knowledge, Spots};
use crate::setup::codes::right_digits;

/// What an argument comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Nothing,
    Gives(Facts),
    Contradiction,
}

impl Conclusion {
    /// These facts, or nothing if there are none.
    pub fn of(facts: Facts) -> Self {
        if facts.is_empty() { Self::Nothing } else { Self::Gives(facts) }
    }

    /// The facts that it gives, if any.
    pub fn facts(self) -> Facts {
        match self {
            Self::Gives(facts) => facts,
            Self::Nothing | Self::Contradiction => Facts::NONE,
        }
    }

    /// What is known afterwards, or `None` in a contradiction.
    pub fn added_to(self, known: Knowledge) -> Option<Knowledge> {
        match self {
            Self::Nothing => Some(known),
            Self::Gives(facts) => known.with(facts),
            Self::Contradiction => None,
        }
    }
}

/// A kind of unknown, so that counts of places and of digits can share their arithmetic.
pub trait Unknown: Sized {
    /// The facts that the unknowns of `yes` hold, and those of `no` don't.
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
    /// The unknowns that are known to hold.
    pub found: Grid<K>,
    /// The unknowns that are known not to.
    pub gone: Grid<K>,
    pub open: Grid<K>,
    /// How many are open.
    pub room: i32,
    /// How many of the open ones hold.
    pub wanted: i32,
}

impl<K: Unknown> Count<K> {
    fn new(set: Grid<K>, total: usize, yes: Grid<K>, no: Grid<K>) -> Self {
        let found = set & yes;
        let open = set - yes - no;
        Self { found, gone: set & no, open, room: open.len(), wanted: total as i32 - found.len() }
    }

    /// How many hold in all, found or not.
    pub fn total(&self) -> i32 {
        self.found.len() + self.wanted
    }

    /// What the count says by itself.
    pub fn conclusion(&self) -> Conclusion {
        let open = SizedSet { set: self.open, size: self.room };
        let nothing = SizedSet { set: Grid::NONE, size: 0 };
        difference(open, nothing, self.wanted)
    }
}

/// A set of unknowns with its size, which callers have at hand and is slow to count again.
pub struct SizedSet<K> {
    pub set: Grid<K>,
    pub size: i32,
}

/// What follows if `lead` more unknowns hold in `first` than in `second`. The lead may be negative.
/// Only the widest lead that is possible says anything: all of one set hold, and none of the other.
pub fn difference<K: Unknown>(first: SizedSet<K>, second: SizedSet<K>, lead: i32) -> Conclusion {
    if lead > first.size || lead < -second.size {
        Conclusion::Contradiction
    } else if lead == first.size {
        Conclusion::of(K::facts(first.set, second.set))
    } else if lead == -second.size {
        Conclusion::of(K::facts(second.set, first.set))
    } else {
        Conclusion::Nothing
    }
}

/// A clue, with its guess as the two sets of unknowns that its score counts.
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
    /// Every row is in use, except one that repeats an earlier row.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let mut rows = Vec::new();
        let mut in_use = Vec::new();
        for (row, &clue) in clues.iter().enumerate() {
            let guess = Facts::of_code(clue.guess());
            rows.push(SheetRow { clue, spots: guess.at, copies: guess.has });
            if !clues[..row].contains(&clue) {
                in_use.push(row);
            }
        }
        Self { rules, rows, in_use }
    }

    /// The digits of the secret.
    pub fn size(&self, known: &Knowledge) -> Count<ByRank> {
        Count::new(Copies::ALL, self.rules.length(), known.has, known.lacks)
    }

    /// The digits at one place, of which exactly one holds.
    pub fn place(&self, place: usize, known: &Knowledge) -> Count<ByPlace> {
        Count::new(Spots::of_column(place), 1, known.at, known.not_at)
    }

    /// A row's digits that are in the secret, wherever they stand.
    pub fn right(&self, row: usize, known: &Knowledge) -> Count<ByRank> {
        let SheetRow { clue, copies, .. } = &self.rows[row];
        Count::new(*copies, right_digits(clue.score()), known.has, known.lacks)
    }

    /// A row's digits that stand where the secret has them.
    pub fn exact(&self, row: usize, known: &Knowledge) -> Count<ByPlace> {
        let SheetRow { clue, spots, .. } = &self.rows[row];
        Count::new(*spots, clue.score().exact(), known.at, known.not_at)
    }
}
