//! From a seed to a secret, the same way on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Code, Rules};

/// The 64 bits that a round's secret is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// Any number is a seed.
    pub const fn new(value: u64) -> Self {
        Self(value)
    }

    /// The number that this seed was made from.
    pub const fn value(self) -> u64 {
        self.0
    }

    /// The secret that this seed stands for: uniform over the legal codes.
    ///
    /// # Stability
    /// The same rules and seed give the same secret forever.
    pub fn secret(self, rules: Rules) -> Code {
        Dice::new(self).code(rules)
    }
}

/// Uniform draws from raw ChaCha8 words, since rand's own mappings change between versions.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws a number from 0 up to, and not including, `bound`.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        // Words past the last whole multiple of `bound` would favour low results.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let word = self.0.next_u64();
            if word < fair {
                return word % bound;
            }
        }
    }

    /// Draws one of the legal codes.
    pub(crate) fn code(&mut self, rules: Rules) -> Code {
        rules.nth(self.below(rules.count()))
    }
}
