//! A maze in memory.

use std::fmt;
use std::io::{self, Write};

use super::geometry::{Cell, Outside, Size};
use super::marks::{row_bytes, Marks};
use super::plane::{insert_chunk, Plane, CHUNK};
use super::print::{display, flags, print, Rows};
use crate::machine::lanes::{Lanes, BYTES};
use crate::machine::vectors::{vectorized, Vectors};
use crate::machine::Cpu;

/// A rectangle of walls and free cells, at one bit a cell.
///
/// It prints as rows of `X` and `*` with no final newline, and parses from them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) size: Size,
    pub(crate) free: Plane,
}

impl Grid {
    /// A grid of walls alone, for [`Self::open`] to carve.
    pub fn walls(size: Size) -> Self {
        Self { size, free: Plane::empty(size) }
    }

    pub(crate) fn from_rows(size: Size, mut rows: impl Rows, vectors: Vectors) -> Self {
        let mut grid = Self::walls(size);
        let mut bits = vec![0; row_bytes(size) + BYTES];
        vectorized!(vectors, V => for row in 0..size.height() {
            rows.next_row::<V>(row, &mut bits);
            for column in (0..size.width()).step_by(CHUNK) {
                grid.open_chunk::<V>(Cell { row, column }, flags(&bits[column / 8..]));
            }
        });
        grid
    }

    /// The width and the height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the cell is inside the grid and not a wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.free.contains(cell)
    }

    /// Every cell, wall or free, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.size.width();
        (0..self.size.height()).flat_map(move |row| (0..width).map(move |column| Cell { row, column }))
    }

    /// Frees a cell.
    #[inline]
    pub fn open(&mut self, cell: Cell) -> Result<(), Outside> {
        self.free.insert(self.size.check(cell)?);
        Ok(())
    }

    /// Replaces `bits` with a row: bit `column % 64` of `bits[column / 64]` is set where a cell is free.
    /// A row outside the grid is all walls.
    #[doc(hidden)]
    pub fn row(&self, row: usize, bits: &mut Vec<u64>) {
        let width = self.size.width();
        bits.resize(width.div_ceil(CHUNK), 0);
        if row >= self.size.height() {
            return bits.fill(0);
        }
        vectorized!(Vectors::best(), V => for (index, cells) in self.free.row::<V>(row, width).enumerate() {
            bits[index] = cells;
        });
        bits[(width - 1) / CHUNK] &= u64::MAX >> (width.wrapping_neg() % CHUNK);
    }

    /// Writes each row, as bits, `pitch` bytes after the one before. `bytes` needs eight to spare at its end.
    #[doc(hidden)]
    pub fn pack_rows(&self, bytes: &mut [u8], pitch: usize) {
        let width = self.size.width();
        let inside = !(u64::MAX << (width % 8));
        vectorized!(Vectors::best(), V => for row in 0..self.size.height() {
            let bits = &mut bytes[row * pitch..];
            Rows::next_row::<V>(&mut &*self, row, bits);
            // The last chunk has run past the width.
            let last = u64::from(bits[width / 8]) & inside;
            bits[width / 8..][..8].copy_from_slice(&last.to_le_bytes());
        });
    }

    /// Frees the cells of a row that are set in `bits`, which are laid out as by [`Self::row`].
    /// Those outside the grid are ignored.
    #[doc(hidden)]
    pub fn open_row(&mut self, row: usize, bits: &[u64]) {
        if row < self.size.height() {
            let columns = (0..self.size.width()).step_by(CHUNK);
            vectorized!(Vectors::best(), V => for (column, &cells) in columns.clone().zip(bits) {
                self.open_chunk::<V>(Cell { row, column }, V::flags_of_bits(cells));
            });
        }
    }

    /// Frees the flagged cells from `first` on, as far as its row goes.
    #[inline(always)]
    fn open_chunk<V: Lanes>(&mut self, first: Cell, flags: V) {
        let inside = V::first_flags(self.size.width() - first.column);
        insert_chunk(&mut self.free.words, self.free.layout.place(first), flags & inside);
    }

    /// Prints the maze, with no final newline. It writes large blocks, so `out` needs no buffer.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        self.write_marked(&[], &mut Cpu::best(), &mut out)
    }

    pub(crate) fn write_marked(&self, marks: &[Marks], cpu: &mut Cpu, out: &mut dyn Write) -> io::Result<()> {
        print(self.size, self, marks, cpu, out)
    }
}

impl Rows for &Grid {
    #[inline(always)]
    fn next_row<V: Lanes>(&mut self, row: usize, bits: &mut [u8]) {
        let mut chunks = self.free.row::<V>(row, self.size.width());
        for eight in bits.chunks_exact_mut(CHUNK / 8) {
            let Some(cells) = chunks.next() else { break };
            eight.copy_from_slice(&cells.to_le_bytes());
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(f, |out| self.write_to(out))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Grid").field(&self.to_string()).finish()
    }
}
