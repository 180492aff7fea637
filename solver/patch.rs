//! A patch of the maze, 32 rows by 32 anti-diagonals, in registers.
//!
//! Colour the cells like a chessboard, even and odd. A patch is a vector for each colour: lane `i` is
//! anti-diagonal `2i` or `2i + 1`, with a bit for each row. Every move changes colour, and is a shift by a bit,
//! a lane, both or neither.
//!
//! ```text
//!            from an even cell           from an odd cell
//!   north    previous lane, bit - 1      same lane, bit - 1
//!   west     previous lane               same lane
//!   east     same lane                   next lane
//!   south    same lane, bit + 1          next lane, bit + 1
//! ```

use crate::machine::lanes::Lanes;

/// The lanes in a vector.
pub(super) const LANES: usize = 16;
/// The steps in a level of the search: as far as a flood from a core can go and stay in its window.
pub(super) const STEPS: usize = 8;
/// The search takes its steps in pairs, from even cells to even cells.
pub(super) const PAIRS: usize = STEPS / 2;

/// A set of cells.
#[derive(Clone, Copy)]
pub(super) struct Patch<V> {
    pub(super) even: V,
    pub(super) odd: V,
}

impl<V: Lanes> Patch<V> {
    #[inline(always)]
    pub(super) fn empty() -> Self {
        Self { even: V::splat(0), odd: V::splat(0) }
    }

    /// The cells of this patch that are one step from some even cells, and those that are two.
    #[inline(always)]
    pub(super) fn two_steps(self, cells: V) -> Self {
        let odd = beside_odd(cells, cells.next()) & self.odd;
        Self { odd, even: beside_even(odd, odd.previous()) & self.even }
    }

    /// [`Self::two_steps`] for a flood that has no others beside it to fill its waits.
    /// Crossing lanes is slow, so this crosses both ways at once, and takes the first step twice.
    #[inline(always)]
    pub(super) fn two_steps_alone(self, cells: V) -> Self {
        let odd = beside_odd(cells, cells.next()) & self.odd;
        let previous = beside_odd(cells.previous(), cells) & self.odd.previous();
        Self { odd, even: beside_even(odd, previous) & self.even }
    }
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

/// The union of [`neighbours_of_odd`] in fewer operations. It loses the last row, where only a flood's last
/// step arrives.
#[inline(always)]
fn beside_odd<V: Lanes>(even: V, next: V) -> V {
    let north_or_east = even.shl(1) | next;
    north_or_east | north_or_east.shr(1)
}

/// Likewise for [`neighbours_of_even`], losing the first row.
#[inline(always)]
fn beside_even<V: Lanes>(odd: V, previous: V) -> V {
    let south_or_west = odd.shr(1) | previous;
    south_or_west | south_or_west.shl(1)
}

/// Where a cell is in the vector of its colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub(super) lane: usize,
    pub(super) bit: u32,
}

impl Spot {
    /// That of the first of some cells.
    #[inline(always)]
    pub(super) fn first<V: Lanes>(cells: V) -> Option<Self> {
        let bytes = cells.occupied_bytes();
        if bytes == 0 {
            return None;
        }
        let lane = bytes.trailing_zeros() as usize / 4;
        Some(Self { lane, bit: Stored::of(cells).0[lane].trailing_zeros() })
    }
}

/// A vector in memory, on a cache line of its own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Stored(pub(super) [u32; LANES]);

impl Stored {
    #[inline(always)]
    pub(super) fn of<V: Lanes>(cells: V) -> Self {
        let mut stored = Self::default();
        cells.store(&mut stored.0, 0);
        stored
    }

    #[inline(always)]
    pub(super) fn load<V: Lanes>(&self) -> V {
        V::load(&self.0, 0)
    }
}
