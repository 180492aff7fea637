//! The longest straight run of walls or of free cells.

use crate::bitmap::Bitmap;

pub(super) fn longest_run(free: &Bitmap) -> usize {
    let mut longest = 0;
    for row in 0..free.height() {
        let mut run = Run::default();
        for (index, &word) in free.row(row).iter().enumerate() {
            run.extend(word, free.width - 64 * index, &mut longest);
        }
    }
    // A square of 64 words, once transposed, holds 64 cells of each of its columns.
    for first_column in (0..free.width).step_by(64) {
        let mut runs = [Run::default(); 64];
        for first_row in (0..free.height()).step_by(64) {
            let word = |row: usize| free.row((first_row + row).min(free.height() - 1))[first_column / 64];
            let columns = transposed(std::array::from_fn(word));
            for (run, word) in runs.iter_mut().zip(columns).take(free.width - first_column) {
                run.extend(word, free.height() - first_row, &mut longest);
            }
        }
    }
    longest
}

/// The run at the end of a line so far.
#[derive(Clone, Copy, Default)]
struct Run {
    length: usize,
    bit: u64,
}

impl Run {
    /// Adds a word's cells, of the `left` that the line still has.
    #[inline]
    fn extend(&mut self, word: u64, left: usize, longest: &mut usize) {
        let cells = left.min(64);
        let continues = !(word ^ (word << 1 | self.bit)) & u64::MAX >> (64 - cells);
        let first = continues.trailing_ones() as usize;
        *longest = (self.length + first).max(*longest);
        self.length = if first == cells {
            self.length + cells
        } else {
            (continues << (64 - cells)).leading_ones() as usize + 1
        };
        self.bit = word >> 63;
        // A run inside the word is one cell that changes, and then cells that continue it.
        while first < cells && *longest < 64 && has_ones(continues >> first, *longest) {
            *longest += 1;
        }
    }
}

/// Whether that many consecutive bits are set.
#[inline]
fn has_ones(mut bits: u64, count: usize) -> bool {
    let mut checked = 1;
    while checked < count {
        let shift = checked.min(count - checked);
        (bits, checked) = (bits & bits >> shift, checked + shift);
    }
    count == 0 || bits != 0
}

/// Swaps the off-diagonal quarters, then those of each quarter, and so on.
fn transposed(mut words: [u64; 64]) -> [u64; 64] {
    let mut low = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low ^= low << half;
        for square in words.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> half ^ *lower) & low;
                *upper ^= change << half;
                *lower ^= change;
            }
        }
    }
    words
}
