//! A vector of 512 bits. Each kernel is written once over [`Lanes`] and compiled for every kind of CPU.
//!
//! The same bits are seen as 16 lanes of `u32`, 32 words of `u16`, or 64 bytes, in little-endian order. A flag is
//! a byte of all ones or of zeros.
//!
//! A function that is generic over `Lanes` must be `#[inline(always)]`, or it is compiled without the
//! instructions that it needs.

use std::mem::{size_of, size_of_val};
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The bytes in a vector.
pub(crate) const BYTES: usize = 64;

/// Loaded at an offset, this flags the first bytes of a vector.
static RAMP: [u8; 2 * BYTES] = {
    let mut ramp = [0; 2 * BYTES];
    let mut byte = 0;
    while byte < BYTES {
        ramp[byte] = !0;
        byte += 1;
    }
    ramp
};

/// What a vector can be loaded from and stored to.
///
/// # Safety
/// The type must have no padding, and any bits must be a valid value of it.
pub(crate) unsafe trait Plain: Copy {}
// SAFETY: an integer is just its bits.
unsafe impl Plain for u8 {}
// SAFETY: as for `u8`.
unsafe impl Plain for u16 {}
// SAFETY: as for `u8`.
unsafe impl Plain for u32 {}

/// The operations that the kernels need.
///
/// # Safety
/// The type must have no padding, and any bits must be a valid value of it. If its methods need special
/// instructions, only `vectorized!` may name it.
pub(crate) unsafe trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The same value in every lane.
    fn splat(lane: u32) -> Self;
    /// Shifts within each lane, towards its high bits.
    fn shl(self, bits: u32) -> Self;
    /// Shifts within each lane, towards its low bits.
    fn shr(self, bits: u32) -> Self;
    /// Each lane takes the value of the next one, and the last takes zero.
    fn next(self) -> Self;
    /// Each lane takes the value of the previous one, and the first takes zero.
    fn previous(self) -> Self;
    /// The bytes, a word each.
    fn widen(self) -> [Self; 2];
    /// A flag for each word: its bit number `bit`.
    fn flags_of_words(words: [Self; 2], bit: u32) -> Self;
    /// A flag for each byte: whether it is `byte`.
    fn flags_equal(self, byte: u8) -> Self;
    /// A flag for each bit.
    fn flags_of_bits(bits: u64) -> Self;
    /// A bit for each flag.
    fn bits_of_flags(self) -> u64;

    /// A bit for each byte, set where it is not zero.
    #[inline(always)]
    fn occupied_bytes(self) -> u64 {
        !self.flags_equal(0).bits_of_flags()
    }

    /// Flags the first `count` bytes, or all.
    #[inline(always)]
    fn first_flags(count: usize) -> Self {
        Self::load(&RAMP, BYTES - count.min(BYTES))
    }

    /// A hint that this address will soon be read.
    #[inline(always)]
    fn prefetch(_address: *const u16) {}

    /// The same value in every byte.
    #[inline(always)]
    fn splat_byte(byte: u8) -> Self {
        Self::splat(u32::from_le_bytes([byte; 4]))
    }

    /// The bits of `set` where `self` has ones, and those of `clear` elsewhere.
    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        clear ^ (self & (set ^ clear))
    }

    /// The 64 bytes that start at `from[at]`.
    #[inline(always)]
    fn load<T: Plain>(from: &[T], at: usize) -> Self {
        let from = &from[at..at + BYTES / size_of::<T>()];
        assert!(size_of_val(from) == size_of::<Self>());
        // SAFETY: the sizes match, and any bits are a valid vector.
        unsafe { from.as_ptr().cast::<Self>().read_unaligned() }
    }

    /// Overwrites the 64 bytes that start at `to[at]`.
    #[inline(always)]
    fn store<T: Plain>(self, to: &mut [T], at: usize) {
        let to = &mut to[at..at + BYTES / size_of::<T>()];
        assert!(size_of_val(to) == size_of::<Self>());
        // SAFETY: the sizes match, and any bits are a valid `T`.
        unsafe { to.as_mut_ptr().cast::<Self>().write_unaligned(self) }
    }
}

/// Gives a vector type `&`, `|`, `^` and `!`, from its own `and`, `or` and `xor`.
macro_rules! bit_operators {
    ($vector:ty) => {
        bit_operators!($vector, BitAnd bitand and, BitOr bitor or, BitXor bitxor xor);
        impl std::ops::Not for $vector {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self.xor(Self::splat(!0))
            }
        }
    };
    ($vector:ty, $($operator:ident $method:ident $own:ident),*) => {$(
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$own(other)
            }
        }
    )*};
}

/// Defines methods whose bodies are intrinsics.
#[cfg(any(avx2, neon))]
macro_rules! intrinsics {
    ($(fn $name:ident $parameters:tt -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name $parameters -> $result {
            // SAFETY: only `vectorized!` names these vector types, and only on a CPU that has them.
            unsafe { $body }
        }
    )*};
}

#[cfg(avx2)]
pub(crate) mod avx2;
#[cfg(avx512)]
pub(crate) mod avx512;
#[cfg(neon)]
pub(crate) mod neon;
pub(crate) mod portable;
