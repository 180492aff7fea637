//! Rows of doors: what every maze algorithm yields.

use crate::machine::lanes::{Lanes, BYTES};
use crate::maze::Size;

/// A size in rooms: neither side is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rooms {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Rooms {
    /// The rooms of a maze. An even side leaves a spare row or column of cells.
    pub fn of(size: Size) -> Self {
        Self { width: size.width(), height: size.height() }.halved()
    }

    /// The rooms in a row.
    #[inline]
    pub fn width(self) -> usize {
        self.width
    }

    /// The rows of rooms.
    #[inline]
    pub fn height(self) -> usize {
        self.height
    }

    pub(super) fn halved(self) -> Self {
        Self { width: self.width.div_ceil(2), height: self.height.div_ceil(2) }
    }
}

/// The doors that lead east and south from one row of rooms, a bit each.
pub struct Doors {
    pub(super) east: Vec<u8>,
    pub(super) south: Vec<u8>,
}

impl Doors {
    pub(super) fn new(rooms: Rooms) -> Self {
        let closed = vec![0; rooms.width.div_ceil(8) + 2 * BYTES];
        Self { east: closed.clone(), south: closed }
    }

    /// Sets the east and south doors of `width` rooms, from the left, to what `open` says for each column.
    #[inline]
    pub fn fill(&mut self, width: usize, open: impl FnMut(usize) -> (bool, bool)) {
        self.east.fill(0);
        self.south.fill(0);
        self.open(width, open);
    }

    /// Like [`Self::fill`], but closes no door.
    #[inline]
    pub fn open(&mut self, width: usize, mut open: impl FnMut(usize) -> (bool, bool)) {
        let bytes = self.east.iter_mut().zip(&mut self.south);
        for (first, (east, south)) in (0..width).step_by(8).zip(bytes) {
            for bit in 0..(width - first).min(8) {
                let (opens_east, opens_south) = open(first + bit);
                *east |= u8::from(opens_east) << bit;
                *south |= u8::from(opens_south) << bit;
            }
        }
    }
}

/// A maze algorithm. It joins all the rooms, and opens no door that leads off the grid.
pub trait Carver: Send {
    /// The rooms that it joins.
    fn rooms(&self) -> Rooms;

    /// Replaces `doors` with those of the next row, from the top.
    fn next_row(&mut self, doors: &mut Doors);
}

/// Alternates the bits of the first halves of two vectors, starting with those of `even`.
#[inline(always)]
pub(super) fn interleave<V: Lanes>(even: V, odd: V) -> V {
    spread(even) | spread(odd).shl(1)
}

/// `abcdefgh` becomes `a.b.c.d.e.f.g.h.`, by way of `abcd....efgh....` and `ab..cd..ef..gh..`.
#[inline(always)]
fn spread<V: Lanes>(bits: V) -> V {
    let [bytes, _] = bits.widen();
    let fours = (bytes | bytes.shl(4)) & V::splat_byte(0x0f);
    let twos = (fours | fours.shl(2)) & V::splat_byte(0x33);
    (twos | twos.shl(1)) & V::splat_byte(0x55)
}
