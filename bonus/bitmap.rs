//! A set of cells, as rows of 64-bit words, for work on whole rows.

use dante::{Cell, Grid};

/// Bit `column % 64` of a row's word `column / 64` is a cell. Bits past the width are clear.
#[derive(Clone)]
pub struct Bitmap {
    pub width: usize,
    /// The words in a row.
    pitch: usize,
    pub words: Vec<u64>,
}

impl Bitmap {
    pub fn empty(width: usize, height: usize) -> Self {
        let pitch = width.div_ceil(64);
        Self { width, pitch, words: vec![0; pitch * height] }
    }

    /// The free cells of a grid.
    pub fn of(grid: &Grid) -> Self {
        let (mut bitmap, mut bits) = (Self::empty(grid.size().width(), grid.size().height()), Vec::new());
        for (row, words) in bitmap.rows_mut().enumerate() {
            grid.row(row, &mut bits);
            words.copy_from_slice(&bits);
        }
        bitmap
    }

    pub fn height(&self) -> usize {
        self.words.len() / self.pitch
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.pitch..][..self.pitch]
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_exact_mut(self.pitch)
    }

    /// A cell's word, and the mask of its bit.
    #[inline]
    pub fn place(&self, cell: Cell) -> (usize, u64) {
        (cell.row * self.pitch + cell.column / 64, 1 << (cell.column % 64))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = self.place(cell);
        self.words[word] |= bit;
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The first cell, in reading order.
    pub fn first(&self) -> Option<Cell> {
        let word = self.words.iter().position(|&word| word != 0)?;
        Some(Cell {
            row: word / self.pitch,
            column: word % self.pitch * 64 + self.words[word].trailing_zeros() as usize,
        })
    }

    /// Combines the words of two bitmaps of one size.
    pub fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(word, &other)| *word = combine(*word, other));
        self
    }

    /// The cells that are not in this set.
    pub fn inverted(&self) -> Self {
        let mut inverted = self.clone();
        inverted.words.iter_mut().for_each(|word| *word = !*word);
        inverted.clear_padding();
        inverted
    }

    pub fn clear_padding(&mut self) {
        let inside = u64::MAX >> (64 * self.pitch - self.width);
        self.rows_mut().for_each(|row| row[row.len() - 1] &= inside);
    }

    /// The cells of this set that `keep` picks, from the word's index and its cells' four neighbours in the set:
    /// north, east, south and west.
    pub fn filter(&self, keep: impl Fn(usize, [u64; 4]) -> u64) -> Self {
        self.filter_by(self, keep)
    }

    /// [`Self::filter`], by the neighbours in another set.
    pub fn filter_by(&self, other: &Self, keep: impl Fn(usize, [u64; 4]) -> u64) -> Self {
        let mut kept = self.clone();
        let (outside, height) = (vec![0; self.pitch], self.height());
        for (row, words) in kept.rows_mut().enumerate() {
            let north = if row > 0 { other.row(row - 1) } else { &outside };
            let south = if row + 1 < height { other.row(row + 1) } else { &outside };
            let (here, mut before) = (other.row(row), 0);
            for (index, word) in words.iter_mut().enumerate() {
                let (cells, after) = (here[index], here.get(index + 1).unwrap_or(&0));
                let around =
                    [north[index], cells >> 1 | after << 63, south[index], cells << 1 | before >> 63];
                (*word, before) = (*word & keep(row * self.pitch + index, around), cells);
            }
        }
        kept
    }

    /// Removes the region that holds `cell`.
    pub fn remove_region(&mut self, cell: Cell) {
        self.remove_from(self.place(cell), &mut Vec::new());
    }

    /// The region that holds `cell`.
    pub fn region(&self, cell: Cell) -> Self {
        let mut rest = self.clone();
        rest.remove_region(cell);
        rest.combined(self, |rest, all| rest ^ all)
    }

    pub fn count_regions(mut self) -> usize {
        let (mut regions, mut stack) = (0, Vec::new());
        for word in 0..self.words.len() {
            while self.words[word] != 0 {
                self.remove_from((word, 1 << self.words[word].trailing_zeros()), &mut stack);
                regions += 1;
            }
        }
        regions
    }

    /// A flood fill that takes whole runs within a word at once.
    fn remove_from(&mut self, seed: (usize, u64), queue: &mut Vec<(usize, u64)>) {
        let (pitch, mut next) = (self.pitch, Vec::new());
        queue.push(seed);
        while !queue.is_empty() {
            for (word, seeds) in queue.drain(..) {
                let runs = runs_through(self.words[word], seeds);
                self.words[word] ^= runs;
                let east = if (word + 1) % pitch == 0 { 0 } else { runs >> 63 };
                let west = if word % pitch == 0 { 0 } else { runs << 63 };
                let around = [
                    (word.wrapping_sub(pitch), runs),
                    (word + pitch, runs),
                    (word + 1, east),
                    (word.wrapping_sub(1), west),
                ];
                for (word, seeds) in around {
                    if self.words.get(word).is_some_and(|cells| cells & seeds != 0) {
                        next.push((word, seeds));
                    }
                }
            }
            std::mem::swap(queue, &mut next);
        }
    }
}

/// A row of a grid, with a 1 for each free cell and a 0 for each wall. A row outside it is all walls.
pub fn cell_bytes(grid: &Grid, row: usize) -> Vec<u8> {
    let (width, mut words) = (grid.size().width(), Vec::new());
    if row < grid.size().height() {
        grid.row(row, &mut words);
    }
    let mut bytes = vec![0; width.next_multiple_of(64)];
    for (bytes, word) in bytes.chunks_exact_mut(64).zip(words) {
        for (eight, bits) in bytes.chunks_exact_mut(8).zip(word.to_le_bytes()) {
            // Each byte gets a copy and keeps its own bit, and the sum carries that bit to the top.
            let own = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            eight
                .copy_from_slice(&((own + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101).to_le_bytes());
        }
    }
    bytes.truncate(width);
    bytes
}

/// The runs of `cells` that hold a seed. Adding a seed carries it to the end of its run.
#[inline]
fn runs_through(cells: u64, seeds: u64) -> u64 {
    let onward = |cells: u64, seeds: u64| (cells.wrapping_add(seeds) ^ cells | seeds) & cells;
    let seeds = seeds & cells;
    onward(cells, seeds) | onward(cells.reverse_bits(), seeds.reverse_bits()).reverse_bits()
}

/// Of four neighbours, where there are at least one, at least two and at least three.
#[inline]
pub fn at_least([a, b, c, d]: [u64; 4]) -> [u64; 3] {
    let (one, two) = ([a | b, c | d], [a & b, c & d]);
    [one[0] | one[1], two[0] | two[1] | (one[0] & one[1]), (two[0] & one[1]) | (one[0] & two[1])]
}
