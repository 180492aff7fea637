//! A sliding window on the doors, arranged so that 512 rooms can move at once.
//!
//! Rooms come in groups of 2×2. Each of a group's eight doors has a plane of its own, with a bit for each
//! group. Rows are rounded up to whole bytes and packed end to end, so vectors are full at any width.
//!
//! ```text
//!   x:  0 1 2 3
//!   y 0 # - # -       #  a room          -  a door to the east
//!     1 | + | +       +  a post          |  a door to the south
//!     2 # - # -
//!     3 | + | +       An x or y of -1 or 4 is in the next group: one bit, or one row, away.
//! ```

use super::Rooms;
use crate::maze::lanes::{Lanes, BYTES};

/// The plane of the door at a position in the group.
#[inline(always)]
pub(super) fn plane(x: isize, y: isize) -> usize {
    (y.rem_euclid(4) * 2 + x.rem_euclid(4) / 2) as usize
}

/// The shape of the planes. An offset counts bytes from the start of a plane that had never slid.
pub(super) struct Shape {
    pub(super) rooms: Rooms,
    /// The bytes in a row of groups.
    pub(super) pitch: usize,
    /// The offset of the first row. Closed doors come before it, for the top row to look at.
    pub(super) top: usize,
    /// For rooms at x = -2, 0, 2 and 4, the groups where that column exists: one row, repeated.
    columns: [Vec<u8>; 4],
}

impl Shape {
    pub(super) fn new(rooms: Rooms) -> Self {
        let pitch = rooms.halved().width.div_ceil(8);
        let columns = [(1, 0), (0, 0), (0, 1), (0, 2)].map(|(first, further)| {
            let groups = rooms.width.saturating_sub(further).div_ceil(2);
            let mut row = vec![!0; groups / 8];
            row.push((1 << (groups % 8)) - 1);
            row.resize(pitch, 0);
            row[0] &= !first;
            (0..BYTES).for_each(|byte| row.push(row[byte]));
            row
        });
        Self { rooms, pitch, top: (pitch + BYTES).next_multiple_of(pitch), columns }
    }

    /// The offset of a row of groups.
    #[inline(always)]
    pub(super) fn offset(&self, row: usize) -> usize {
        self.top + row * self.pitch
    }

    /// A walk over the planes from an offset.
    #[inline(always)]
    pub(super) fn cursor(&self, offset: usize) -> Cursor {
        Cursor { offset, column: offset % self.pitch, stride: BYTES % self.pitch, pitch: self.pitch }
    }

    /// The groups at the cursor whose room in column `x` is neither left nor right of the grid.
    #[inline(always)]
    pub(super) fn has_column<V: Lanes>(&self, x: isize, at: Cursor) -> V {
        V::load(&self.columns[(x / 2 + 1) as usize], at.column)
    }

    /// The groups at the cursor whose room in row `y` is neither above nor below the grid.
    /// Only the edge that `y` leans towards is looked at.
    #[inline(always)]
    pub(super) fn has_row<V: Lanes>(&self, y: isize, at: Cursor) -> V {
        let rows = if y < 0 { 1 } else { self.rooms.height.saturating_sub(y as usize / 2).div_ceil(2) };
        let before = V::first_flags(self.offset(rows).saturating_sub(at.offset));
        if y < 0 {
            !before
        } else {
            before
        }
    }
}

/// The position of a vector in the planes.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) offset: usize,
    /// The offset within its row.
    column: usize,
    stride: usize,
    pitch: usize,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.offset += BYTES;
        self.column += self.stride;
        self.column = self.column.min(self.column.wrapping_sub(self.pitch));
    }
}

/// The part of the eight planes that is in memory. A set bit is an open door.
#[derive(Default)]
pub(super) struct Groups {
    pub(super) planes: [Vec<u8>; 8],
    /// The offset of the planes' first byte.
    pub(super) start: usize,
}

impl Groups {
    /// Holds the offsets from `start` to `end`. What lies past `filled` is closed, with room to overshoot.
    pub(super) fn slide(&mut self, start: usize, filled: usize, end: usize) {
        for plane in &mut self.planes {
            plane.truncate(filled - self.start);
            plane.drain(..start - self.start);
            plane.resize(end - start + 3 * BYTES, 0);
        }
        self.start = start;
    }
}
