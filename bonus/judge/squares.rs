//! Squares of 2×2 cells, and how the outlines between a set and the other cells cross their middles.
//!
//! ```text
//!   * X   X *       ? X   * *       X X   * *
//!   X ?   * *       X *   * X       * *   X X
//!   upper bends     lower bends     straight
//! ```
//!
//! Cells of the set, here `*`, that touch only at a corner are apart: an outline bends round each of them.

use crate::bitmap::{At, Bitmap, Block};

/// A square for each cell of a block, which is its north-west cell.
pub(super) struct Squares {
    pub(super) north_west: Block,
    north_east: Block,
    south_west: Block,
    pub(super) south_east: Block,
}

impl Squares {
    #[inline(always)]
    pub(super) fn at(cells: &Bitmap, at: At) -> Self {
        Self {
            north_west: cells.block(at),
            north_east: cells.shifted(at, 0, 1),
            south_west: cells.shifted(at, 1, 0),
            south_east: cells.shifted(at, 1, 1),
        }
    }

    /// Those that lie within the set.
    #[inline(always)]
    pub(super) fn full(&self) -> Block {
        self.north_west & self.north_east & self.south_west & self.south_east
    }

    /// Where an outline joins the west side to the north side.
    #[inline(always)]
    pub(super) fn upper_bends(&self) -> Block {
        self.bends_round(self.north_west, self.south_east)
    }

    /// Where an outline joins the south side to the east side.
    #[inline(always)]
    pub(super) fn lower_bends(&self) -> Block {
        self.bends_round(self.south_east, self.north_west)
    }

    #[inline(always)]
    fn bends_round(&self, cell: Block, opposite: Block) -> Block {
        (cell & !(self.north_east | self.south_west)) | (!cell & self.north_east & self.south_west & opposite)
    }

    /// Where an outline joins the west side to the east side.
    #[inline(always)]
    pub(super) fn straight(&self) -> Block {
        (self.north_west ^ self.south_west) & !(self.north_west ^ self.north_east) & !self.southward()
    }

    /// Where an outline leaves by the south side.
    #[inline(always)]
    pub(super) fn southward(&self) -> Block {
        self.south_west ^ self.south_east
    }
}
