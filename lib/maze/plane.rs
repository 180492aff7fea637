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
//! Empty cells surround the maze, so that no move leads from one band's end into the next band's start.

use super::geometry::{Cell, Size};
use crate::machine::lanes::{Lanes, BYTES};

/// The rows in a band.
pub(crate) const BAND: usize = 16;
/// The empty rows above the maze: as far as the search looks.
pub(crate) const TOP: usize = 8;
/// The empty words before the first band.
const LEAD: usize = 32;
/// The cells of a row that are read or written at once.
pub(crate) const CHUNK: usize = BYTES;

/// Where a cell is in a plane.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) word: usize,
    pub(crate) bit: u32,
}

impl Place {
    /// The place of the cell that many columns on.
    #[inline(always)]
    pub(crate) fn east(self, columns: usize) -> Self {
        Self { word: self.word + columns, bit: self.bit }
    }
}

/// Where each cell's bit is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// Narrow, so that the compiler can see that no index overflows, and drop most bounds checks.
    down: u32,
}

impl Layout {
    pub(crate) fn new(width: usize) -> Self {
        Self { down: width.next_multiple_of(BAND) as u32 }
    }

    /// The words in a band.
    #[inline(always)]
    pub(crate) fn pitch(self) -> usize {
        self.down() + BAND
    }

    /// The words from an anti-diagonal in one band to the same anti-diagonal in the next.
    #[inline(always)]
    pub(crate) fn down(self) -> usize {
        self.down as usize
    }

    /// The words before the band that holds this row.
    #[inline(always)]
    pub(crate) fn band_start(self, row: usize) -> usize {
        LEAD + (row + TOP) / BAND * self.pitch()
    }

    /// The words in a plane of that many rows, with room to read a whole chunk from any cell.
    pub(crate) fn words(self, height: usize) -> usize {
        self.band_start(height - 1 + TOP) + self.pitch() + CHUNK
    }

    /// A cell up to [`TOP`] rows or columns outside the maze has a place too.
    #[inline(always)]
    pub(crate) fn place(self, cell: Cell) -> Place {
        let row = cell.row.wrapping_add(TOP);
        let row_start = LEAD + row / BAND * self.down() + row;
        Place { word: row_start.wrapping_add(cell.column), bit: (row % BAND) as u32 }
    }

    /// The inverse of [`Self::place`], for a cell of the maze.
    pub(crate) fn cell(self, place: Place) -> Cell {
        let band = (place.word - LEAD) / self.pitch();
        let diagonal = (place.word - LEAD) % self.pitch();
        let row_in_band = place.bit as usize;
        Cell { row: band * BAND + row_in_band - TOP, column: diagonal - row_in_band }
    }
}

/// A set of cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Plane {
    pub(crate) layout: Layout,
    pub(crate) words: Vec<u16>,
}

impl Plane {
    pub(crate) fn empty(size: Size) -> Self {
        let layout = Layout::new(size.width());
        Self { layout, words: vec![0; layout.words(size.height())] }
    }

    /// Makes the system supply the pages of an empty plane. One that is read before it is written faults
    /// twice, and the second time stops both threads.
    pub(crate) fn touch(&mut self) {
        const PAGE_WORDS: usize = 2048;
        for word in std::hint::black_box(&mut self.words).iter_mut().step_by(PAGE_WORDS) {
            *word = 0;
        }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let Place { word, bit } = self.layout.place(cell);
        self.words[word] & (1 << bit) != 0
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, cell: Cell) {
        let Place { word, bit } = self.layout.place(cell);
        self.words[word] |= 1 << bit;
    }

    /// A row as bits, a chunk at a time. In the last chunk, those past the width mean nothing.
    #[inline(always)]
    pub(crate) fn row<V: Lanes>(&self, row: usize, width: usize) -> RowChunks<'_, V> {
        let Place { word, bit } = self.layout.place(Cell { row, column: 0 });
        let words = &self.words[word..word + width.next_multiple_of(CHUNK)];
        RowChunks { chunks: words.chunks_exact(CHUNK), bit, vector: std::marker::PhantomData }
    }
}

/// An iterator of its own, since a closure might not be inlined and so lose its vector instructions.
pub(crate) struct RowChunks<'a, V> {
    chunks: std::slice::ChunksExact<'a, u16>,
    bit: u32,
    vector: std::marker::PhantomData<V>,
}

impl<V: Lanes> Iterator for RowChunks<'_, V> {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let words = self.chunks.next()?;
        Some(V::flags_of_words([V::load(words, 0), V::load(words, CHUNK / 2)], self.bit).bits_of_flags())
    }
}

/// Adds the flagged cells among the [`CHUNK`] from a place.
#[inline(always)]
pub(crate) fn insert_chunk<V: Lanes>(words: &mut [u16], place: Place, flags: V) {
    let Some(words) = words.get_mut(place.word..place.word + CHUNK) else {
        return insert_last_cells(words, place, flags.bits_of_flags());
    };
    let [first, second] = (flags & V::splat_byte(1)).widen();
    (V::load(words, 0) | first.shl(place.bit)).store(words, 0);
    (V::load(words, CHUNK / 2) | second.shl(place.bit)).store(words, CHUNK / 2);
}

/// A thread that fills part of a plane has no room for a whole vector at the end of that part.
#[cold]
fn insert_last_cells(words: &mut [u16], place: Place, cells: u64) {
    for (column, word) in words[place.word..].iter_mut().enumerate() {
        *word |= u16::from(cells & (1 << column) != 0) << place.bit;
    }
}
