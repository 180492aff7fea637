//! Cells that are gathered for a bitmap whose height is not yet known.

use dante::{Cell, Size};

use super::block::load_word;
use super::{pitch, Bitmap};

#[derive(Clone, Default)]
pub struct Sparse {
    /// The number of a word, counted from the first cell, and its cells.
    words: Vec<(usize, u64)>,
}

impl Sparse {
    /// Adds some of the 64 cells from `first` on. In the first row, any width will do.
    #[inline]
    pub fn add(&mut self, first: Cell, bits: u64, width: usize) {
        let position = 8 * pitch(width) * first.row + first.column;
        let two_words = u128::from(bits) << (position % 64);
        self.add_word(position / 64, two_words as u64);
        self.add_word(position / 64 + 1, (two_words >> 64) as u64);
    }

    #[inline]
    fn add_word(&mut self, number: usize, bits: u64) {
        match self.words.last_mut() {
            Some((last, known)) if *last == number => *known |= bits,
            _ if bits == 0 => {}
            _ => self.words.push((number, bits)),
        }
    }

    pub fn append(&mut self, mut other: Self) {
        self.words.append(&mut other.words);
    }

    /// The bitmap, if there is any cell.
    pub fn bitmap(&self, size: Size) -> Option<Bitmap> {
        if self.words.is_empty() {
            return None;
        }
        let mut bitmap = Bitmap::empty(size.width(), size.height());
        let start = bitmap.row_start(0);
        for &(number, bits) in &self.words {
            let bytes = &mut bitmap.bytes[start + 8 * number..][..8];
            let word = load_word(bytes) | bits;
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Some(bitmap)
    }
}
