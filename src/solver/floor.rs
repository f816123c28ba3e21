//! The least that a set of secrets can add up to, going by its size alone.

use std::sync::OnceLock;

use super::kernel::{Measure, Prices};
use super::terms::{Terms, Total};
use crate::game::MAX_LENGTH;

/// The kernel weighs a guess by one number, in which a miss counts as this many guesses. That is
/// about the most for which 255 secrets weigh under 2^16, as [`Prices`] demands.
const WEIGHT_OF_A_MISS: i64 = 250;
/// With this many guesses left, the floor misses nothing in any set that can be listed.
const AMPLE: usize = 7;

/// Totals as if each guess hit one secret, and spread the rest over every other score.
#[derive(Clone, Copy)]
pub struct Floor {
    length: usize,
    /// This is `None` where there are ample.
    guesses_left: Option<usize>,
}

/// What one look at the guesses for a set shows of its total.
pub struct QuickBounds {
    /// The set's total is at least this.
    pub total: Total,
    /// Whether the lightest guess is sure to reach it.
    pub is_reached: bool,
}

impl Floor {
    pub fn new(length: usize, terms: Terms) -> Self {
        let guesses_left = if terms.is_within(AMPLE - 1) { terms.guesses_left } else { None };
        Self { length, guesses_left }
    }

    /// The floor of a set of this size.
    pub fn of(self, size: usize) -> Total {
        // The scores are all pairs of counts, less the win and "all but one exact, one misplaced".
        let branches = (self.length + 1) * (self.length + 2) / 2 - 2;
        let mut unfound = size;
        let mut guesses = 0;
        let mut found_this_turn = 1;
        let mut turns = self.guesses_left.unwrap_or(usize::MAX);
        while unfound > 0 && turns > 0 {
            guesses += unfound;
            unfound = unfound.saturating_sub(found_this_turn);
            found_this_turn *= branches;
            turns -= 1;
        }
        Total { missed: unfound as i32, guesses: guesses as i32 }
    }

    /// The weight of each size's floor.
    pub fn prices(self) -> &'static Prices {
        static TABLES: [[OnceLock<Prices>; AMPLE + 1]; MAX_LENGTH + 1] =
            [const { [const { OnceLock::new() }; AMPLE + 1] }; MAX_LENGTH + 1];
        let table = &TABLES[self.length][self.guesses_left.unwrap_or(AMPLE)];
        table.get_or_init(|| Prices::new(move |size| weight(self.of(size as usize))))
    }

    /// Weighs a guess by the floors of its parts.
    pub fn measure(self) -> Measure<'static> {
        Measure::Sum(self.prices())
    }

    /// The least total of parts that have this weight, and at most `size` secrets between them.
    /// It is their very floor if they miss nothing, or have at most two guesses left.
    pub fn least_total(self, weight: u32, size: usize) -> Total {
        let weight = i64::from(weight);
        let of_misses = (weight - self.most_guesses(size)).max(0);
        let missed = (of_misses + WEIGHT_OF_A_MISS - 1) / WEIGHT_OF_A_MISS;
        Total { missed: missed as i32, guesses: (weight - WEIGHT_OF_A_MISS * missed) as i32 }
    }

    /// What follows for a set of this size if the parts of its lightest guess have this weight.
    pub fn glance(self, weight: u32, size: usize) -> QuickBounds {
        // The floor is the true total of one or two secrets, and of any part with one guess left.
        // Up to a weight of `size`, no part can have three secrets.
        let is_reached = weight as usize <= size || self.guesses_left == Some(1);
        QuickBounds { total: Total::of_guesses(size) + self.least_total(weight, size), is_reached }
    }

    /// The lowest weight whose [`least_total`](Self::least_total) is not under `bound`.
    pub fn weight_bound(self, bound: Total, size: usize) -> u32 {
        // Past this many guesses, the next weight stands for one more miss.
        let most = self.most_guesses(size) + 1;
        let mut guesses = i64::from(bound.guesses).min(most);
        if bound.missed > 0 {
            guesses = guesses.max(most - WEIGHT_OF_A_MISS);
        }
        let weight = WEIGHT_OF_A_MISS * i64::from(bound.missed) + guesses;
        weight.clamp(0, u32::MAX.into()) as u32
    }

    /// The most guesses that the floors of this many secrets can hold.
    fn most_guesses(self, size: usize) -> i64 {
        self.guesses_left.map_or(u32::MAX.into(), |left| (left * size) as i64)
    }
}

/// A total as one number for the kernel.
pub fn weight(total: Total) -> u32 {
    (WEIGHT_OF_A_MISS * i64::from(total.missed) + i64::from(total.guesses)) as u32
}
