//! What a part of each size is taken to cost. Whole numbers only, so that every machine agrees.

use std::sync::{LazyLock, OnceLock};

use super::floor::Floor;
use super::kernel::Prices;
use super::terms::Terms;
use crate::game::MAX_LENGTH;

const FRACTION_BITS: u32 = 20;
/// With more guesses left than this, no part of a sample is large enough to expect a miss in.
const MOST_TIGHT: usize = 5;

/// The logarithm to base 2, with [`FRACTION_BITS`] binary places. Each squaring finds one bit.
fn log2(value: u32) -> u64 {
    let whole = value.max(1).ilog2();
    // The mantissa stays between 1 and 2, with 31 binary places.
    let mut mantissa = u64::from(value.max(1)) << (31 - whole);
    let mut log = u64::from(whole);
    for _ in 0..FRACTION_BITS {
        mantissa = (mantissa * mantissa) >> 31;
        let bit = mantissa >> 32;
        mantissa >>= bit;
        log = log * 2 + bit;
    }
    log
}

/// The whole number nearest to one with [`FRACTION_BITS`] binary places.
fn rounded(fixed: u64) -> u32 {
    ((fixed + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS) as u32
}

/// `n log n` in 32nds of a bit: the lower the sum, the higher the partition's entropy.
pub static ENTROPY: LazyLock<Prices> =
    LazyLock::new(|| Prices::new(|size| rounded(32 * u64::from(size) * log2(size))));

/// An estimate, in 60ths, of the guesses that it takes to find every secret of a part:
/// `2n - 1`, which is exact for one and two, plus a term that grows like entropy.
///
/// The term is `22 n log2((n + 5) / 7)`: 5 and 7 make it vanish at two, and 22/60 is the guesses
/// that a bit of information costs. Only the order of the guesses that it gives matters. To refit
/// it, change 22 and compare `bulls selfplay --length 7 --sample 1000`, where nothing else steers.
pub static GUESSES: LazyLock<Prices> = LazyLock::new(|| {
    Prices::new(|size| match size {
        0 => 0,
        1 => 60,
        _ => 60 * (2 * size - 1) + rounded(22 * u64::from(size) * (log2(size + 5) - log2(7))),
    })
});

/// What a guess's parts are taken to cost, where `codes` are to be found under these terms.
pub fn estimate(length: usize, terms: Terms, codes: u64) -> &'static Prices {
    static TABLES: [[OnceLock<Prices>; MOST_TIGHT + 1]; MAX_LENGTH + 1] =
        [const { [const { OnceLock::new() }; MOST_TIGHT + 1] }; MAX_LENGTH + 1];
    let later = terms.next();
    match later.guesses_left {
        Some(left @ 2..=MOST_TIGHT) if terms.is_tight(codes) => {
            TABLES[length][left].get_or_init(|| with_misses(length, left))
        }
        // With one guess for each part, its floor is no estimate but its total.
        Some(..=1) => Floor::new(length, later).prices(),
        _ => &GUESSES,
    }
}

/// The misses that a part is expected to have with `left` guesses, and a little for its guesses.
///
/// Of `n` secrets beside the one that is guessed, `n² / (n + reach)` are taken to be missed: few of
/// a small part, and all but `reach` of a large one. To refit it, compare the games won by
/// `bulls selfplay --length 5 --tries N`.
fn with_misses(length: usize, left: usize) -> Prices {
    const PRICE_OF_A_MISS: u64 = 190;
    let scores = ((length + 1) * (length + 2) / 2 - 2) as u64;
    let reach = scores.pow(left as u32 - 1);
    Prices::new(move |size| {
        let others = u64::from(size.saturating_sub(1));
        let misses = PRICE_OF_A_MISS * others * others / (others + reach);
        misses as u32 + GUESSES.of(size) / 4
    })
}
