//! What is known of the sets that the search has met, shared by all threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fingerprint::Fingerprint;

const SHARDS: usize = 64;

/// The total guesses that a set of secrets takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bound {
    /// At least this many.
    pub total: u32,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// From its size, or from trying its own secrets as guesses.
    Rough,
    /// From a look at every guess, or from a search that was cut off.
    Scanned,
    Exact,
}

/// A fingerprint is well mixed already.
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

/// Twelve bytes of key and four of value.
type Shard = HashMap<[u32; 3], u32, BuildHasherDefault<Unmixed>>;

pub struct Table([Mutex<Shard>; SHARDS]);

impl Default for Table {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl Table {
    fn find(&self, Fingerprint(wide, narrow): Fingerprint) -> (MutexGuard<'_, Shard>, [u32; 3]) {
        let shard = self.0[narrow as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        (shard, [narrow, wide as u32, (wide >> 32) as u32])
    }

    pub fn get(&self, fingerprint: Fingerprint) -> Option<Bound> {
        let (shard, key) = self.find(fingerprint);
        let stage = |packed| [Stage::Rough, Stage::Scanned, Stage::Exact][packed as usize & 3];
        shard.get(&key).map(|&packed| Bound { total: packed >> 2, stage: stage(packed) })
    }

    /// Another thread may have found a better bound meanwhile.
    pub fn raise(&self, fingerprint: Fingerprint, bound: Bound) {
        let (mut shard, key) = self.find(fingerprint);
        let packed = shard.entry(key).or_default();
        *packed = (bound.total << 2 | bound.stage as u32).max(*packed);
    }
}
