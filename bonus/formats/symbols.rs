//! A file's own cells, in as few bits as tell its symbols apart.
//!
//! Which symbols are walls may be known only at the end of the file, so all are kept. Each has a code, in the
//! order in which they are met, and each bit of the codes has a plane. Rows lie end to end, however short:
//!
//! ```text
//!   cells     # # # #  # S . #  # #        '#' is 0, 'S' is 1 and '.' is 2
//!   plane 0   0 0 0 0  0 1 0 0  0 0
//!   plane 1   0 0 0 0  0 0 1 0  0 0
//! ```

use std::ops::Range;

use dante::machine::{locate, spread};
use dante::{Cell, Grid, Size};

use super::alphabet::{Alphabet, NOTHING};

/// The cells in a word of a plane.
const WORD: usize = 64;
/// The cells that are packed at once: few enough to stay in the cache.
const BATCH: usize = 1 << 13;

/// A symbol of the file.
#[derive(Clone, Copy)]
pub struct Found {
    pub symbol: char,
    pub count: usize,
    /// The cells before its first.
    first: usize,
    /// What stands for it in a row.
    byte: u8,
}

#[derive(Default)]
pub struct Symbols {
    /// By code.
    found: Vec<Found>,
    planes: Vec<Vec<u64>>,
    /// The cells that are in the planes.
    packed: usize,
    /// Those that follow, a byte each.
    waiting: Vec<u8>,
    /// What the bytes of a row stand for.
    pub alphabet: Alphabet,
    row_ends: Vec<usize>,
    /// That of the longest row, at least.
    pub width: usize,
}

impl Symbols {
    pub fn push_row(&mut self, cells: &[u8]) {
        self.width = self.width.max(cells.len());
        self.waiting.extend_from_slice(cells);
        self.row_ends.push(self.packed + self.waiting.len());
        if self.waiting.len() >= BATCH {
            self.pack(self.waiting.len() / WORD * WORD);
        }
    }

    /// To be called after the last row, and before any cell is looked at.
    pub fn finish(&mut self) {
        self.pack(self.waiting.len());
        for plane in &mut self.planes {
            // A row is read two words at a time.
            plane.resize(self.packed / WORD + 2, 0);
        }
    }

    /// Moves the first of the waiting cells into the planes.
    fn pack(&mut self, count: usize) {
        let mut waiting = std::mem::take(&mut self.waiting);
        let padded = count.next_multiple_of(WORD);
        waiting.resize(waiting.len().max(padded), NOTHING);
        for start in (0..count).step_by(BATCH) {
            self.pack_batch(&waiting[start..padded.min(start + BATCH)], BATCH.min(count - start));
        }
        waiting.drain(..padded);
        self.waiting = waiting;
    }

    /// Takes a pass over the cells for each symbol, until all `count` of them are accounted for.
    fn pack_batch(&mut self, cells: &[u8], count: usize) {
        let first_word = self.packed / WORD;
        let same = &mut [0; BATCH / WORD][..cells.len() / WORD];
        let mut left = count;
        let mut code = 0;
        while left > 0 {
            if code == self.found.len() {
                self.add_first_unknown(cells);
            }
            let located = locate(self.found[code].byte, cells, same);
            self.found[code].count += located;
            left -= located;
            for (bit, plane) in self.planes.iter_mut().enumerate() {
                plane.resize(first_word + same.len(), 0);
                if code >> bit & 1 == 1 {
                    plane[first_word..].iter_mut().zip(&*same).for_each(|(word, same)| *word |= same);
                }
            }
            code += 1;
        }
        self.packed += count;
    }

    /// Gives the next code to the first of these cells that has none.
    #[cold]
    fn add_first_unknown(&mut self, cells: &[u8]) {
        let is_unknown = |&byte: &u8| self.found.iter().all(|found| found.byte != byte);
        let index = cells.iter().position(is_unknown).expect("a cell is not yet accounted for");
        if self.found.len() >> self.planes.len() != 0 {
            self.planes.push(Vec::new());
        }
        let byte = cells[index];
        self.found.push(Found {
            symbol: self.alphabet.symbol(byte),
            count: 0,
            first: self.packed + index,
            byte,
        });
    }

    /// The symbols, in the order in which they are first met.
    pub fn found(&self) -> &[Found] {
        &self.found
    }

    pub fn count(&self, symbol: char) -> usize {
        self.found.iter().find(|found| found.symbol == symbol).map_or(0, |found| found.count)
    }

    /// Whether there is no symbol but these.
    pub fn are_among(&self, symbols: &str) -> bool {
        self.found.iter().all(|found| symbols.contains(found.symbol))
    }

    pub fn first_cell(&self, found: &Found) -> Cell {
        let row = self.row_ends.partition_point(|&end| end <= found.first);
        Cell { row, column: found.first - self.span(row).start }
    }

    /// Where a symbol is, if it occurs once.
    pub fn only(&self, symbol: char) -> Option<Cell> {
        let found = self.found.iter().find(|found| found.symbol == symbol && found.count == 1)?;
        Some(self.first_cell(found))
    }

    pub fn height(&self) -> usize {
        self.row_ends.len()
    }

    /// The cells of the file, without the padding.
    pub fn cells(&self) -> usize {
        self.row_ends.last().copied().unwrap_or(0)
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height()).expect("the limits were checked at each row")
    }

    /// The cells of a row, among those of all the rows.
    pub fn span(&self, row: usize) -> Range<usize> {
        row.checked_sub(1).map_or(0, |above| self.row_ends[above])..self.row_ends[row]
    }

    /// Past the end of a short row, a space.
    pub fn get(&self, cell: Cell) -> char {
        let Some(index) = self.span(cell.row).nth(cell.column) else { return ' ' };
        let bits = self.planes.iter().rev().map(|plane| plane[index / WORD] >> (index % WORD) & 1);
        self.found[bits.fold(0, |code, bit| code << 1 | bit) as usize].symbol
    }

    /// The symbol for each code. The last is the space that pads a short row.
    pub fn by_code(&self) -> impl Iterator<Item = char> + '_ {
        self.found.iter().map(|found| found.symbol).chain([' '])
    }

    /// The code of each cell of a row.
    pub fn codes(&self, row: usize) -> Vec<u8> {
        let span = self.span(row);
        let mut codes = vec![0; span.len().next_multiple_of(WORD)];
        for (bit, plane) in self.planes.iter().enumerate() {
            spread(1 << bit, words(plane, &span), &mut codes);
        }
        codes.truncate(span.len());
        codes.resize(self.width, self.found.len() as u8);
        codes
    }

    /// The grid in which the symbols that `is_free` picks are free, and the padding too if `pads_are_free`.
    pub fn grid(&self, is_free: impl Fn(char) -> bool, pads_are_free: bool) -> Grid {
        let free: Vec<usize> =
            (0..self.found.len()).filter(|&code| is_free(self.found[code].symbol)).collect();
        let walls: Vec<usize> = (0..self.found.len()).filter(|code| !free.contains(code)).collect();
        let mut grid = Grid::walls(self.size());
        let mut bits = vec![0; self.width.div_ceil(WORD)];
        let mut scratch = bits.clone();
        for row in 0..self.height() {
            let span = self.span(row);
            // Each code takes a pass, so the shorter list is the one to look for.
            if free.len() <= walls.len() {
                self.select(&span, &free, &mut bits, &mut scratch);
            } else {
                self.select(&span, &walls, &mut bits, &mut scratch);
                for word in &mut bits {
                    *word = !*word;
                }
            }
            fill_from(&mut bits, span.len(), pads_are_free);
            fill_from(&mut bits, self.width, false);
            grid.open_row(row, &bits);
        }
        grid
    }

    /// Sets `bits` to the cells of a row that have one of the codes. Those past its end are left to chance.
    fn select(&self, span: &Range<usize>, codes: &[usize], bits: &mut [u64], scratch: &mut [u64]) {
        bits.fill(0);
        for code in codes {
            scratch.fill(!0);
            for (bit, plane) in self.planes.iter().enumerate() {
                let flip = if code >> bit & 1 == 1 { 0 } else { !0 };
                scratch.iter_mut().zip(words(plane, span)).for_each(|(same, word)| *same &= word ^ flip);
            }
            bits.iter_mut().zip(&*scratch).for_each(|(word, same)| *word |= same);
        }
    }
}

/// The words of a plane, shifted so that the span starts at bit 0.
fn words<'a>(plane: &'a [u64], span: &Range<usize>) -> impl Iterator<Item = u64> + 'a {
    let shift = span.start % WORD;
    let plane = &plane[span.start / WORD..][..=span.len().div_ceil(WORD)];
    // Two shifts, since one of 64 would overflow.
    plane.iter().zip(&plane[1..]).map(move |(low, high)| low >> shift | high << 1 << (WORD - 1 - shift))
}

/// Sets or clears every bit from `first` on.
fn fill_from(bits: &mut [u64], first: usize, value: bool) {
    let filling = if value { !0 } else { 0 };
    if let Some((word, rest)) = bits[first / WORD..].split_first_mut() {
        let kept = (1 << (first % WORD)) - 1;
        *word = (*word & kept) | (filling & !kept);
        rest.fill(filling);
    }
}
