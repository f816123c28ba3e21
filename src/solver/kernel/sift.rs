//! Weighing every guess of a list against a set of secrets.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::measure::{large_costs, small_costs};
use super::{
    GuessVector, LANES, LaneRow, MOST_PARTS, Measure, OCTETS_A_BYTE, Octet, PackedCodes, Secrets,
    Visitor, with_length,
};
use crate::Code;

impl PackedCodes {
    /// Visits, in order, the guesses that split `secrets` at a cost under `bound`.
    /// The visitor may tighten the bound, and stops the scan with 0.
    pub fn sift(&self, secrets: &Secrets, measure: Measure, bound: u32, visit: Visitor) {
        self.sift_with(Level::new(), secrets, measure, bound, visit);
    }

    /// As [`sift`](Self::sift), with the vector instructions of this level.
    pub fn sift_with(
        &self,
        level: Level,
        secrets: &Secrets,
        measure: Measure,
        bound: u32,
        visit: Visitor,
    ) {
        with_length!(level, self.length, sift(self, &secrets.0, measure, bound, visit));
    }
}

/// What [`sift`] takes, as the one value that `with_length!` passes on.
type Arguments<'a, 'b> = (&'a PackedCodes, &'a [Octet], Measure<'a>, u32, Visitor<'b>);

/// Few secrets and many go through one loop, since the counting that is inlined into it is
/// compiled for every length and vector width, and is most of the library's build time.
#[inline(always)]
fn sift<S: Simd, const L: usize>(simd: S, (packed, octets, measure, bound, visit): Arguments) {
    let mut sieve = Sieve::new(octets, measure, bound, visit);
    let mut sizes = [S::u8s::splat(simd, 0); MOST_PARTS];
    // While sizes fit a byte, they are priced and compared inside the vectors too.
    let is_few = octets.len() <= OCTETS_A_BYTE;
    let scores = (L + 1) * (L + 2) / 2;
    let mut sums = vec![LaneRow([0; LANES]); if is_few { 0 } else { scores }];
    for (index, codes) in packed.codes.chunks(S::u8s::LEN).enumerate() {
        let guesses = GuessVector::<S, L>::load(simd, packed, index * S::u8s::LEN);
        for chunk in octets.chunks(OCTETS_A_BYTE) {
            let parts = guesses.count_parts(chunk, &mut sizes);
            if !is_few {
                for (sums, sizes) in sums.iter_mut().zip(parts) {
                    for (sum, size) in sums.0.iter_mut().zip(sizes.as_slice()) {
                        *sum += u32::from(*size);
                    }
                }
            } else if let Some([low, high]) = small_costs(simd, parts, sieve.too_large, measure) {
                let [bound_low, bound_high] =
                    (sieve.bound.min(u16::MAX.into()) as u16).to_le_bytes();
                let under =
                    high.simd_lt(bound_high) | (high.simd_eq(bound_high) & low.simd_lt(bound_low));
                sieve.offer_lanes(codes, under.to_bitmask(), [low.as_slice(), high.as_slice()]);
            }
        }
        if !is_few {
            sieve.offer_sums(codes, &mut sums);
        }
        if sieve.bound == 0 {
            return;
        }
    }
}

/// Passes the guesses that are under the bound on to the visitor, which may tighten it.
struct Sieve<'a, 'b> {
    measure: Measure<'a>,
    secrets: u32,
    bound: u32,
    /// A guess with a part of this size can't be under the bound.
    too_large: u8,
    visit: Visitor<'b>,
}

impl<'a, 'b> Sieve<'a, 'b> {
    fn new(octets: &[Octet], measure: Measure<'a>, bound: u32, visit: Visitor<'b>) -> Self {
        let secrets = octets.iter().map(|octet| octet.filled.count_ones()).sum();
        Self { measure, secrets, bound, too_large: measure.too_large(secrets, bound), visit }
    }

    fn offer(&mut self, guess: Code, cost: u32) {
        if cost >= self.bound {
            return;
        }
        let tighter = (self.visit)(guess, cost);
        if tighter != self.bound {
            self.bound = tighter;
            self.too_large = self.measure.too_large(self.secrets, tighter);
        }
    }

    /// `lanes` has a bit for each guess that is worth a look.
    #[inline(never)]
    fn offer_lanes(&mut self, guesses: &[Code], mut lanes: u64, [low, high]: [&[u8]; 2]) {
        // The last vector may have more lanes than guesses.
        lanes &= u64::MAX >> (LANES - guesses.len());
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            self.offer(guesses[lane], u16::from_le_bytes([low[lane], high[lane]]).into());
        }
    }

    #[inline(never)]
    fn offer_sums(&mut self, guesses: &[Code], sums: &mut [LaneRow<u32>]) {
        let costs = large_costs(sums, guesses.len(), self.measure);
        for (guess, cost) in guesses.iter().zip(costs) {
            self.offer(*guess, cost);
        }
    }
}
