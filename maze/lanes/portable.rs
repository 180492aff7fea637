//! The vector as a plain array, for any CPU.

use std::array::from_fn;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Portable([u32; 16]);

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const EACH_WORD: u64 = 0x0001_0001_0001_0001;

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

    /// Lanes `2 * index` and `2 * index + 1`.
    #[inline(always)]
    fn pair(self, index: usize) -> u64 {
        u64::from(self.0[2 * index]) | u64::from(self.0[2 * index + 1]) << 32
    }
}

impl Lanes for Portable {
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
    fn widen(self) -> Self {
        Self::load(&from_fn::<u16, 32, _>(|byte| self.0[byte / 4].to_le_bytes()[byte % 4].into()), 0)
    }

    // Here and below, a multiplication adds shifted copies that never collide, to gather or scatter bits.
    #[inline(always)]
    fn bytes_equal(self, byte: u8) -> u64 {
        const LOW: u64 = 0x7f * EACH_BYTE;
        u64::from_le_bytes(from_fn(|pair| {
            let difference = self.pair(pair) ^ (u64::from(byte) * EACH_BYTE);
            let zero = !(((difference & LOW) + LOW) | difference | LOW);
            (zero.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
        }))
    }

    #[inline(always)]
    fn bytes_from_bits(bits: u64) -> Self {
        Self(from_fn(|lane| ((((bits >> (4 * lane)) as u32 & 15) * 0x0020_4081) & 0x0101_0101) * 0xff))
    }

    #[inline(always)]
    fn bit_of_words(self, bit: u32) -> u32 {
        (0..8).fold(0, |bits, pair| {
            let four = (self.pair(pair) >> bit & EACH_WORD).wrapping_mul(0x1000_2000_4000_8000) >> 60;
            bits | (four as u32) << (4 * pair)
        })
    }

    #[inline(always)]
    fn words_from_bits(bits: u32) -> Self {
        let halves = [bits as u16, (bits >> 16) as u16];
        Self::load(
            &from_fn::<u16, 32, _>(|word| if halves[word / 16] & 1 << (word % 16) == 0 { 0 } else { !0 }),
            0,
        )
    }
}
