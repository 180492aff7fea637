//! Seeded random numbers, and random vectors that cost one load.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::sync::Arc;

use crate::machine::lanes::{Lanes, BYTES};

/// A seed from the system, different on every call.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// A counter, scrambled by one wide multiplication.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The same seed gives the same numbers.
    pub fn new(seed: u64) -> Self {
        // Scrambled, so that no two likely seeds are a few steps apart on the counter.
        Self(Self(seed).bits())
    }

    /// 64 random bits.
    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        product as u64 ^ (product >> 64) as u64
    }

    /// A number from 0 to `bound - 1`.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// An independent source.
    pub fn fork(&mut self) -> Self {
        Self::new(self.bits())
    }
}

const POOL_BYTES: usize = 1 << 13;

/// Random bits, read at random offsets. Any one vector comes back often, but never in the same company.
#[derive(Clone)]
pub(super) struct Pool(Arc<[u8; POOL_BYTES + BYTES]>);

impl Pool {
    /// Each bit is set with an even chance.
    pub(super) fn even(random: &mut Random) -> Self {
        let mut bytes = [0; POOL_BYTES + BYTES];
        for eight in bytes.chunks_exact_mut(8) {
            eight.copy_from_slice(&random.bits().to_le_bytes());
        }
        Self(Arc::new(bytes))
    }

    /// About one bit in `rarity` is set.
    pub(super) fn sparse(random: &mut Random, rarity: usize) -> Self {
        let mut bytes = [0; POOL_BYTES + BYTES];
        for _ in 0..8 * bytes.len() / rarity {
            let bit = random.below(8 * bytes.len());
            bytes[bit / 8] |= 1 << (bit % 8);
        }
        Self(Arc::new(bytes))
    }

    /// Up to four vectors, each placed by 16 bits of one random number.
    #[inline(always)]
    pub(super) fn draw<V: Lanes, const N: usize>(&self, random: &mut Random) -> [V; N] {
        debug_assert!(N <= 4);
        let offsets = random.bits() as usize;
        let mut vectors = [V::splat(0); N];
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector = V::load(&self.0[..], (offsets >> (16 * index)) % POOL_BYTES);
        }
        vectors
    }
}
