//! Sets of yes-or-no unknowns about a secret.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use bulls_and_cows::{Digit, Rules};

/// A set of unknowns, as a row of ten bits for each digit. `Column` says what the columns mean.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid<Column>(u128, PhantomData<Column>);

/// Marks a grid whose columns are the places of the code.
#[derive(Debug, PartialEq, Eq)]
pub enum ByPlace {}

/// Marks a grid whose columns are a digit's first copy, its second, and so on.
#[derive(Debug, PartialEq, Eq)]
pub enum ByRank {}

/// Unknowns of the form "this digit is at this place".
pub type Spots = Grid<ByPlace>;
/// Unknowns of the form "the code has an nth copy of this digit". Column 0 is "it is in".
pub type Copies = Grid<ByRank>;

/// A grid has this many rows, and as many columns.
pub const SIDE: usize = 10;
const ROW: u16 = (1 << SIDE) - 1;
const EVERY_BIT: u128 = (1 << (SIDE * SIDE)) - 1;
/// The lowest bit of each row. Multiplying one row by this copies it into every row.
const FIRST_COLUMN: u128 = EVERY_BIT / ROW as u128;

impl<Column> Grid<Column> {
    pub const NONE: Self = Self::of_bits(0);
    pub const ALL: Self = Self::of_bits(EVERY_BIT);

    const fn of_bits(bits: u128) -> Self {
        Self(bits, PhantomData)
    }

    pub fn one(digit: Digit, column: usize) -> Self {
        Self::in_row(digit, 1 << column)
    }

    pub fn of_digit(digit: Digit) -> Self {
        Self::in_row(digit, ROW)
    }

    pub fn of_column(column: usize) -> Self {
        Self::of_bits(FIRST_COLUMN << column)
    }

    /// A digit's unknowns in these columns, given a bit each.
    pub fn in_row(digit: Digit, columns: u16) -> Self {
        Self::of_bits(u128::from(columns & ROW) << (SIDE * digit.value()))
    }

    /// A digit's columns, as a bit each.
    pub fn row(self, digit: Digit) -> u16 {
        (self.0 >> (SIDE * digit.value())) as u16 & ROW
    }

    /// How many of a digit's unknowns are in the set.
    pub fn count_of(self, digit: Digit) -> u32 {
        self.row(digit).count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn contains(self, digit: Digit, column: usize) -> bool {
        self.row(digit) >> column & 1 == 1
    }

    /// Each unknown as its digit and column, sorted in that order.
    pub fn iter(self) -> impl Iterator<Item = (Digit, usize)> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let digit = Digit::new((lowest / SIDE) as u8)?;
            Some((digit, lowest % SIDE))
        })
    }

    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        Rules::CLASSIC.digits().filter(move |digit| self.row(*digit) != 0)
    }

    /// Every digit's unknown, in each column that has one.
    pub fn whole_columns(self) -> Self {
        // The ten rows are folded into five, those into one, and that one is copied into all.
        let halves = self.0 | self.0 >> 50;
        let folded = halves | halves >> 10 | halves >> 20 | halves >> 30 | halves >> 40;
        Self::of_bits((folded & u128::from(ROW)) * FIRST_COLUMN)
    }

    /// How many columns have an unknown in the set.
    pub fn column_count(self) -> i32 {
        self.whole_columns().len() / SIDE as i32
    }

    pub fn columns(self) -> impl Iterator<Item = usize> + Clone {
        let columns = self.whole_columns().0;
        (0..SIDE).filter(move |column| columns >> column & 1 == 1)
    }

    /// Every unknown of each digit that has one.
    pub fn whole_rows<Other>(self) -> Grid<Other> {
        self.digits().map(Grid::of_digit).collect()
    }
}

// Deriving these would ask the same of `Column`, which is only a marker.
impl<Column> Clone for Grid<Column> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Column> Copy for Grid<Column> {}

impl<Column> Default for Grid<Column> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<Column> BitOr for Grid<Column> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::of_bits(self.0 | other.0)
    }
}

impl<Column> BitOrAssign for Grid<Column> {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<Column> BitAnd for Grid<Column> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::of_bits(self.0 & other.0)
    }
}

impl<Column> Sub for Grid<Column> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::of_bits(self.0 & !other.0)
    }
}

impl<Column> FromIterator<Self> for Grid<Column> {
    fn from_iter<I: IntoIterator<Item = Self>>(grids: I) -> Self {
        grids.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
