//! The vector as a plain array, for any CPU.

use std::array::from_fn;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Portable([u32; 16]);

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// Bit `n` of byte `n`.
const OWN_BIT: u64 = 0x8040_2010_0804_0201;

/// Runs `kernel` as a function of its own, so that the other CPUs' callers do not carry its stack frame.
#[inline(never)]
pub(crate) fn run<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

bit_operators!(Portable);

impl Portable {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] | other.0[lane]))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] ^ other.0[lane]))
    }

    #[inline(always)]
    fn bytes(self) -> [u8; 64] {
        let mut bytes = [0; 64];
        self.store(&mut bytes, 0);
        bytes
    }
}

// SAFETY: an array of integers is plain bits, and needs no special instructions.
unsafe impl Lanes for Portable {
    #[inline(always)]
    fn splat(lane: u32) -> Self {
        Self([lane; 16])
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(from_fn(|lane| self.0[lane] << bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(from_fn(|lane| self.0[lane] >> bits))
    }

    #[inline(always)]
    fn next(self) -> Self {
        Self(from_fn(|lane| if lane < 15 { self.0[lane + 1] } else { 0 }))
    }

    #[inline(always)]
    fn previous(self) -> Self {
        Self(from_fn(|lane| if lane > 0 { self.0[lane - 1] } else { 0 }))
    }

    #[inline(always)]
    fn widen(self) -> [Self; 2] {
        let mut words = [0_u16; 64];
        for (word, byte) in words.iter_mut().zip(self.bytes()) {
            *word = byte.into();
        }
        [Self::load(&words, 0), Self::load(&words, 32)]
    }

    #[inline(always)]
    fn flags_of_words([low, high]: [Self; 2], bit: u32) -> Self {
        let (mut words, mut flags) = ([0_u16; 64], [0; 64]);
        low.store(&mut words, 0);
        high.store(&mut words, 32);
        for (flag, word) in flags.iter_mut().zip(words) {
            *flag = flag_of(word & 1 << bit != 0);
        }
        Self::load(&flags, 0)
    }

    #[inline(always)]
    fn flags_equal(self, byte: u8) -> Self {
        let mut bytes = self.bytes();
        for own in &mut bytes {
            *own = flag_of(*own == byte);
        }
        Self::load(&bytes, 0)
    }

    // Here and below, a multiplication adds shifted copies that never collide, to scatter or gather bits.
    #[inline(always)]
    fn flags_of_bits(bits: u64) -> Self {
        let mut flags = [0; 64];
        for (eight, bits) in flags.chunks_exact_mut(8).zip(bits.to_le_bytes()) {
            eight.copy_from_slice(&((u64::from(bits) * EACH_BYTE) & OWN_BIT).to_le_bytes());
        }
        !Self::load(&flags, 0).flags_equal(0)
    }

    #[inline(always)]
    fn bits_of_flags(self) -> u64 {
        u64::from_le_bytes(from_fn(|pair| {
            let eight = u64::from(self.0[2 * pair]) | u64::from(self.0[2 * pair + 1]) << 32;
            ((eight & OWN_BIT).wrapping_mul(EACH_BYTE) >> 56) as u8
        }))
    }
}

#[inline(always)]
fn flag_of(holds: bool) -> u8 {
    u8::from(holds).wrapping_neg()
}
