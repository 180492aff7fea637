//! Where a patch is in a plane: 32 words of one band, and the same anti-diagonals of the band below.
//!
//! ```text
//!   in the plane                             in a patch
//!   upper band   e0 o0 e1 o1 e2 o2 ...       even   e0 E0 | e1 E1 | e2 E2 ...
//!   lower band   E0 O0 E1 O1 E2 O2 ...       odd    o0 O0 | o1 O1 | o2 O2 ...
//! ```

use super::patch::{Patch, Spot, LANES};
use crate::machine::lanes::Lanes;
use crate::maze::plane::{Layout, Place, BAND, TOP};
use crate::maze::Cell;

/// A window's words in each band.
pub(super) const WORDS: usize = 2 * LANES;
/// The windows that are worked on together, to fill the waits between one window's steps.
pub(super) const TOGETHER: usize = 4;

/// The first word in the upper band, and in the lower one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    upper: usize,
    lower: usize,
}

impl Window {
    /// The window from a word of even cells.
    #[inline(always)]
    pub(super) fn at(layout: Layout, upper: usize) -> Self {
        debug_assert!(upper % 2 == 0);
        Self { upper, lower: upper + layout.down() }
    }

    #[inline(always)]
    pub(super) fn holds(self, word: usize) -> bool {
        word.wrapping_sub(self.upper) < WORDS || word.wrapping_sub(self.lower) < WORDS
    }

    #[inline(always)]
    pub(super) fn load<V: Lanes>(self, words: &[u16]) -> Patch<V> {
        let [even, odd] = transpose([V::load(words, self.upper), V::load(words, self.lower)]);
        Patch { even, odd }
    }

    #[inline(always)]
    pub(super) fn store<V: Lanes>(self, words: &mut [u16], patch: Patch<V>) {
        let [upper, lower] = transpose([patch.even, patch.odd]);
        upper.store(words, self.upper);
        lower.store(words, self.lower);
    }

    /// Overwrites the bits of some even cells with those of the low half of `pair`, and the same bits of the odd
    /// words after them with those of its high half.
    #[inline(always)]
    pub(super) fn overwrite<V: Lanes>(self, words: &mut [u16], cells: V, pair: u32) {
        let [upper, lower] = transpose([cells, cells]);
        upper.select(V::splat(pair), V::load(words, self.upper)).store(words, self.upper);
        lower.select(V::splat(pair), V::load(words, self.lower)).store(words, self.lower);
    }

    /// Starts to bring the window's words into the cache.
    #[inline(always)]
    pub(super) fn prefetch<V: Lanes>(self, words: &[u16]) {
        for word in [self.upper, self.upper + WORDS - 1, self.lower, self.lower + WORDS - 1] {
            V::prefetch(words.as_ptr().wrapping_add(word));
        }
    }

    /// Starts to bring in the windows that the search may move to next.
    #[inline(always)]
    pub(super) fn prefetch_around<V: Lanes>(self, words: &[u16]) {
        let down = self.lower - self.upper;
        let above_and_below = [self.upper.wrapping_sub(down), self.lower + down];
        for (outer, own) in above_and_below.into_iter().zip([self.upper, self.lower]) {
            let beside = [own.wrapping_sub(WORDS / 2), own + WORDS / 2 + WORDS - 1];
            for word in [outer, outer.wrapping_add(WORDS - 1), beside[0], beside[1]] {
                V::prefetch(words.as_ptr().wrapping_add(word));
            }
        }
    }

    /// The even cell at a spot.
    pub(super) fn cell(self, layout: Layout, spot: Spot) -> Cell {
        let first_word = if spot.bit < BAND as u32 { self.upper } else { self.lower };
        layout.cell(Place { word: first_word + 2 * spot.lane, bit: spot.bit % BAND as u32 })
    }
}

/// The word of a cell's anti-diagonal in the upper band of the windows that have the cell in their middle rows.
#[inline(always)]
pub(super) fn upper_word(layout: Layout, cell: Cell) -> usize {
    layout.place(Cell { row: cell.row.wrapping_sub(TOP), column: cell.column + TOP }).word
}

/// The window that has an even cell in its middle lane, and among its middle rows.
#[derive(Clone, Copy)]
pub(super) struct Around(pub(super) Cell);

impl Around {
    pub(super) const LANE: usize = LANES / 2;

    #[inline(always)]
    pub(super) fn window(self, layout: Layout) -> Window {
        Window::at(layout, upper_word(layout, self.0) - 2 * Self::LANE)
    }

    /// The bit of the cell in the middle.
    #[inline(always)]
    pub(super) fn bit(self) -> u32 {
        (TOP + self.0.row % BAND) as u32
    }

    /// Where a cell of the window is, in the vector of its colour.
    #[inline(always)]
    pub(super) fn spot(self, cell: Cell) -> Spot {
        let diagonal = 2 * Self::LANE + cell.row + cell.column - (self.0.row + self.0.column);
        Spot { lane: diagonal / 2, bit: (self.bit() as usize + cell.row - self.0.row) as u32 }
    }

    /// The even cell at a spot. Unlike [`Window::cell`], this needs no division.
    #[inline(always)]
    pub(super) fn cell(self, spot: Spot) -> Cell {
        let row = self.0.row + spot.bit as usize - self.bit() as usize;
        let diagonal = self.0.row + self.0.column + 2 * spot.lane - 2 * Self::LANE;
        Cell { row, column: diagonal - row }
    }
}

/// Turns two bands into two colours, or back.
#[inline(always)]
fn transpose<V: Lanes>([first, second]: [V; 2]) -> [V; 2] {
    let low_half = V::splat(0xffff);
    [low_half.select(first, second.shl(16)), low_half.select(first.shr(16), second)]
}
