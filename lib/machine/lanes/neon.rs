//! The vector as four NEON registers, which every 64-bit Arm processor has.

#[allow(clippy::wildcard_imports)]
use std::arch::aarch64::*;

use super::Lanes;

/// From the lowest quarter to the highest.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Neon([uint8x16_t; 4]);

/// A vector from an expression for the quarter of each number.
macro_rules! quarters {
    ($number:ident => $quarter:expr) => {{
        let quarter = |$number: usize| $quarter;
        Neon([quarter(0), quarter(1), quarter(2), quarter(3)])
    }};
}

bit_operators!(Neon);

impl Neon {
    intrinsics! {
        fn and(self, other: Self) -> Self { quarters!(n => vandq_u8(self.0[n], other.0[n])) }
        fn or(self, other: Self) -> Self { quarters!(n => vorrq_u8(self.0[n], other.0[n])) }
        fn xor(self, other: Self) -> Self { quarters!(n => veorq_u8(self.0[n], other.0[n])) }

        // A negative count shifts towards the low bits.
        fn shifted(self, bits: i32) -> Self {
            quarters!(n => vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(self.0[n]), vdupq_n_s32(bits))))
        }

        fn widened(low: uint8x16_t, high: uint8x16_t) -> Self {
            let zero = vdupq_n_u8(0);
            Self([vzip1q_u8(low, zero), vzip2q_u8(low, zero), vzip1q_u8(high, zero), vzip2q_u8(high, zero)])
        }

        // The low byte of each word.
        fn narrowed(self) -> [uint8x16_t; 2] { [vuzp1q_u8(self.0[0], self.0[1]), vuzp1q_u8(self.0[2], self.0[3])] }

        // Each byte has one bit: that of its place among eight.
        fn own_bits() -> uint8x16_t { vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201)) }
    }
}

// SAFETY: four registers are plain bits, and the target's baseline has their instructions.
unsafe impl Lanes for Neon {
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.shifted(bits as i32)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.shifted(-(bits as i32))
    }

    #[inline(always)]
    fn widen(self) -> [Self; 2] {
        let [a, b, c, d] = self.0;
        [Self::widened(a, b), Self::widened(c, d)]
    }

    #[inline(always)]
    fn flags_of_words([low, high]: [Self; 2], bit: u32) -> Self {
        let [a, b] = low.shr(bit).narrowed();
        let [c, d] = high.shr(bit).narrowed();
        (Self([a, b, c, d]) & Self::splat_byte(1)).flags_equal(1)
    }

    intrinsics! {
        fn splat(lane: u32) -> Self { Self([vreinterpretq_u8_u32(vdupq_n_u32(lane)); 4]) }
        fn flags_equal(self, byte: u8) -> Self { quarters!(n => vceqq_u8(self.0[n], vdupq_n_u8(byte))) }

        fn next(self) -> Self {
            let [_, b, c, d] = self.0;
            let after = [b, c, d, vdupq_n_u8(0)];
            quarters!(n => vextq_u8::<4>(self.0[n], after[n]))
        }

        fn previous(self) -> Self {
            let [a, b, c, _] = self.0;
            let before = [vdupq_n_u8(0), a, b, c];
            quarters!(n => vextq_u8::<12>(before[n], self.0[n]))
        }

        // Each byte of the bits is copied eight times, and each copy tests its own bit.
        fn flags_of_bits(bits: u64) -> Self {
            let bytes = vreinterpretq_u8_u64(vdupq_n_u64(bits));
            let sources = quarters!(n => vcombine_u8(vdup_n_u8(2 * n as u8), vdup_n_u8(2 * n as u8 + 1)));
            quarters!(n => vtstq_u8(vqtbl1q_u8(bytes, sources.0[n]), Self::own_bits()))
        }

        // Each flag keeps its own bit, and three rounds of adding neighbours gather eight in a byte.
        fn bits_of_flags(self) -> u64 {
            let [a, b, c, d] = (self & Self([Self::own_bits(); 4])).0;
            let fours = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
        }
    }
}
