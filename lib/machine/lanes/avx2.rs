//! The vector as two AVX2 registers.

#[allow(clippy::wildcard_imports)]
use std::arch::x86_64::*;

use super::Lanes;

/// The low half, then the high half.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Avx2(__m256i, __m256i);

pub(crate) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// Runs `kernel`, compiled with these instructions.
///
/// # Safety
/// [`is_supported`] must hold.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(crate) unsafe fn run<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

/// Applies a two-operand intrinsic to both halves.
macro_rules! halves {
    ($intrinsic:ident, $left:expr, $right:expr) => {
        Avx2($intrinsic($left.0, $right.0), $intrinsic($left.1, $right.1))
    };
}

bit_operators!(Avx2);

impl Avx2 {
    #[inline(always)]
    fn twice(half: __m256i) -> Self {
        Self(half, half)
    }

    intrinsics! {
        fn and(self, other: Self) -> Self { halves!(_mm256_and_si256, self, other) }
        fn or(self, other: Self) -> Self { halves!(_mm256_or_si256, self, other) }
        fn xor(self, other: Self) -> Self { halves!(_mm256_xor_si256, self, other) }
        fn middle(self) -> __m256i { _mm256_permute2x128_si256::<0x21>(self.0, self.1) }
        fn narrowed(self) -> __m256i { _mm256_permute4x64_epi64::<0xD8>(_mm256_packs_epi16(self.0, self.1)) }

        fn widened(half: __m256i) -> Self {
            let (low, high) = (_mm256_castsi256_si128(half), _mm256_extracti128_si256::<1>(half));
            Self(_mm256_cvtepu8_epi16(low), _mm256_cvtepu8_epi16(high))
        }
    }
}

// SAFETY: two registers are plain bits, and only `vectorized!` names the type.
unsafe impl Lanes for Avx2 {
    #[inline(always)]
    fn widen(self) -> [Self; 2] {
        [Self::widened(self.0), Self::widened(self.1)]
    }

    intrinsics! {
        fn prefetch(address: *const u16) -> () { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
        fn splat(lane: u32) -> Self { Self::twice(_mm256_set1_epi32(lane as i32)) }
        fn shl(self, bits: u32) -> Self { halves!(_mm256_sllv_epi32, self, Self::splat(bits)) }
        fn shr(self, bits: u32) -> Self { halves!(_mm256_srlv_epi32, self, Self::splat(bits)) }

        fn next(self) -> Self {
            let last = _mm256_permute2x128_si256::<0x81>(self.1, self.1);
            Self(_mm256_alignr_epi8::<4>(self.middle(), self.0), _mm256_alignr_epi8::<4>(last, self.1))
        }

        fn previous(self) -> Self {
            let first = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            Self(_mm256_alignr_epi8::<12>(self.0, first), _mm256_alignr_epi8::<12>(self.1, self.middle()))
        }

        fn flags_of_words([low, high]: [Self; 2], bit: u32) -> Self {
            let signs = Self(low.shl(15 - bit).narrowed(), high.shl(15 - bit).narrowed());
            halves!(_mm256_cmpgt_epi8, Self::splat(0), signs)
        }

        fn flags_equal(self, byte: u8) -> Self { halves!(_mm256_cmpeq_epi8, self, Self::splat_byte(byte)) }

        fn flags_of_bits(bits: u64) -> Self {
            const NEXT: i64 = 0x0101_0101_0101_0101;
            let source = Self(
                _mm256_setr_epi64x(0, NEXT, 2 * NEXT, 3 * NEXT),
                _mm256_setr_epi64x(4 * NEXT, 5 * NEXT, 6 * NEXT, 7 * NEXT),
            );
            let copies = halves!(_mm256_shuffle_epi8, Self::twice(_mm256_set1_epi64x(bits as i64)), source);
            let own_bit = Self::twice(_mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64));
            halves!(_mm256_cmpeq_epi8, copies & own_bit, own_bit)
        }

        fn bits_of_flags(self) -> u64 {
            u64::from(_mm256_movemask_epi8(self.0) as u32) | u64::from(_mm256_movemask_epi8(self.1) as u32) << 32
        }
    }
}
