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

use dante::{Cell, Grid, Size};

/// The cells in a word of a plane.
const WORD: usize = 64;
/// The cells that are packed at once: few enough to stay in the cache.
const BATCH: usize = 1 << 13;
/// The first of the bytes that stand for symbols outside ASCII.
const FIRST_WIDE: u8 = 128;
/// So that every code fits in a byte, with one left for padding.
pub const MOST_WIDE: usize = 127;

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
    /// The symbols outside ASCII, from [`FIRST_WIDE`].
    wide: Vec<char>,
    /// For each character, its byte, or 0 if it is not among those.
    wide_bytes: Vec<u8>,
    row_ends: Vec<usize>,
    /// That of the longest row, at least.
    pub width: usize,
}

impl Symbols {
    /// The byte that stands for a symbol in a row, unless there are too many symbols.
    #[inline]
    pub fn byte_for(&mut self, symbol: char) -> Option<u8> {
        if symbol.is_ascii() {
            return Some(symbol as u8);
        }
        let index = symbol as usize;
        if index >= self.wide_bytes.len() {
            self.wide_bytes.resize(index + 1, 0);
        }
        if self.wide_bytes[index] == 0 && self.wide.len() < MOST_WIDE {
            self.wide_bytes[index] = FIRST_WIDE + self.wide.len() as u8;
            self.wide.push(symbol);
        }
        Some(self.wide_bytes[index]).filter(|&byte| byte != 0)
    }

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
        let mut words = waiting[..count].chunks_exact(WORD);
        for cells in &mut words {
            self.pack_word(cells.try_into().expect("a chunk is a word long"), WORD);
        }
        let rest = words.remainder();
        if !rest.is_empty() {
            let mut cells = [0; WORD];
            cells[..rest.len()].copy_from_slice(rest);
            self.pack_word(&cells, rest.len());
        }
        waiting.drain(..count);
        self.waiting = waiting;
    }

    /// Takes one pass over the cells for each symbol that is among them.
    #[inline(always)]
    fn pack_word(&mut self, cells: &[u8; WORD], count: usize) {
        let mut left = first_bits(count);
        for plane in &mut self.planes {
            plane.push(0);
        }
        while left != 0 {
            let column = left.trailing_zeros() as usize;
            let same = bits_equal(cells, cells[column]) & left;
            let known = self.found.iter().position(|found| found.byte == cells[column]);
            let code = known.unwrap_or_else(|| self.add(cells[column], self.packed + column));
            self.found[code].count += same.count_ones() as usize;
            for (bit, plane) in self.planes.iter_mut().enumerate() {
                plane[self.packed / WORD] |= same * (code >> bit & 1) as u64;
            }
            left ^= same;
        }
        self.packed += count;
    }

    /// Gives a new symbol its code.
    #[cold]
    fn add(&mut self, byte: u8, first: usize) -> usize {
        let code = self.found.len();
        let symbol =
            byte.checked_sub(FIRST_WIDE).map_or(char::from(byte), |index| self.wide[usize::from(index)]);
        self.found.push(Found { symbol, count: 0, first, byte });
        if code >> self.planes.len() != 0 {
            self.planes.push(vec![0; first / WORD + 1]);
        }
        code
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
            for (codes, word) in codes.chunks_exact_mut(WORD).zip(words(plane, &span)) {
                for (eight, bits) in codes.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                    let earlier = u64::from_le_bytes((&*eight).try_into().expect("a chunk is eight long"));
                    eight.copy_from_slice(&(earlier | SPREAD[usize::from(bits)] << bit).to_le_bytes());
                }
            }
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

/// For each byte, its eight bits in a byte each.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
        bits += 1;
    }
    table
};

/// A bit for each cell that is `byte`.
#[inline(always)]
fn bits_equal(cells: &[u8; WORD], byte: u8) -> u64 {
    let flags = cells.map(|cell| u8::from(cell == byte));
    let eights =
        flags.chunks_exact(8).map(|eight| u64::from_le_bytes(eight.try_into().expect("eight bytes")));
    // The product gathers the low bit of each byte in the top one.
    eights.rfold(0, |bits, eight| bits << 8 | eight.wrapping_mul(0x0102_0408_1020_4080) >> 56)
}

/// The lowest `count` bits, from 0 to 64.
fn first_bits(count: usize) -> u64 {
    ((1_u128 << count) - 1) as u64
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
        let kept = first_bits(first % WORD);
        *word = *word & kept | filling & !kept;
        rest.fill(filling);
    }
}
