//! Weighing every guess of a list against a set of secrets.

use fearless_simd::prelude::*;

use super::measure::{large_costs, small_costs};
use super::{
    GuessVector, LANES, MOST_PARTS, Measure, OCTETS_A_BYTE, Octet, PackedCodes, Row, Visitor,
};

type Arguments<'a, 'b> = (&'a PackedCodes, &'a [Octet], Measure<'a>, u32, Visitor<'b>);

/// For parts whose sizes fit a byte, so that they are priced and compared inside the vectors too.
#[inline(always)]
pub(super) fn sift_few<S: Simd, const L: usize>(
    simd: S,
    (packed, octets, measure, mut bound, visit): Arguments,
) {
    let count = octets.iter().map(|octet| octet.filled.count_ones()).sum();
    let mut too_large = measure.too_large(count, bound);
    let mut sizes = [S::u8s::splat(simd, 0); MOST_PARTS];
    for (index, codes) in packed.codes.chunks(S::u8s::LEN).enumerate() {
        let guesses = GuessVector::<S, L>::load(simd, packed, index * S::u8s::LEN);
        let parts = guesses.count_parts(octets, &mut sizes);
        let Some([low, high]) = small_costs(simd, parts, too_large, measure) else { continue };
        let [bound_low, bound_high] = (bound.min(u16::MAX.into()) as u16).to_le_bytes();
        let under = high.simd_lt(bound_high) | (high.simd_eq(bound_high) & low.simd_lt(bound_low));
        let mut lanes = under.to_bitmask() & (u64::MAX >> (LANES - codes.len()));
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let cost = u16::from_le_bytes([low.as_slice()[lane], high.as_slice()[lane]]).into();
            if cost < bound {
                let tighter = visit(codes[lane], cost);
                if std::mem::replace(&mut bound, tighter) != tighter {
                    too_large = measure.too_large(count, bound);
                }
            }
        }
        if bound == 0 {
            return;
        }
    }
}

/// For any number of secrets: they are counted a byte's worth at a time, into wider sums.
#[inline(always)]
pub(super) fn sift_many<S: Simd, const L: usize>(
    simd: S,
    (packed, octets, measure, mut bound, visit): Arguments,
) {
    let mut sizes = [S::u8s::splat(simd, 0); MOST_PARTS];
    let mut sums = vec![Row([0; LANES]); (L + 1) * (L + 2) / 2];
    for (index, codes) in packed.codes.chunks(S::u8s::LEN).enumerate() {
        let guesses = GuessVector::<S, L>::load(simd, packed, index * S::u8s::LEN);
        for chunk in octets.chunks(OCTETS_A_BYTE) {
            for (sums, sizes) in sums.iter_mut().zip(guesses.count_parts(chunk, &mut sizes)) {
                for (sum, size) in sums.0.iter_mut().zip(sizes.as_slice()) {
                    *sum += u32::from(*size);
                }
            }
        }
        for (code, cost) in codes.iter().zip(large_costs(&mut sums, codes.len(), measure)) {
            if cost < bound {
                bound = visit(*code, cost);
            }
        }
        if bound == 0 {
            return;
        }
    }
}
