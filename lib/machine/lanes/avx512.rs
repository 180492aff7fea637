//! The vector as one AVX-512 register.

#![allow(clippy::incompatible_msrv)] // The build script leaves this file out for older compilers.

#[allow(clippy::wildcard_imports)]
use std::arch::x86_64::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Avx512(__m512i);

pub(crate) fn is_supported() -> bool {
    super::avx2::is_supported()
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

/// Runs `kernel`, compiled with these instructions.
///
/// # Safety
/// [`is_supported`] must hold.
#[target_feature(enable = "avx512bw,avx512vl,bmi1,bmi2,popcnt")]
pub(crate) unsafe fn run<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

bit_operators!(Avx512);

impl Avx512 {
    intrinsics! {
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
    }
}

// SAFETY: a register is plain bits, and only `vectorized!` names the type.
unsafe impl Lanes for Avx512 {
    intrinsics! {
        fn prefetch(address: *const u16) -> () { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
        fn splat(lane: u32) -> Self { Self(_mm512_set1_epi32(lane as i32)) }
        fn shl(self, bits: u32) -> Self { Self(_mm512_sllv_epi32(self.0, Self::splat(bits).0)) }
        fn shr(self, bits: u32) -> Self { Self(_mm512_srlv_epi32(self.0, Self::splat(bits).0)) }
        fn next(self) -> Self { Self(_mm512_alignr_epi32::<1>(_mm512_setzero_si512(), self.0)) }
        fn previous(self) -> Self { Self(_mm512_alignr_epi32::<15>(self.0, _mm512_setzero_si512())) }
        fn flags_of_bits(bits: u64) -> Self { Self(_mm512_movm_epi8(bits)) }
        fn bits_of_flags(self) -> u64 { _mm512_movepi8_mask(self.0) }

        fn flags_equal(self, byte: u8) -> Self {
            Self::flags_of_bits(_mm512_cmpeq_epi8_mask(self.0, Self::splat_byte(byte).0))
        }

        fn widen(self) -> [Self; 2] {
            let (low, high) = (_mm512_castsi512_si256(self.0), _mm512_extracti64x4_epi64::<1>(self.0));
            [Self(_mm512_cvtepu8_epi16(low)), Self(_mm512_cvtepu8_epi16(high))]
        }

        fn flags_of_words([low, high]: [Self; 2], bit: u32) -> Self {
            let bit = _mm512_set1_epi16(1 << bit);
            let (low, high) = (_mm512_test_epi16_mask(low.0, bit), _mm512_test_epi16_mask(high.0, bit));
            Self::flags_of_bits(_mm512_kunpackd(high.into(), low.into()))
        }
    }
}
