//! The terms that a position is played under, and what playing it out adds up to.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use crate::Code;

/// How many guesses are left, and whether each must fit the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    /// This counts the guess that is about to be made. `None` is no limit.
    pub guesses_left: Option<usize>,
    pub is_hard: bool,
}

impl Terms {
    /// The terms once a guess has been made.
    pub fn next(self) -> Self {
        Self { guesses_left: self.guesses_left.map(|left| left.saturating_sub(1)), ..self }
    }

    /// The same terms for a set of this size, less a limit that no sensible play of it can reach.
    pub fn for_size(self, size: usize) -> Self {
        if self.guesses_left.is_some_and(|left| left >= size) {
            return Self { guesses_left: None, ..self };
        }
        self
    }

    /// Whether at most this many guesses are left.
    pub fn is_within(self, guesses: usize) -> bool {
        self.guesses_left.is_some_and(|left| left <= guesses)
    }

    /// Whether any one of this many secrets is a best guess, so that their floor is their total.
    pub fn needs_no_search(self, size: usize) -> bool {
        size <= 2 || self.is_within(1)
    }

    /// Whether good play may fail to find all of this many codes in time. Two guesses can miss one
    /// of three codes, and each further guess copes with about five times as many.
    /// No proof relies on this rule of thumb.
    pub fn is_tight(self, codes: u64) -> bool {
        let Some(left) = self.guesses_left else { return false };
        let further = left.saturating_sub(2) as u32;
        left <= 1 || codes >= 5u64.saturating_pow(further).saturating_mul(3)
    }
}

/// What playing out every secret of a set adds up to. Fewer misses are better, and then fewer
/// guesses. The counts are signed, since a bound is one total less another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Total {
    /// The secrets that are not found within the limit.
    pub missed: i32,
    /// The guesses of all the games. One that is lost adds all that were left.
    pub guesses: i32,
}

impl Total {
    /// A bound that every total is under.
    pub const UNBOUNDED: Self = Self { missed: i32::MAX / 2, guesses: 0 };

    /// This many guesses, and no miss.
    pub fn of_guesses(guesses: usize) -> Self {
        Self { missed: 0, guesses: guesses as i32 }
    }
}

impl Add for Total {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { missed: self.missed + other.missed, guesses: self.guesses + other.guesses }
    }
}

impl AddAssign for Total {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Total {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { missed: self.missed - other.missed, guesses: self.guesses - other.guesses }
    }
}

impl Sum for Total {
    fn sum<I: Iterator<Item = Self>>(totals: I) -> Self {
        totals.fold(Self::default(), Add::add)
    }
}

/// A guess, with the total that it leads to. The better one sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totalled {
    pub total: Total,
    pub guess: Code,
}
