//! What a part of each size is taken to cost. Whole numbers only, so that every machine agrees.

use std::sync::{LazyLock, OnceLock};

use super::kernel::Prices;
use crate::game::MAX_LENGTH;

const FRACTION_BITS: u32 = 20;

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

/// The fewest guesses that could find every secret of a part: as if each guess hit one secret
/// and spread the rest over every other score.
pub fn floor(length: usize) -> &'static Prices {
    static BY_LENGTH: [OnceLock<Prices>; MAX_LENGTH + 1] =
        [const { OnceLock::new() }; MAX_LENGTH + 1];
    // The scores are all pairs of counts, less the win and "all but one exact, one misplaced".
    let branches = ((length + 1) * (length + 2) / 2 - 2) as u32;
    BY_LENGTH[length].get_or_init(|| {
        Prices::new(move |mut unfound| {
            let mut guesses = 0;
            let mut found_this_turn = 1u32;
            while unfound > 0 {
                guesses += unfound;
                unfound = unfound.saturating_sub(found_this_turn);
                found_this_turn = found_this_turn.saturating_mul(branches);
            }
            guesses
        })
    })
}
