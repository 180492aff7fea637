//! A maze in memory.

use std::io::{self, Write};

use super::cpu::vectorized;
use super::lanes::Lanes;
use super::plane::{chunk, insert_chunk, Plane, CHUNK};
use super::print::{print, Rows};
use super::{Cell, Cpu, Size};

/// A rectangle of walls and free cells, at one bit a cell.
pub struct Grid {
    pub(super) size: Size,
    pub(crate) free: Plane,
    /// How to run the work on this grid.
    pub(crate) cpu: Cpu,
}

impl Grid {
    /// A grid of walls alone.
    pub fn walls(size: Size, cpu: Cpu) -> Self {
        Self { size, free: Plane::empty(size), cpu }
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

    /// Frees a cell.
    ///
    /// # Panics
    /// If it is outside the grid.
    #[inline]
    pub fn open(&mut self, cell: Cell) {
        assert!(self.size.contains(cell), "the cell is outside the grid");
        self.free.insert(cell);
    }

    /// Replaces `bits` with a row: bit `column % 64` of `bits[column / 64]` is set where a cell is free.
    ///
    /// # Panics
    /// If the row is outside the grid.
    pub fn row(&self, row: usize, bits: &mut Vec<u64>) {
        assert!(row < self.size.height(), "the row is outside the grid");
        bits.resize(self.size.width().div_ceil(CHUNK), 0);
        let (word, bit) = self.free.layout.place(Cell { row, column: 0 });
        vectorized!(self.cpu, V => for (index, cells) in bits.iter_mut().enumerate() {
            *cells = chunk::<V>(&[&self.free], (word + index * CHUNK, bit)).bits_of_flags();
        });
    }

    /// Frees the cells of a row that are set in `bits`, which are laid out as by [`Self::row`].
    ///
    /// # Panics
    /// If one is outside the grid.
    pub fn open_row(&mut self, row: usize, bits: &[u64]) {
        let Some(last) = bits.iter().rposition(|&cells| cells != 0) else { return };
        self.open(Cell { row, column: last * CHUNK + bits[last].ilog2() as usize });
        let (word, bit) = self.free.layout.place(Cell { row, column: 0 });
        vectorized!(self.cpu, V => for (index, &cells) in bits[..=last].iter().enumerate() {
            insert_chunk::<V>(&mut self.free.words, (word + index * CHUNK, bit), V::flags_of_bits(cells));
        });
    }

    /// Prints the maze, with no final newline.
    pub fn print(&self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        self.print_marked([], out)
    }

    /// Prints the maze with the cells of `marks` as its path.
    pub(crate) fn print_marked<const N: usize>(
        &self,
        marks: [&Plane; N],
        out: &mut (dyn Write + Send),
    ) -> io::Result<()> {
        print(self.size, self.cpu, MarkedRows { free: &self.free, marks, start: (0, 0) }, out)
    }
}

struct MarkedRows<'a, const N: usize> {
    free: &'a Plane,
    marks: [&'a Plane; N],
    /// The word and bit of the current row's first cell.
    start: (usize, u32),
}

impl<const N: usize> Rows for MarkedRows<'_, N> {
    #[inline(always)]
    fn start<V: Lanes>(&mut self, row: usize) {
        self.start = self.free.layout.place(Cell { row, column: 0 });
    }

    #[inline(always)]
    fn chunk<V: Lanes>(&self, column: usize) -> (V, V) {
        let place = (self.start.0 + column, self.start.1);
        (chunk(&[self.free], place), chunk(&self.marks, place))
    }
}
