//! One stage of the pipeline: doubles the maze of the stage before, and shuffles it, a band at a time.
//!
//! A move looks one row up and down, so each sweep trails the one before by a row. A row that the last sweep
//! has left behind is final, and is forgotten once handed on. So memory follows the width alone.
//!
//! ```text
//!   handed on | final | sweep 6 | ... | sweep 2 | sweep 1 | doubled | not made yet
//! ```

use super::doors::interleave;
use super::double::{double, SMALLER_DOORS};
use super::groups::{plane, Groups, Shape};
use super::random::Pool;
use super::shuffle::sweep;
use super::{Carver, Doors, Random, Rooms};
use crate::maze::cpu::vectorized;
use crate::maze::lanes::{Lanes, BYTES};
use crate::maze::Cpu;

/// With six, the texture is that of a uniform spanning tree. With fewer, the lattice starts to show.
const SWEEPS: usize = 6;
/// The bytes of each plane in a band. All eight then fit the nearest cache.
const BAND_BYTES: usize = 2048;

/// The generator's own algorithm, "double and shuffle".
pub struct Level {
    /// The maze of half the size. A single room has none.
    smaller: Option<Box<Level>>,
    shape: Shape,
    groups: Groups,
    /// The offset that each sweep has reached.
    swept: [usize; SWEEPS],
    /// Rows of groups.
    doubled_rows: usize,
    /// Rows of rooms.
    final_rows: usize,
    next_row: usize,
    pool: Pool,
    random: Random,
    cpu: Cpu,
}

impl Level {
    /// The pipeline for a perfect maze of these rooms.
    pub fn new(rooms: Rooms, random: &mut Random, cpu: Cpu) -> Self {
        Self::with_pool(rooms, Pool::even(random), random, cpu)
    }

    fn with_pool(rooms: Rooms, pool: Pool, random: &mut Random, cpu: Cpu) -> Self {
        let is_single = rooms.width * rooms.height == 1;
        let smaller =
            (!is_single).then(|| Box::new(Self::with_pool(rooms.halved(), pool.clone(), random, cpu)));
        let shape = Shape::new(rooms);
        // Each sweep starts on another byte of a lane, so no group is at a lane's edge every time.
        let swept = std::array::from_fn(|sweep| shape.top - sweep % 4);
        let (groups, random) = (Groups::default(), random.fork());
        Self { smaller, shape, groups, swept, doubled_rows: 0, final_rows: 0, next_row: 0, pool, random, cpu }
    }

    /// Writes the next row's east and south doors at an index, and up to a vector of anything after them.
    #[inline(always)]
    fn hand_on<V: Lanes>(&mut self, rows: [&mut Vec<u8>; 2], index: usize) {
        while self.next_row == self.final_rows {
            self.make_band();
        }
        let from = self.shape.offset(self.next_row / 2) - self.groups.start;
        let y = (self.next_row % 2 * 2) as isize;
        for (row, (x, y)) in rows.into_iter().zip([(1, y), (0, y + 1)]) {
            let (left, right) = (&self.groups.planes[plane(x, y)], &self.groups.planes[plane(x + 2, y)]);
            for half in 0..self.shape.pitch.div_ceil(BYTES / 2) {
                let byte = half * BYTES / 2;
                interleave(V::load(left, from + byte), V::load(right, from + byte))
                    .store(row, index + 2 * byte);
            }
        }
        self.next_row += 1;
    }

    #[inline(never)]
    fn make_band(&mut self) {
        vectorized!(self.cpu, V => {
            self.double_band::<V>();
            self.shuffle_band::<V>();
        });
    }

    #[inline(always)]
    fn double_band<V: Lanes>(&mut self) {
        let (shape, first) = (&self.shape, self.doubled_rows);
        self.doubled_rows = (first + (BAND_BYTES / shape.pitch).max(2)).min(shape.rooms.halved().height);
        let (start, end) = (shape.offset(first), shape.offset(self.doubled_rows));
        let oldest = if self.next_row == 0 { 0 } else { shape.offset(self.next_row / 2) };
        self.groups.slide(oldest, start, end + shape.pitch);
        if let Some(smaller) = &mut self.smaller {
            for row in first..self.doubled_rows {
                let index = shape.offset(row) - self.groups.start;
                let [east, south] = SMALLER_DOORS.map(|(x, y)| plane(x, y));
                let (before, after) = self.groups.planes.split_at_mut(south);
                smaller.hand_on::<V>([&mut before[east], &mut after[0]], index);
            }
        }
        let mut at = shape.cursor(start);
        // The extra vector covers what `hand_on` may have left past the last row.
        while at.offset < end + BYTES {
            double::<V>(&mut self.groups, shape, at, self.pool.draw(&mut self.random));
            at.advance();
        }
    }

    #[inline(always)]
    fn shuffle_band<V: Lanes>(&mut self) {
        let Shape { rooms, pitch, top, .. } = self.shape;
        let is_last = self.doubled_rows == rooms.halved().height;
        let mut ahead = self.shape.offset(self.doubled_rows);
        for swept in &mut self.swept {
            let stop = if is_last { ahead + BYTES - 1 } else { ahead - pitch };
            let start = *swept;
            *swept += stop.saturating_sub(start) / BYTES * BYTES;
            sweep::<V>(&mut self.groups, &self.shape, start..*swept, (&self.pool, &mut self.random));
            ahead = if is_last { ahead } else { *swept };
        }
        self.final_rows = if is_last { rooms.height } else { ahead.saturating_sub(top + pitch) / pitch * 2 };
    }
}

impl Carver for Level {
    fn next_row(&mut self, doors: &mut Doors) {
        vectorized!(self.cpu, V => self.hand_on::<V>([&mut doors.east, &mut doors.south], 0));
    }
}
