//! 512 cells at once. Inside `with_vectors`, the compiler turns each operator into one or two instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A bit for each cell, in reading order from the low bit of the first word.
#[derive(Clone, Copy)]
pub struct Block(pub [u64; 8]);

impl Block {
    pub const BYTES: usize = 64;

    #[inline(always)]
    pub(super) fn load(bytes: &[u8]) -> Self {
        let bytes = &bytes[..Self::BYTES];
        Self(from_fn(|index| load_word(&bytes[8 * index..])))
    }

    #[inline(always)]
    pub(super) fn store(self, bytes: &mut [u8]) {
        for (eight, word) in bytes[..Self::BYTES].chunks_exact_mut(8).zip(self.0) {
            eight.copy_from_slice(&word.to_le_bytes());
        }
    }

    /// The block that starts up to eight cells on, given the one that starts a byte on.
    #[inline(always)]
    pub(super) fn advanced(self, next: Self, cells: usize) -> Self {
        Self(from_fn(|index| self.0[index] >> cells | next.0[index] << (8 - cells)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

#[inline(always)]
pub(super) fn load_word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes[..8].try_into().expect("a word has eight bytes"))
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Block {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Block {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|index| !self.0[index]))
    }
}

/// Of four neighbours, where there are at least one, at least two and at least three.
#[inline(always)]
pub fn at_least([north, east, south, west]: [Block; 4]) -> [Block; 3] {
    let either = [north | south, east | west];
    let both = [north & south, east & west];
    let one = either[0] | either[1];
    let two = both[0] | both[1] | (either[0] & either[1]);
    let three = (both[0] & either[1]) | (either[0] & both[1]);
    [one, two, three]
}
