//! A patch of the maze, 32 rows by 32 anti-diagonals, that is flooded in registers.
//!
//! Colour the cells like a chessboard, even and odd. The window is a vector for each colour: lane `i` is
//! anti-diagonal `2i` or `2i + 1`, with a bit for each row. Every move changes colour, and is a shift by a bit,
//! a lane, both or neither.
//!
//! ```text
//!   lane  0    4        12   16
//!   bit 0 +----+--------+----+      Cores tile the maze. A step changes the row and the anti-diagonal by at
//!       8 +----+--------+----+      most one, so eight steps from the core stay in the window, and end in
//!         |    |  core  |    |      the core or in one of the eight cores around it.
//!      24 +----+--------+----+
//!      32 +----+--------+----+
//! ```

use crate::maze::lanes::Lanes;
use crate::maze::plane::{Layout, BAND, TOP};
use crate::maze::Cell;

/// The pairs of steps in a level of the search.
pub(super) const PAIRS: usize = 4;
/// The words of a plane from one core to the next.
pub(super) const CORE_WORDS: usize = 16;

/// A window's words in each band.
pub(super) const WORDS: usize = 32;
/// The windows that are worked on together, to fill the waits between one window's steps.
pub(super) const TOGETHER: usize = 4;

const CORE: [u32; 16] = {
    const C: u32 = 0x00ff_ff00;
    [0, 0, 0, 0, C, C, C, C, C, C, C, C, 0, 0, 0, 0]
};

/// Where a window is in a plane: the first of its 32 words in the upper band, and in the lower one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    upper: usize,
    lower: usize,
}

impl Window {
    /// The window from an even word.
    #[inline(always)]
    pub(super) fn at(layout: Layout, upper: usize) -> Self {
        Self { upper, lower: upper + layout.down() }
    }

    /// The window of a core, by its number.
    #[inline(always)]
    pub(super) fn of_core(layout: Layout, core: u32) -> Self {
        Self::at(layout, core as usize * CORE_WORDS)
    }

    /// The window that has a cell in the first half of lane 8 and among the core's rows, and the cell's bit.
    #[inline(always)]
    pub(super) fn around(layout: Layout, cell: Cell) -> (Self, u32) {
        let (word, _) = layout.place(Cell { row: cell.row.wrapping_sub(TOP), column: cell.column + TOP });
        (Self::at(layout, word - WORDS / 2), (TOP + cell.row % BAND) as u32)
    }

    /// The even cell at a lane and bit of the window around `middle`.
    #[inline(always)]
    pub(super) fn cell_around(middle: Cell, (lane, bit): (usize, u32)) -> Cell {
        let row = middle.row / BAND * BAND + bit as usize - TOP;
        Cell { row, column: middle.row + middle.column + 2 * lane - WORDS / 2 - row }
    }

    /// The number of the core that holds a cell.
    pub(super) fn core_of(layout: Layout, cell: Cell) -> u32 {
        ((Self::around(layout, cell).0.upper + 8) / CORE_WORDS) as u32
    }

    #[inline(always)]
    pub(super) fn holds(self, word: usize) -> bool {
        word.wrapping_sub(self.upper) < WORDS || word.wrapping_sub(self.lower) < WORDS
    }

    /// The even words and the odd words of a plane.
    #[inline(always)]
    pub(super) fn load<V: Lanes>(self, words: &[u16]) -> [V; 2] {
        transpose([V::load(words, self.upper), V::load(words, self.lower)])
    }

    #[inline(always)]
    pub(super) fn store<V: Lanes>(self, words: &mut [u16], cells: [V; 2]) {
        let [upper, lower] = transpose(cells);
        upper.store(words, self.upper);
        lower.store(words, self.lower);
    }

    /// Overwrites the bits of `cells`, in the even words and the odd ones, with the halves of `value`.
    #[inline(always)]
    pub(super) fn write<V: Lanes>(self, words: &mut [u16], cells: V, value: u32) {
        for (at, cells) in [self.upper, self.lower].into_iter().zip(transpose([cells; 2])) {
            cells.select(V::splat(value), V::load(words, at)).store(words, at);
        }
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
            let beside = [own.wrapping_sub(CORE_WORDS), own + CORE_WORDS + WORDS - 1];
            for word in [outer, outer.wrapping_add(WORDS - 1), beside[0], beside[1]] {
                V::prefetch(words.as_ptr().wrapping_add(word));
            }
        }
    }

    /// The even cell at a lane and bit.
    pub(super) fn cell(self, layout: Layout, (lane, bit): (usize, u32)) -> Cell {
        let band = if bit < BAND as u32 { self.upper } else { self.lower };
        layout.cell(band + 2 * lane, bit % BAND as u32)
    }
}

#[inline(always)]
pub(super) fn core<V: Lanes>() -> V {
    V::load(&CORE, 0)
}

/// Turns two bands, of an even and an odd word a lane, into two colours, of an upper and a lower word. Or back.
#[inline(always)]
fn transpose<V: Lanes>([first, second]: [V; 2]) -> [V; 2] {
    let low = V::splat(0xffff);
    [low.select(first, second.shl(16)), low.select(first.shr(16), second)]
}

/// For each odd cell, its even neighbours, from its lane and the next: west, north, east and south.
#[inline(always)]
pub(super) fn neighbours_of_odd<V: Lanes>(even: V, next: V) -> [V; 4] {
    [even, even.shl(1), next, next.shr(1)]
}

/// For each even cell, its odd neighbours, from its lane and the previous: east, south, west and north.
#[inline(always)]
pub(super) fn neighbours_of_even<V: Lanes>(odd: V, previous: V) -> [V; 4] {
    [odd, odd.shr(1), previous, previous.shl(1)]
}

/// The free cells one step from these even ones, and those two steps away.
///
/// Crossing lanes is slow. `N` windows that are flooded together fill each other's waits, but a window alone
/// does better to cross both ways at once, and take the first step twice.
#[inline(always)]
pub(super) fn two_steps<V: Lanes, const N: usize>(cells: V, [even, odd]: [V; 2]) -> [V; 2] {
    let halfway = any(neighbours_of_odd(cells, cells.next())) & odd;
    let previous = if N == 1 {
        any(neighbours_of_odd(cells.previous(), cells)) & odd.previous()
    } else {
        halfway.previous()
    };
    [halfway, any(neighbours_of_even(halfway, previous)) & even]
}

#[inline(always)]
fn any<V: Lanes>([a, b, c, d]: [V; 4]) -> V {
    a | b | c | d
}

/// The lane and bit of the first cell.
#[inline(always)]
pub(super) fn first<V: Lanes>(cells: V) -> Option<(usize, u32)> {
    let occupied = cells.occupied_bytes();
    if occupied == 0 {
        return None;
    }
    let (lane, mut lanes) = (occupied.trailing_zeros() as usize / 4, [0_u32; 16]);
    cells.store(&mut lanes, 0);
    Some((lane, lanes[lane].trailing_zeros()))
}

/// Which of the nine cores in and around the window hold any of these cells. Bits 0, 1 and 3 are the upper,
/// middle and lower core on the left; the middle three are 16 bits higher, and those on the right 48.
#[inline(always)]
pub(super) fn cores_touched<V: Lanes>(cells: V) -> u64 {
    // A lane is four bits here. Fold each four lanes into one, then the two middle bytes and the middle lanes.
    let mut bytes = cells.occupied_bytes();
    bytes |= bytes >> 8;
    bytes |= bytes >> 4;
    bytes |= bytes >> 1 & 0x0002_0002_0002_0002;
    (bytes | bytes >> 16 & 0xf_0000) & 0x000b_0000_000b_000b
}

/// What to add to a core's number for each bit of [`cores_touched`]. The table repeats every 4 bits within
/// each 16, so that the bits of four windows can share a word.
pub(super) fn core_offsets(layout: Layout) -> [u32; 64] {
    let down = (layout.down() / CORE_WORDS) as i32;
    std::array::from_fn(|bit| ([-1, 0, 0, 1][bit / 16] + [-down, 0, 0, down][bit % 4]) as u32)
}
