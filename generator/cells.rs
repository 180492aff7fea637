//! Turns rows of doors into rows of cells: finishes even sizes, and adds an imperfect maze's loops.

use super::doors::{interleave, Carver, Doors, Rooms};
use super::random::{Pool, Random};
use crate::machine::lanes::{Lanes, BYTES};
use crate::maze::print::Rows;
use crate::maze::Size;

/// An imperfect maze has one wall in this many opened.
const RARITY: usize = 100;

/// The kind of maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// No loops.
    Perfect,
    /// Loops, open blocks and islands, as far as the size has room for them.
    Imperfect,
}

/// The walls that an imperfect maze opens. Chance would fail a small maze, so two openings are certain.
struct Loops {
    chance: Pool,
    /// The column of a post in the first row that becomes a corner of an open block.
    block: Option<usize>,
    /// The column of a post in the second row that becomes an island.
    island: Option<usize>,
}

impl Loops {
    fn new(size: Size, random: &mut Random) -> Self {
        let side = size.width().min(size.height());
        Self {
            chance: Pool::sparse(random, RARITY),
            block: (side >= 2).then(|| random.below(size.width() / 2)),
            island: (side >= 5).then(|| random.below((size.width() - 1) / 2)),
        }
    }

    /// Makes the certain openings in a row of cells.
    #[inline(always)]
    fn force(&self, row: usize, cells: &mut [u8]) {
        let (post, pattern) = match row {
            0 | 1 => (self.block, [true, true].as_slice()),
            2 | 4 => (self.island, [true, true].as_slice()),
            3 => (self.island, [true, false, true].as_slice()),
            _ => return,
        };
        let Some(post) = post else { return };
        for (offset, &free) in pattern.iter().enumerate() {
            set(cells, 2 * post + offset, free);
        }
    }
}

/// A carver's maze, a row of cells at a time.
pub(super) struct CellRows<C> {
    size: Size,
    carver: C,
    /// Those of the last row of rooms.
    doors: Doors,
    loops: Option<Loops>,
    random: Random,
}

impl<C: Carver> CellRows<C> {
    pub(super) fn new(size: Size, carver: C, mode: Mode, mut random: Random) -> Self {
        let loops = (mode == Mode::Imperfect).then(|| Loops::new(size, &mut random));
        Self { size, carver, doors: Doors::new(Rooms::of(size)), loops, random }
    }

    /// Fills the spare column and row of an even size with random stubs: doors that lead off the grid.
    /// A stub touches only its room, so it makes no loop. The finish gets exactly one.
    #[inline(always)]
    fn add_stubs(&mut self, is_last_row: bool) {
        let has_spare_column = self.size.width() % 2 == 0;
        let has_spare_row = self.size.height() % 2 == 0;
        let last = Rooms::of(self.size).width - 1;
        let mut east = self.random.bits() & 1 == 1;
        if is_last_row {
            self.doors.south.fill_with(|| self.random.bits() as u8);
            east = has_spare_column && (east || !has_spare_row);
            set(&mut self.doors.south, last, !east);
        }
        set(&mut self.doors.east, last, east);
    }
}

impl<C: Carver> Rows for CellRows<C> {
    #[inline(always)]
    fn next_row<V: Lanes>(&mut self, row: usize, bits: &mut [u8]) {
        let has_rooms = row % 2 == 0;
        if has_rooms {
            self.carver.next_row(&mut self.doors);
            self.add_stubs(row + 2 >= self.size.height());
        }
        let bits = &mut bits[..self.size.width().div_ceil(8) + BYTES];
        for (index, cells) in bits.chunks_exact_mut(BYTES).enumerate() {
            let [extra_doors, extra_posts] = match &self.loops {
                Some(loops) => loops.chance.draw(&mut self.random),
                None => [V::splat(0); 2],
            };
            let first_door = index * BYTES / 2;
            if has_rooms {
                let east = V::load(&self.doors.east, first_door) | extra_doors;
                interleave(V::splat(!0), east).store(cells, 0);
            } else {
                // A post opens only beside an open door, or it could be a region of its own.
                let south = V::load(&self.doors.south, first_door) | extra_doors;
                interleave(south, south & extra_posts).store(cells, 0);
            }
        }
        if let Some(loops) = &self.loops {
            loops.force(row, bits);
        }
        if row + 1 == self.size.height() {
            set(bits, self.size.width() - 1, true);
        }
    }
}

#[inline(always)]
fn set(bits: &mut [u8], index: usize, value: bool) {
    let byte = &mut bits[index / 8];
    *byte &= !(1 << (index % 8));
    *byte |= u8::from(value) << (index % 8);
}
