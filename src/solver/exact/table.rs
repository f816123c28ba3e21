//! What is known of the sets that the search has met, shared by all threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fingerprint::Fingerprint;
use crate::solver::terms::{Terms, Total};

const SHARDS: usize = 64;

/// What is known of the total of a set of secrets. The better bound is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bound {
    /// The set's total is at least this.
    pub total: Total,
    pub firmness: Firmness,
}

/// How much work stands behind a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firmness {
    /// It comes from the set's size, or from trying its own secrets as guesses.
    Rough,
    /// It comes from a look at every guess, or from a search that was cut off.
    Scanned,
    /// It is the true total.
    Exact,
}

/// A hasher that takes the last eight bytes of a key as they are, for keys that are hashes already.
#[derive(Default)]
pub struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.last_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A key is three words, so that an entry needs no padding.
type Shard = HashMap<[u32; 3], Bound, BuildHasherDefault<IdentityHasher>>;

/// The best bound so far for each set. Each shard has its own lock, so that threads seldom wait.
pub struct BoundTable([Mutex<Shard>; SHARDS]);

impl Default for BoundTable {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl BoundTable {
    /// Locks the shard that a set belongs in, and gives its key there.
    fn find(&self, fingerprint: Fingerprint, terms: Terms) -> (MutexGuard<'_, Shard>, [u32; 3]) {
        let Fingerprint { wide, narrow } = fingerprint;
        // Under other terms it is another set. A set is never looked up with no guess left.
        let variant = 2 * terms.guesses_left.unwrap_or(0) + usize::from(terms.is_hard);
        let wide = wide.wrapping_add(variant as u64);
        let shard = self.0[narrow as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        (shard, [narrow, wide as u32, (wide >> 32) as u32])
    }

    pub fn get(&self, fingerprint: Fingerprint, terms: Terms) -> Option<Bound> {
        let (shard, key) = self.find(fingerprint, terms);
        shard.get(&key).copied()
    }

    /// Keeps `bound`, unless another thread has found a better one meanwhile.
    pub fn raise(&self, fingerprint: Fingerprint, terms: Terms, bound: Bound) {
        let (mut shard, key) = self.find(fingerprint, terms);
        let kept = shard.entry(key).or_insert(bound);
        *kept = bound.max(*kept);
    }
}
