//! Where the groups lie in a layer, and which of their rooms are inside the maze.
//!
//! A row of groups is rounded up to whole bytes, and the rows are packed end to end. So vectors are full at any
//! width, but one may hold parts of several rows.

use super::doors::Rooms;
use crate::machine::lanes::{Lanes, BYTES};

pub(super) struct Shape {
    pub(super) rooms: Rooms,
    /// The bytes in a row of groups.
    pub(super) pitch: usize,
    /// The offset of the first row. Closed doors come before it, for the top row to look at.
    pub(super) top: usize,
    /// For rooms at x = -2, 0, 2 and 4, the groups that have that room.
    columns: [Vec<u8>; 4],
}

impl Shape {
    pub(super) fn new(rooms: Rooms) -> Self {
        let pitch = rooms.halved().width.div_ceil(8);
        let columns = [-2, 0, 2, 4].map(|x| groups_with_column(x, rooms, pitch));
        Self { rooms, pitch, top: (pitch + BYTES).next_multiple_of(pitch), columns }
    }

    /// The offset of a row of groups.
    #[inline(always)]
    pub(super) fn offset(&self, row: usize) -> usize {
        self.top + row * self.pitch
    }

    /// A walk over the layers from an offset.
    #[inline(always)]
    pub(super) fn cursor(&self, offset: usize) -> Cursor {
        Cursor { offset, within_row: offset % self.pitch, stride: BYTES % self.pitch, pitch: self.pitch }
    }

    /// The groups at the cursor whose room in column `x` is neither left nor right of the maze.
    #[inline(always)]
    pub(super) fn has_column<V: Lanes>(&self, x: isize, at: Cursor) -> V {
        V::load(&self.columns[(x / 2 + 1) as usize], at.within_row)
    }

    /// The groups at the cursor whose room in row `y` is neither above nor below the maze.
    /// Only the edge that `y` leans towards is looked at.
    #[inline(always)]
    pub(super) fn has_row<V: Lanes>(&self, y: isize, at: Cursor) -> V {
        if y < 0 {
            return !self.is_above::<V>(1, at);
        }
        self.is_above(groups_with_room(y, self.rooms.height), at)
    }

    /// The groups at the cursor that are above a row of groups.
    #[inline(always)]
    fn is_above<V: Lanes>(&self, row: usize, at: Cursor) -> V {
        V::first_flags(self.offset(row).saturating_sub(at.offset))
    }
}

/// How many groups along a side of that many rooms have one at a position, which is 0, 2 or 4.
#[inline(always)]
fn groups_with_room(position: isize, rooms: usize) -> usize {
    rooms.saturating_sub(position as usize / 2).div_ceil(2)
}

/// A bit for each group of a row that has a room at `x`. The row repeats, so a vector can start anywhere in it.
fn groups_with_column(x: isize, rooms: Rooms, pitch: usize) -> Vec<u8> {
    let groups = groups_with_room(x.max(0), rooms.width);
    let mut row = vec![u8::MAX; groups / 8];
    row.push((1 << (groups % 8)) - 1);
    row.resize(pitch, 0);
    if x < 0 {
        // The first group has nothing to its left.
        row[0] &= !1;
    }
    for byte in 0..BYTES {
        row.push(row[byte]);
    }
    row
}

/// The position of a vector in the layers.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) offset: usize,
    within_row: usize,
    /// What a vector adds to `within_row`.
    stride: usize,
    pitch: usize,
}

impl Cursor {
    /// The offset of the same groups, that many rows down.
    #[inline(always)]
    pub(super) fn rows_down(self, rows: isize) -> usize {
        self.offset.wrapping_add_signed(rows * self.pitch as isize)
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.offset += BYTES;
        self.within_row += self.stride;
        // The remainder, with no branch: short of the pitch, the subtraction wraps to a huge number.
        self.within_row = self.within_row.min(self.within_row.wrapping_sub(self.pitch));
        debug_assert_eq!(self.within_row, self.offset % self.pitch);
    }
}
