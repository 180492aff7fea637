//! One bit for each cell, laid out so that every move is a shift.
//!
//! A band of 16 rows keeps one `u16` word for each anti-diagonal, with a bit for each row:
//!
//! ```text
//!   cells          word  0 1 2 3 4 5
//!   a b c d       bit 0  a b c d . .        east:  the next word, the same bit
//!   e f g h       bit 1  . e f g h .        south: the next word, the next bit
//!   i j k l       bit 2  . . i j k l
//! ```
//!
//! So the words alternate between the two colours of a chessboard, and a row is one bit of consecutive words.
//! Empty cells surround the maze, so that whole vectors can be read and written at its edges.

use super::lanes::{Lanes, BYTES};
use super::{Cell, Size};

/// The rows in a band.
pub(crate) const BAND: usize = 16;
/// The empty rows above the maze: as far as the search looks.
pub(crate) const TOP: usize = 8;
/// The empty words before the first band.
const LEAD: usize = 32;
/// The cells of a row that are read or written at once.
pub(crate) const CHUNK: usize = BYTES;

/// Where each cell's bit is.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// The words in a band.
    pitch: usize,
}

impl Layout {
    pub(crate) fn new(width: usize) -> Self {
        Self { pitch: (width + BAND + CHUNK).next_multiple_of(BAND) }
    }

    /// The words from an anti-diagonal in one band to the same anti-diagonal in the next.
    #[inline(always)]
    pub(crate) fn down(self) -> usize {
        self.pitch - BAND
    }

    /// The words before the band that holds this row.
    #[inline(always)]
    pub(crate) fn band_start(self, row: usize) -> usize {
        LEAD + (row + TOP) / BAND * self.pitch
    }

    /// The words in a plane of that many rows.
    pub(crate) fn words(self, height: usize) -> usize {
        self.band_start(height - 1 + TOP) + self.pitch + 2 * LEAD
    }

    /// A cell's word and bit. A cell up to [`TOP`] rows or columns outside the maze has them too.
    #[inline(always)]
    pub(crate) fn place(self, cell: Cell) -> (usize, u32) {
        let row = cell.row.wrapping_add(TOP);
        ((LEAD + row / BAND * self.down() + row).wrapping_add(cell.column), (row % BAND) as u32)
    }

    /// The inverse of [`Self::place`], for a cell of the maze.
    pub(crate) fn cell(self, word: usize, bit: u32) -> Cell {
        let (band, diagonal) = ((word - LEAD) / self.pitch, (word - LEAD) % self.pitch);
        Cell { row: band * BAND + bit as usize - TOP, column: diagonal - bit as usize }
    }
}

/// A set of cells.
pub(crate) struct Plane {
    pub(crate) layout: Layout,
    pub(crate) words: Vec<u16>,
}

impl Plane {
    pub(crate) fn empty(size: Size) -> Self {
        let layout = Layout::new(size.width());
        Self { layout, words: vec![0; layout.words(size.height())] }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.layout.place(cell);
        self.words[word] >> bit & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, cell: Cell) {
        let (word, bit) = self.layout.place(cell);
        self.words[word] |= 1 << bit;
    }
}

/// A flag for each of the [`CHUNK`] cells of a row from a word and bit: whether any of the planes has it.
#[inline(always)]
pub(crate) fn chunk<V: Lanes>(planes: &[&Plane], (word, bit): (usize, u32)) -> V {
    let mut any = [V::splat(0); 2];
    for plane in planes {
        let words = &plane.words[word..word + CHUNK];
        any = [any[0] | V::load(words, 0), any[1] | V::load(words, CHUNK / 2)];
    }
    V::flags_of_words(any, bit)
}

/// Adds the flagged cells of such a chunk.
#[inline(always)]
pub(crate) fn insert_chunk<V: Lanes>(words: &mut [u16], (word, bit): (usize, u32), flags: V) {
    let words = &mut words[word..word + CHUNK];
    for (half, added) in [0, CHUNK / 2].into_iter().zip((flags & V::splat_byte(1)).widen()) {
        (V::load(words, half) | added.shl(bit)).store(words, half);
    }
}
