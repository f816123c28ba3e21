//! Sets of yes-or-no unknowns about a secret.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use bulls_and_cows::{Digit, Rules};

/// A bit for each digit and each of ten columns.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid<Column>(u128, PhantomData<Column>);

#[derive(Debug, PartialEq, Eq)]
pub enum ByPlace {}
#[derive(Debug, PartialEq, Eq)]
pub enum ByRank {}

/// Unknowns of the form "this digit is at this place".
pub type Spots = Grid<ByPlace>;
/// Unknowns of the form "the code has more copies of this digit than this". Column 0 is "it is in".
pub type Copies = Grid<ByRank>;

const ROW: u16 = 0x3ff;
const FIRST_COLUMN: u128 = ((1 << 100) - 1) / ROW as u128;

impl<Column> Grid<Column> {
    pub const NONE: Self = Self::of_bits(0);
    pub const ALL: Self = Self::of_bits((1 << 100) - 1);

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
        Self::of_bits(u128::from(columns & ROW) << (10 * digit.value()))
    }

    pub fn row(self, digit: Digit) -> u16 {
        (self.0 >> (10 * digit.value())) as u16 & ROW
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

    /// By digit, and then by column.
    pub fn iter(self) -> impl Iterator<Item = (Digit, usize)> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|rest| *rest != 0).map(|rest| {
            let index = rest.trailing_zeros() as u8;
            (Digit::new(index / 10).unwrap_or_default(), usize::from(index % 10))
        })
    }

    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        Rules::CLASSIC.digits().filter(move |digit| self.row(*digit) != 0)
    }

    /// Every digit's unknown, in each column that has one.
    pub fn whole_columns(self) -> Self {
        let halves = self.0 | self.0 >> 50;
        let folded = halves | halves >> 10 | halves >> 20 | halves >> 30 | halves >> 40;
        Self::of_bits((folded & u128::from(ROW)) * FIRST_COLUMN)
    }

    pub fn columns(self) -> impl Iterator<Item = usize> + Clone {
        let columns = self.whole_columns().0;
        (0..10).filter(move |column| columns >> column & 1 == 1)
    }

    /// Every unknown of each digit that has one.
    pub fn whole_rows<Other>(self) -> Grid<Other> {
        self.digits().map(Grid::of_digit).collect()
    }
}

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
