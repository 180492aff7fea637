//! The cells to print as a path: a bit each, in rows of whole bytes, as the printer takes them.

use super::geometry::{Cell, Direction, Size};

/// The bytes that a row of bits takes.
pub(crate) fn row_bytes(size: Size) -> usize {
    size.width().div_ceil(8)
}

pub(crate) struct Marks {
    pub(super) bytes: Vec<u8>,
    row_bits: usize,
}

impl Marks {
    pub(crate) fn none(size: Size) -> Self {
        // The spare byte lets a pen mark two bytes at once.
        Self { bytes: vec![0; row_bytes(size) * size.height() + 1], row_bits: 8 * row_bytes(size) }
    }

    /// Marks a cell, and puts a pen on it.
    pub(crate) fn pen_at(&mut self, cell: Cell) -> Pen<'_> {
        let down = self.row_bits as isize;
        let position = cell.row * self.row_bits + cell.column;
        let mut pen = Pen { bytes: &mut self.bytes, position, offsets: [-down, 1, down, -1] };
        pen.mark();
        pen
    }
}

/// Marks each cell that it moves to.
pub(crate) struct Pen<'a> {
    bytes: &'a mut [u8],
    /// The number of its cell's bit.
    position: usize,
    /// What a move in each direction adds to that.
    offsets: [isize; 4],
}

impl Pen<'_> {
    #[inline(always)]
    pub(crate) fn step(&mut self, direction: Direction) {
        self.position = self.position.wrapping_add_signed(self.offsets[direction as usize]);
        self.mark();
    }

    /// Eight steps east. One by one, each would wait for the byte that the last has changed.
    #[inline(always)]
    pub(crate) fn eight_east(&mut self) {
        self.mark_eight(self.position + 1);
        self.position += 8;
    }

    #[inline(always)]
    pub(crate) fn eight_west(&mut self) {
        self.position -= 8;
        self.mark_eight(self.position);
    }

    #[inline(always)]
    fn mark(&mut self) {
        self.bytes[self.position / 8] |= 1 << (self.position % 8);
    }

    #[inline(always)]
    fn mark_eight(&mut self, first: usize) {
        let [low, high] = (0xff_u16 << (first % 8)).to_le_bytes();
        self.bytes[first / 8] |= low;
        self.bytes[first / 8 + 1] |= high;
    }
}
