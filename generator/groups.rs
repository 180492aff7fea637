//! The doors that are in memory, arranged so that 512 rooms can move at once.
//!
//! Rooms come in groups of 2×2. Each of a group's eight doors has a layer of its own, with a bit for each
//! group, which is set if the door is open.
//!
//! ```text
//!   x:  0 1 2 3
//!   y 0 # - # -       #  a room          -  a door to the east
//!     1 | + | +       +  a post          |  a door to the south
//!     2 # - # -
//!     3 | + | +       An x or y of -1 or 4 is in the next group: one bit, or one row, away.
//! ```

use std::ops::Range;

use crate::machine::lanes::{Lanes, BYTES};

/// A door's position, as seen from a group.
#[derive(Clone, Copy)]
pub(super) struct Door {
    x: isize,
    y: isize,
}

impl Door {
    #[inline(always)]
    pub(super) const fn at(x: isize, y: isize) -> Self {
        debug_assert!((x + y) % 2 != 0, "a room or a post is there");
        Self { x, y }
    }

    /// How far to the right its own group is: -1, 0 or 1.
    #[inline(always)]
    pub(super) fn groups_right(self) -> isize {
        self.x.div_euclid(4)
    }

    /// How far down its own group is: -1, 0 or 1.
    #[inline(always)]
    pub(super) fn groups_down(self) -> isize {
        self.y.div_euclid(4)
    }

    /// The layers are numbered in reading order, and each row of a group has two doors.
    #[inline(always)]
    fn layer(self) -> usize {
        (2 * self.y.rem_euclid(4) + self.x.rem_euclid(4) / 2) as usize
    }
}

/// The part of the eight layers that is in memory. An offset counts bytes from the start of a whole layer.
#[derive(Default)]
pub(super) struct Groups {
    layers: [Vec<u8>; 8],
    /// The offset of the first byte that is in memory.
    start: usize,
}

impl Groups {
    /// Holds a new range of offsets, with room to overshoot. From `filled` on, every door is closed.
    pub(super) fn slide(&mut self, held: Range<usize>, filled: usize) {
        debug_assert!(self.start <= held.start && held.contains(&filled));
        for layer in &mut self.layers {
            layer.truncate(filled - self.start);
            layer.drain(..held.start - self.start);
            layer.resize(held.len() + 3 * BYTES, 0);
        }
        self.start = held.start;
    }

    #[inline(always)]
    pub(super) fn load<V: Lanes>(&self, door: Door, offset: usize) -> V {
        V::load(&self.layers[door.layer()], offset - self.start)
    }

    #[inline(always)]
    pub(super) fn store<V: Lanes>(&mut self, door: Door, offset: usize, open: V) {
        open.store(&mut self.layers[door.layer()], offset - self.start);
    }

    /// The layers of two doors, in reading order, from an offset on.
    #[inline(always)]
    pub(super) fn two_layers(&mut self, [first, second]: [Door; 2], offset: usize) -> [&mut [u8]; 2] {
        let index = offset - self.start;
        let (before, after) = self.layers.split_at_mut(second.layer());
        [&mut before[first.layer()][index..], &mut after[0][index..]]
    }
}
