//! From the sizes of a guess's parts to its cost.

use fearless_simd::prelude::*;

use super::{LANES, LaneRow};

/// Prices up to this size are worked out once and kept.
const LARGEST_KEPT: u32 = 8192;

/// What a part of each size costs.
pub struct Prices {
    by_size: Vec<u32>,
    formula: Box<dyn Fn(u32) -> u32 + Send + Sync>,
    /// The low and the high bytes of the prices of the sizes that fit a byte.
    bytes: [[u8; 256]; 2],
}

impl Prices {
    /// An empty part is free, no part is cheaper than a smaller one with the rest singled out,
    /// and 255 secrets cost under 2^16 in all, however they are parted.
    pub fn new(formula: impl Fn(u32) -> u32 + Send + Sync + 'static) -> Self {
        let by_size: Vec<u32> = (0..=LARGEST_KEPT).map(&formula).collect();
        assert!(by_size[0] == 0 && by_size[255] < u16::MAX.into());
        let bytes = [0, 8].map(|shift| std::array::from_fn(|size| (by_size[size] >> shift) as u8));
        Self { by_size, formula: Box::new(formula), bytes }
    }

    #[inline]
    pub fn of(&self, size: u32) -> u32 {
        self.by_size.get(size as usize).copied().unwrap_or_else(|| (self.formula)(size))
    }
}

/// How a partition becomes a cost. The secret that a guess hits is in no part.
#[derive(Clone, Copy)]
pub enum Measure<'a> {
    /// The prices of the parts are added up.
    Sum(&'a Prices),
    /// The size of the largest part is the cost.
    Largest,
}

impl Measure<'_> {
    /// The smallest part that puts a split of `count` secrets at `bound` or more, or can't occur.
    pub(super) fn too_large(self, count: u32, bound: u32) -> u8 {
        let least_cost = |size: u32| match self {
            Self::Sum(prices) => prices.of(size) + prices.of(1) * count.saturating_sub(size + 1),
            Self::Largest => size,
        };
        // The answer, which may be one more than this, has to fit a byte.
        let most = count.min(254);
        (0..=most).find(|size| least_cost(*size) >= bound).unwrap_or(most + 1) as u8
    }
}

/// The low and high bytes of each lane's cost. `None` if every lane has a part of `too_large`
/// or more, which is the usual case and saves the pricing.
#[inline(always)]
pub(super) fn small_costs<S: Simd>(
    simd: S,
    parts: &[S::u8s],
    too_large: u8,
    measure: Measure,
) -> Option<[S::u8s; 2]> {
    let zero = S::u8s::splat(simd, 0);
    let mut largest = zero;
    for size in parts {
        largest = largest.max(*size);
    }
    if largest.simd_ge(too_large).all_true() {
        return None;
    }
    let Measure::Sum(prices) = measure else { return Some([largest, zero]) };
    let mut low = zero;
    let mut high = zero;
    // One lookup spans as many sizes as the vector has lanes.
    let mut first = 0;
    while first < too_large.into() {
        let lows = S::u8s::from_slice(simd, &prices.bytes[0][first..][..S::u8s::LEN]);
        let highs = S::u8s::from_slice(simd, &prices.bytes[1][first..][..S::u8s::LEN]);
        for size in parts {
            let index = *size - first as u8;
            let price = lows.swizzle_dyn_precise(index);
            low += price;
            // A true lane is all ones, or -1, so taking it away adds the carry.
            let carry = low.simd_lt(price).to_vector().cast_unsigned();
            high += highs.swizzle_dyn_precise(index) - carry;
        }
        first += S::u8s::LEN;
    }
    // Lanes with too large a part were not priced in full, so they get the highest cost.
    let dismissed = largest.simd_ge(too_large).to_vector().cast_unsigned();
    Some([low | dismissed, high | dismissed])
}

/// Each lane's cost, from sizes too large for a byte. Leaves the sizes at 0.
pub(super) fn large_costs(
    parts: &mut [LaneRow<u32>],
    lanes: usize,
    measure: Measure,
) -> [u32; LANES] {
    let mut costs = [0; LANES];
    for sizes in parts {
        for (cost, size) in costs.iter_mut().zip(&mut sizes.0[..lanes]) {
            *cost = match measure {
                Measure::Sum(prices) => *cost + prices.of(*size),
                Measure::Largest => *cost.max(size),
            };
            *size = 0;
        }
    }
    costs
}
