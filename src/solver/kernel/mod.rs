//! The partition kernel: how each of many guesses would split a set of secrets.
//!
//! Each byte lane of a vector is one guess, and each of its eight bits one secret. A table lookup
//! a place gives the secrets that agree with the guess there; two small adders turn those bits
//! into exact and total counts; a population count gives the size of each part. Nothing is summed
//! across lanes, so the small sets that make up most of a search are quick too.

mod measure;
mod sift;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

pub use self::measure::{Measure, Prices};
use crate::Code;

/// The widest vector, in bytes.
const LANES: usize = 64;
/// Exact and total counts both run from 0 to 10.
const COUNTS: usize = 11;
/// The scores that ten digits can give, short of a win.
const MOST_PARTS: usize = 65;
/// How many octets of secrets a byte can count.
const OCTETS_A_BYTE: usize = 31;

/// One more than the largest value of [`PackedCodes::classes`].
pub const CLASSES: usize = COUNTS * COUNTS;

/// A value for each lane of the widest vector.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct LaneRow<T>([T; LANES]);

/// Codes laid out for the vector lanes.
pub struct PackedCodes {
    codes: Vec<Code>,
    length: usize,
    /// For each 64 codes, a row a place: the digit, plus 16 for each earlier copy of it.
    rows: Vec<LaneRow<u8>>,
}

/// Eight secrets, a bit each, in tables that are looked up by digit.
#[derive(Clone, Default)]
struct Octet {
    /// By place: the secrets that have the digit there.
    at: [[u8; 16]; 10],
    /// By count: the secrets that have more copies of the digit than that.
    more_than: [[u8; 16]; 10],
    /// The most copies of one digit that any of the secrets has.
    most_copies: u8,
    /// The bits that stand for a secret. The last octet may have fewer than eight.
    filled: u8,
}

/// Secrets laid out to be scored against a [`PackedCodes`].
pub struct Secrets(Vec<Octet>);

impl Secrets {
    pub fn new(codes: &[Code]) -> Self {
        let mut octets = vec![Octet::default(); codes.len().div_ceil(8)];
        for (octet, codes) in octets.iter_mut().zip(codes.chunks(8)) {
            for (bit, code) in codes.iter().enumerate() {
                octet.filled |= 1 << bit;
                for (place, (digit, earlier)) in with_earlier_copies(code).enumerate() {
                    octet.at[place][usize::from(digit)] |= 1 << bit;
                    octet.more_than[usize::from(earlier)][usize::from(digit)] |= 1 << bit;
                    octet.most_copies = octet.most_copies.max(earlier + 1);
                }
            }
        }
        Self(octets)
    }
}

/// Each digit of a code, with how many copies of it come before.
fn with_earlier_copies(code: &Code) -> impl Iterator<Item = (u8, u8)> {
    // The copies so far are counted in four bits a digit.
    code.digits().iter().scan(0u64, |copies, digit| {
        let earlier = (*copies >> (4 * digit.value())) as u8 & 15;
        *copies += 1 << (4 * digit.value());
        Some((digit.value() as u8, earlier))
    })
}

/// Takes a guess and its cost, and returns the cost that later guesses must be under.
pub type Visitor<'a> = &'a mut dyn FnMut(Code, u32) -> u32;

/// Calls a generic function with the code length as a constant, so that its loops unroll.
macro_rules! with_length {
    ($level:expr, $length:expr, $function:ident($($argument:expr),*)) => {
        with_length!($level, $length, $function, ($($argument),*), 3 4 5 6 7 8 9 10)
    };
    ($level:expr, $length:expr, $function:ident, $arguments:tt, $($n:literal)*) => {
        match $length {
            $($n => dispatch!($level, simd => $function::<_, $n>(simd, $arguments)),)*
            _ => unreachable!("codes have 3 to 10 digits"),
        }
    };
}

use with_length;

/// A loop over the counts 0 to 10 that is sure to unroll, which keeps its arrays in registers.
macro_rules! for_counts {
    ($count:ident if $wanted:expr => $body:expr) => {
        for_counts!($count, $wanted, $body, 0 1 2 3 4 5 6 7 8 9 10)
    };
    ($count:ident, $wanted:expr, $body:expr, $($n:literal)*) => {{$({
        const $count: usize = $n;
        if const { $wanted } {
            $body;
        }
    })*}};
}

/// Whether some guess can score this and not win. All but one exact leaves none to be misplaced.
const fn is_part(exact: usize, total: usize, length: usize) -> bool {
    let is_one_misplaced = exact + 1 == length && total == length;
    exact <= total && total <= length && exact < length && !is_one_misplaced
}

impl PackedCodes {
    /// There is at least one code, and all have one length.
    pub fn new(codes: Vec<Code>) -> Self {
        let length = codes[0].digits().len();
        let mut rows = vec![LaneRow([0; LANES]); codes.len().div_ceil(LANES) * length];
        for (codes, block) in codes.chunks(LANES).zip(rows.chunks_exact_mut(length)) {
            for (lane, code) in codes.iter().enumerate() {
                for (row, (digit, earlier)) in block.iter_mut().zip(with_earlier_copies(code)) {
                    row.0[lane] = digit + 16 * earlier;
                }
            }
        }
        Self { codes, length, rows }
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// For each code, a number that stands for its score against `other`. Only a win is 0.
    pub fn classes(&self, other: &Code) -> Vec<u8> {
        let other = Secrets::new(std::slice::from_ref(other));
        with_length!(Level::new(), self.length, classes(self, &other.0[0]))
    }
}

/// A count for each bit of a vector, as its four binary places.
struct BitCounts<S: Simd>([S::u8s; 4]);

impl<S: Simd> BitCounts<S> {
    /// BitCounts, bit by bit, how many of `inputs` are set.
    #[inline(always)]
    fn of<const L: usize>(simd: S, inputs: [S::u8s; L]) -> Self {
        let [mut ones, mut twos, mut fours, mut eights] = [S::u8s::splat(simd, 0); 4];
        let (odd, pairs) = inputs.as_rchunks();
        if let [first] = odd {
            ones = *first;
        }
        for &[a, b] in pairs {
            let carry = (a & b) | (ones & (a ^ b));
            ones ^= a ^ b;
            if L >= 8 {
                eights |= fours & twos & carry;
            }
            fours ^= twos & carry;
            twos ^= carry;
        }
        Self([ones, twos, fours, eights])
    }

    /// The bits whose count is `count`.
    #[inline(always)]
    fn equal(&self, count: usize) -> S::u8s {
        let mut bits = !S::u8s::splat(self.0[0].token(), 0);
        for (place, plane) in self.0.into_iter().enumerate() {
            bits &= if count >> place & 1 == 1 { plane } else { !plane };
        }
        bits
    }

    /// The count as a byte, where only the lowest bit of each lane is in use.
    #[inline(always)]
    fn of_first(&self) -> S::u8s {
        self.0[0] | self.0[1] << 1 | self.0[2] << 2 | self.0[3] << 3
    }
}

/// One vector's worth of packed codes.
struct GuessVector<S: Simd, const L: usize> {
    simd: S,
    rows: [S::u8s; L],
}

impl<S: Simd, const L: usize> GuessVector<S, L> {
    /// Loads the codes from index `first` on.
    #[inline(always)]
    fn load(simd: S, packed: &PackedCodes, first: usize) -> Self {
        let mut rows = [S::u8s::splat(simd, 0); L];
        for (vector, row) in rows.iter_mut().zip(&packed.rows[first / LANES * L..][..L]) {
            *vector = S::u8s::from_slice(simd, &row.0[first % LANES..][..S::u8s::LEN]);
        }
        Self { simd, rows }
    }

    /// Each lane's entry of `table`.
    #[inline(always)]
    fn look_up(&self, table: &[u8; 16], digits: S::u8s) -> S::u8s {
        S::u8s::block_splat(u8x16::from_slice(self.simd, table)).swizzle_dyn_within_blocks(digits)
    }

    /// The exact count, and the total of exact and misplaced, of each guess and secret.
    #[inline(always)]
    fn score(&self, secrets: &Octet) -> (BitCounts<S>, BitCounts<S>) {
        // For each place: the secrets that have the guess's digit there, and those that hold it at all.
        let mut exact = self.rows;
        let mut held = self.rows;
        for place in 0..L {
            exact[place] = self.look_up(&secrets.at[place], self.rows[place] & 15);
            // A guess's second copy of a digit counts if the secret has more than one, and so on.
            // Lanes at another copy fall on the tables' last entry, which is empty.
            held[place] = self.look_up(&secrets.more_than[0], self.rows[place].min(15));
        }
        for (table, earlier) in secrets.more_than.iter().zip(0..secrets.most_copies).skip(1) {
            for (held, row) in held.iter_mut().zip(self.rows).skip(1) {
                *held |= self.look_up(table, (row - 16 * earlier).min(15));
            }
        }
        (BitCounts::of(self.simd, exact), BitCounts::of(self.simd, held))
    }

    /// How many bits of each lane are set in both.
    #[inline(always)]
    fn count_shared(&self, a: S::u8s, b: S::u8s) -> S::u8s {
        const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        if S::u8s::LEN != 32 {
            return (a & b).count_ones();
        }
        // AVX2 counts by nibbles. Halving the operands, which many parts share, saves a quarter.
        self.look_up(&ONES, (a & 15) & b) + self.look_up(&ONES, (a >> 4) & (b >> 4))
    }

    /// Writes the size of each part, for up to [`OCTETS_A_BYTE`] octets.
    #[inline(always)]
    fn count_parts<'a>(
        &self,
        octets: &[Octet],
        parts: &'a mut [S::u8s; MOST_PARTS],
    ) -> &'a [S::u8s] {
        let mut sizes = [[S::u8s::splat(self.simd, 0); COUNTS]; COUNTS];
        for secrets in octets {
            let (exact, total) = self.score(secrets);
            for_counts!(TOTAL if TOTAL < L + 1 => {
                // Bits that stand for no secret count 0 too, and must be left out.
                let total = if TOTAL == 0 { total.equal(0) & secrets.filled } else { total.equal(TOTAL) };
                for_counts!(EXACT if is_part(EXACT, TOTAL, L) => {
                    sizes[TOTAL][EXACT] += self.count_shared(total, exact.equal(EXACT))
                })
            });
        }
        let mut filled = 0;
        for_counts!(TOTAL if TOTAL < L + 1 => for_counts!(EXACT if is_part(EXACT, TOTAL, L) => {
            parts[filled] = sizes[TOTAL][EXACT];
            filled += 1
        }));
        &parts[..filled]
    }
}

/// The work of [`PackedCodes::classes`], for one vector width and code length.
#[inline(always)]
fn classes<S: Simd, const L: usize>(simd: S, (packed, other): (&PackedCodes, &Octet)) -> Vec<u8> {
    let mut classes = Vec::with_capacity(packed.codes.len() + LANES);
    for first in (0..packed.codes.len()).step_by(S::u8s::LEN) {
        let (exact, total) = GuessVector::<S, L>::load(simd, packed, first).score(other);
        let exact = exact.of_first();
        let misplaced = total.of_first() - exact;
        let inexact = S::u8s::splat(simd, L as u8) - exact;
        let class = inexact * (L as u8 + 1) + misplaced;
        classes.extend_from_slice(class.as_slice());
    }
    classes.truncate(packed.codes.len());
    classes
}
