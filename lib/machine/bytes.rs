//! From bytes to bits and back, a vector at a time. A word of bits stands for 64 bytes.

use super::lanes::{Lanes, BYTES};
use super::vectors::{vectorized, Vectors};

/// Sets a bit of `bits` for each byte of `text` that is `byte`, clears the others, and counts those that it set.
/// `text` must be whole words long.
pub fn locate(byte: u8, text: &[u8], bits: &mut [u64]) -> usize {
    vectorized!(Vectors::best(), V => {
        let mut count = 0;
        for (index, word) in bits.iter_mut().enumerate() {
            *word = V::load(text, index * BYTES).flags_equal(byte).bits_of_flags();
            count += word.count_ones() as usize;
        }
        count
    })
}

/// For each set bit, sets the bits of `value` in its byte. `bytes` must be whole words long.
pub fn spread(value: u8, bits: impl Iterator<Item = u64>, bytes: &mut [u8]) {
    vectorized!(Vectors::best(), V => for (chunk, word) in bytes.chunks_exact_mut(BYTES).zip(bits) {
        (V::load(chunk, 0) | (V::flags_of_bits(word) & V::splat_byte(value))).store(chunk, 0);
    });
}
