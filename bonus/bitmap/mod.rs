//! A set of cells, for work on hundreds of them at once.
//!
//! ```text
//!   . . . . . . . .     The rows lie end to end, in whole bytes, and each has at least one spare bit.
//!   a b c d e . . .     That bit and the margins are always clear, so no cell needs a test for the edge:
//!   f g h i j . . .     east is the next bit, and south is `pitch` bytes on.
//!   . . . . . . . .
//! ```
//!
//! So a pass runs straight through the bytes, a [`Block`] at a time, whatever the shape of the maze.

mod block;
mod flood;
mod sparse;

use dante::machine::with_vectors;
use dante::{Cell, Grid};

use block::load_word;
pub use block::{at_least, Block};
pub use sparse::Sparse;

#[derive(Clone)]
pub struct Bitmap {
    width: usize,
    height: usize,
    /// The bytes in a row.
    pitch: usize,
    bytes: Vec<u8>,
}

/// Where a block starts. It is the same cell in all bitmaps of one size.
#[derive(Clone, Copy)]
pub struct At(usize);

fn pitch(width: usize) -> usize {
    width / 8 + 1
}

impl Bitmap {
    pub fn empty(width: usize, height: usize) -> Self {
        let mut bitmap = Self { width, height, pitch: pitch(width), bytes: Vec::new() };
        // The last block is all margin, and no block that is partly beyond it holds a cell.
        bitmap.bytes = vec![0; bitmap.row_start(height) + 2 * Block::BYTES];
        bitmap
    }

    pub fn full(width: usize, height: usize) -> Self {
        Self::empty(width, height).inverted()
    }

    /// The free cells of a grid.
    pub fn of(grid: &Grid) -> Self {
        let mut bitmap = Self::empty(grid.size().width(), grid.size().height());
        let start = bitmap.row_start(0);
        grid.pack_rows(&mut bitmap.bytes[start..], bitmap.pitch);
        bitmap
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// The margin before the first row is a block and a row.
    #[inline(always)]
    fn row_start(&self, row: usize) -> usize {
        Block::BYTES + (row + 1) * self.pitch
    }

    /// Bit `column % 64` of word `column / 64` is a cell. Bits past the width are clear.
    #[inline]
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = u64> + '_ {
        let bytes = &self.bytes[self.row_start(row)..];
        (0..self.width.div_ceil(64)).map(move |word| {
            let outside = (64 * (word + 1)).saturating_sub(self.width);
            load_word(&bytes[8 * word..]) & u64::MAX >> outside
        })
    }

    /// A cell's byte, and the mask of its bit.
    #[inline]
    fn place(&self, cell: Cell) -> (usize, u8) {
        (self.row_start(cell.row) + cell.column / 8, 1 << (cell.column % 8))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (byte, bit) = self.place(cell);
        self.bytes[byte] & bit != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let (byte, bit) = self.place(cell);
        self.bytes[byte] |= bit;
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (byte, bit) = self.place(cell);
        self.bytes[byte] &= !bit;
    }

    /// The cell that a bit of a block stands for.
    #[inline]
    pub fn cell(&self, at: At, bit: usize) -> Cell {
        let number = 8 * at.0 + bit - 8 * self.row_start(0);
        Cell { row: number / (8 * self.pitch), column: number % (8 * self.pitch) }
    }

    /// Blocks that cover the cells, the spare bits, and the row and the bit before the first cell.
    #[inline(always)]
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = At> {
        (0..self.row_start(self.height).div_ceil(Block::BYTES)).map(|index| At(index * Block::BYTES))
    }

    #[inline(always)]
    pub fn block(&self, at: At) -> Block {
        self.shifted(at, 0, 0)
    }

    /// For each cell of a block, the one that many rows and columns on. Past the margins there are none.
    #[inline(always)]
    pub fn shifted(&self, at: At, rows: isize, columns: isize) -> Block {
        let start = at.0.wrapping_add_signed(rows * self.pitch as isize + columns.div_euclid(8));
        let bytes = &self.bytes[start.min(self.bytes.len() - Block::BYTES - 1)..][..=Block::BYTES];
        match columns.rem_euclid(8) {
            0 => Block::load(bytes),
            cells => Block::load(bytes).advanced(Block::load(&bytes[1..]), cells as usize),
        }
    }

    /// The cells of a block that have another that many rows and columns on.
    #[inline(always)]
    pub fn pairs(&self, at: At, rows: isize, columns: isize) -> Block {
        self.block(at) & self.shifted(at, rows, columns)
    }

    /// The neighbours of a block's cells: north, east, south and west.
    #[inline(always)]
    pub fn around(&self, at: At) -> [Block; 4] {
        [self.shifted(at, -1, 0), self.shifted(at, 0, 1), self.shifted(at, 1, 0), self.shifted(at, 0, -1)]
    }

    /// Replaces the blocks in order, so `change` sees those ahead as they were. It must set no spare bit.
    #[inline(always)]
    pub fn update(&mut self, mut change: impl FnMut(&Self, At) -> Block) {
        with_vectors(
            #[inline(always)]
            || {
                for at in self.blocks() {
                    change(self, at).store(&mut self.bytes[at.0..]);
                }
            },
        );
    }

    /// The cells of this set that `keep` picks.
    pub fn filter(&self, keep: impl Fn(At) -> Block) -> Self {
        let mut kept = Self::empty(self.width, self.height);
        kept.update(
            #[inline(always)]
            |_, at| self.block(at) & keep(at),
        );
        kept
    }

    /// The first cells, in reading order, that `pick` picks, up to `most`. It must pick no spare bit.
    pub fn cells_where(&self, most: usize, pick: impl Fn(At) -> Block) -> Vec<Cell> {
        let mut cells = Vec::new();
        with_vectors(
            #[inline(always)]
            || {
                for at in self.blocks() {
                    let picked = pick(at);
                    if !picked.is_empty() {
                        each_bit(picked.0, |bit| cells.push(self.cell(at, bit)));
                        if cells.len() >= most {
                            break;
                        }
                    }
                }
            },
        );
        cells.truncate(most);
        cells
    }

    /// The first cell that `pick` picks.
    pub fn find(&self, pick: impl Fn(At) -> Block) -> Option<Cell> {
        self.cells_where(1, pick).pop()
    }

    /// The number of cells that `pick` picks. It must pick no spare bit.
    pub fn count_where(&self, pick: impl Fn(At) -> Block) -> usize {
        with_vectors(
            #[inline(always)]
            || {
                let mut counts = [0; 8];
                for at in self.blocks() {
                    for (count, word) in counts.iter_mut().zip(pick(at).0) {
                        *count += word.count_ones() as usize;
                    }
                }
                counts.iter().sum()
            },
        )
    }

    pub fn first(&self) -> Option<Cell> {
        self.find(|at| self.block(at))
    }

    pub fn count(&self) -> usize {
        self.count_where(|at| self.block(at))
    }

    /// The pairs of cells that are neighbours.
    pub fn count_neighbours(&self) -> usize {
        let count = |rows: isize, columns: isize| {
            self.count_where(
                #[inline(always)]
                |at| self.pairs(at, rows, columns),
            )
        };
        count(0, 1) + count(1, 0)
    }

    /// The cells of a block that have just one neighbour.
    #[inline(always)]
    pub fn dead_ends(&self, at: At) -> Block {
        let [one, two, _] = at_least(self.around(at));
        self.block(at) & one & !two
    }

    /// Becomes the cells that are not in `other`, which has the same size.
    pub fn set_to_inverse(&mut self, other: &Self) {
        let rows = self.row_start(0)..self.row_start(self.height);
        let bytes = &mut self.bytes[rows.clone()];
        for (inverse, byte) in bytes.iter_mut().zip(&other.bytes[rows]) {
            *inverse = !byte;
        }
        for last in bytes[self.pitch - 1..].iter_mut().step_by(self.pitch) {
            *last &= (1 << (self.width % 8)) - 1;
        }
    }

    /// The cells that are not in this set.
    pub fn inverted(&self) -> Self {
        let mut inverted = Self::empty(self.width, self.height);
        inverted.set_to_inverse(self);
        inverted
    }
}

/// Shows `visit` the number of each set bit. In a row, those are the columns of its cells.
#[inline]
pub fn each_bit(words: impl IntoIterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (index, word) in words.into_iter().enumerate() {
        let mut rest = word;
        while rest != 0 {
            visit(64 * index + rest.trailing_zeros() as usize);
            rest &= rest - 1;
        }
    }
}

/// A row of a grid, with a 1 for each free cell and a 0 for each wall. A row outside it is all walls.
pub fn cell_bytes(grid: &Grid, row: usize) -> Vec<u8> {
    /// So few cells are read sooner than vectors are set up.
    const NARROW: usize = 32;
    let width = grid.size().width();
    if width <= NARROW {
        return (0..width).map(|column| grid.is_free(Cell { row, column }).into()).collect();
    }
    let mut words = Vec::new();
    grid.row(row, &mut words);
    bytes_of(words.into_iter(), width)
}

/// A 1 for each set bit of a row and a 0 for each other.
pub fn bytes_of(words: impl Iterator<Item = u64>, width: usize) -> Vec<u8> {
    let mut bytes = vec![0; width.next_multiple_of(64)];
    dante::machine::spread(1, words, &mut bytes);
    bytes.truncate(width);
    bytes
}
