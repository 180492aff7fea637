//! The pipeline. Each stage doubles the maze of the stage before and shuffles it, a slab of rows at a time.
//!
//! A move looks one row up and down, so each sweep trails the one before by a row. A row that the last sweep
//! has left behind is final, and is forgotten once handed on. So memory follows the width alone.
//!
//! ```text
//!   handed on | final | sweep 6 | ... | sweep 2 | sweep 1 | doubled | not made yet
//! ```

use super::doors::{interleave, Carver, Doors, Rooms};
use super::double::{double, SMALLER_DOORS};
use super::groups::{Door, Groups};
use super::random::{Pool, Random};
use super::shape::Shape;
use super::shuffle::Sweep;
use crate::machine::lanes::{Lanes, BYTES};
use crate::machine::vectors::{vectorized, Vectors};

/// With six, the texture is that of a uniform spanning tree. With fewer, the lattice starts to show.
const SWEEPS: usize = 6;
/// The bytes of each layer in a slab. All eight then fit the nearest cache.
const SLAB_BYTES: usize = 2048;

/// The generator's own algorithm, "double and shuffle".
pub struct Pipeline(Stage);

impl Pipeline {
    /// The pipeline for a perfect maze of these rooms.
    pub fn new(rooms: Rooms, random: &mut Random) -> Self {
        Self::with_vectors(rooms, random, Vectors::best())
    }

    pub(super) fn with_vectors(rooms: Rooms, random: &mut Random, vectors: Vectors) -> Self {
        let pool = Pool::even(random);
        Self(Stage::new(rooms, pool, random, vectors))
    }
}

impl Carver for Pipeline {
    fn rooms(&self) -> Rooms {
        self.0.shape.rooms
    }

    fn next_row(&mut self, doors: &mut Doors) {
        vectorized!(self.0.vectors, V => self.0.hand_on::<V>([&mut doors.east, &mut doors.south]));
    }
}

struct Stage {
    /// The stage of half the size. A single room has none.
    smaller: Option<Box<Stage>>,
    shape: Shape,
    groups: Groups,
    /// The offset that each sweep has reached.
    swept: [usize; SWEEPS],
    /// In rows of groups.
    doubled_rows: usize,
    /// In rows of rooms.
    final_rows: usize,
    /// In rows of rooms.
    handed_on: usize,
    pool: Pool,
    random: Random,
    vectors: Vectors,
}

impl Stage {
    fn new(rooms: Rooms, pool: Pool, random: &mut Random, vectors: Vectors) -> Self {
        let is_single = rooms.width * rooms.height == 1;
        let smaller =
            (!is_single).then(|| Box::new(Self::new(rooms.halved(), pool.clone(), random, vectors)));
        let shape = Shape::new(rooms);
        Self {
            smaller,
            // Each sweep starts on another byte of a lane, so no group is at a lane's edge every time.
            swept: std::array::from_fn(|sweep| shape.top - sweep % 4),
            shape,
            groups: Groups::default(),
            doubled_rows: 0,
            final_rows: 0,
            handed_on: 0,
            pool,
            random: random.fork(),
            vectors,
        }
    }

    /// Writes the next row's east and south doors, and up to a vector of anything after them.
    #[inline(always)]
    fn hand_on<V: Lanes>(&mut self, [east, south]: [&mut [u8]; 2]) {
        while self.handed_on == self.final_rows {
            self.make_slab();
        }
        let offset = self.shape.offset(self.handed_on / 2);
        let y = 2 * (self.handed_on % 2) as isize;
        self.merge::<V>([Door::at(1, y), Door::at(3, y)], offset, east);
        self.merge::<V>([Door::at(0, y + 1), Door::at(2, y + 1)], offset, south);
        self.handed_on += 1;
    }

    /// Turns the doors of the left and the right rooms in a row of groups into one row.
    #[inline(always)]
    fn merge<V: Lanes>(&self, [left, right]: [Door; 2], offset: usize, row: &mut [u8]) {
        for half in 0..self.shape.pitch.div_ceil(BYTES / 2) {
            let offset = offset + half * BYTES / 2;
            let merged: V = interleave(self.groups.load(left, offset), self.groups.load(right, offset));
            merged.store(row, half * BYTES);
        }
    }

    #[inline(never)]
    fn make_slab(&mut self) {
        assert!(self.final_rows < self.shape.rooms.height, "every row has been handed on");
        vectorized!(self.vectors, V => {
            self.double_slab::<V>();
            self.shuffle_slab::<V>();
        });
    }

    #[inline(always)]
    fn double_slab<V: Lanes>(&mut self) {
        let shape = &self.shape;
        let first_row = self.doubled_rows;
        let slab_rows = (SLAB_BYTES / shape.pitch).max(2);
        self.doubled_rows = (first_row + slab_rows).min(shape.rooms.halved().height);
        let start = shape.offset(first_row);
        let end = shape.offset(self.doubled_rows);
        let oldest = if self.handed_on == 0 { 0 } else { shape.offset(self.handed_on / 2) };
        self.groups.slide(oldest..end + shape.pitch, start);
        if let Some(smaller) = &mut self.smaller {
            for row in first_row..self.doubled_rows {
                smaller.hand_on::<V>(self.groups.two_layers(SMALLER_DOORS, shape.offset(row)));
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
    fn shuffle_slab<V: Lanes>(&mut self) {
        let shape = &self.shape;
        let is_last = self.doubled_rows == shape.rooms.halved().height;
        let doubled = shape.offset(self.doubled_rows);
        let mut sweep = Sweep { groups: &mut self.groups, shape, pool: &self.pool, random: &mut self.random };
        let mut leader = doubled;
        for swept in &mut self.swept {
            let stop = if is_last { doubled + BYTES - 1 } else { leader - shape.pitch };
            let start = *swept;
            *swept += stop.saturating_sub(start) / BYTES * BYTES;
            sweep.run::<V>(start..*swept);
            leader = *swept;
        }
        let final_groups = leader.saturating_sub(shape.offset(1)) / shape.pitch;
        self.final_rows = if is_last { shape.rooms.height } else { 2 * final_groups };
    }
}
