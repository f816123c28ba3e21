//! What is known of the sets that the search has met, shared by all threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fingerprint::Fingerprint;

const SHARDS: usize = 64;

/// The total guesses that a set of secrets takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bound {
    /// It takes at least this many.
    pub total: u32,
    pub firmness: Firmness,
}

impl Bound {
    /// Packs the firmness into the two lowest bits, so that the better bound is the larger number.
    fn pack(self) -> u32 {
        self.total << 2 | self.firmness as u32
    }

    fn unpack(packed: u32) -> Self {
        let firmness = match packed & 3 {
            0 => Firmness::Rough,
            1 => Firmness::Scanned,
            _ => Firmness::Exact,
        };
        Self { total: packed >> 2, firmness }
    }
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
pub struct Unmixed(u64);

impl Hasher for Unmixed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.last_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Fingerprints and bounds are packed, so that an entry takes only sixteen bytes.
type Shard = HashMap<[u32; 3], u32, BuildHasherDefault<Unmixed>>;

/// The best bound so far for each set. Each shard has its own lock, so that threads seldom wait.
pub struct BoundTable([Mutex<Shard>; SHARDS]);

impl Default for BoundTable {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl BoundTable {
    /// Locks the shard that a set belongs in, and gives its key there.
    fn find(&self, fingerprint: Fingerprint) -> (MutexGuard<'_, Shard>, [u32; 3]) {
        let Fingerprint { wide, narrow } = fingerprint;
        let shard = self.0[narrow as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        (shard, [narrow, wide as u32, (wide >> 32) as u32])
    }

    pub fn get(&self, fingerprint: Fingerprint) -> Option<Bound> {
        let (shard, key) = self.find(fingerprint);
        shard.get(&key).copied().map(Bound::unpack)
    }

    /// Keeps `bound`, unless another thread has found a better one meanwhile.
    pub fn raise(&self, fingerprint: Fingerprint, bound: Bound) {
        let (mut shard, key) = self.find(fingerprint);
        let packed = shard.entry(key).or_default();
        *packed = bound.pack().max(*packed);
    }
}
