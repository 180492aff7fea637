//! Turns rows of doors into rows of cells: finishes even sizes, and adds an imperfect maze's loops.

use std::io::{self, Write};

use super::doors::interleave;
use super::random::Pool;
use super::{Carver, Doors, Random, Rooms};
use crate::maze::lanes::{Lanes, BYTES};
use crate::maze::print::{print, Rows};
use crate::maze::{Cpu, Size};

/// An imperfect maze has one wall in this many opened.
const RARITY: usize = 100;

/// The kind of maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// No loops.
    Perfect,
    /// Loops, open blocks and islands, as far as the size has room for them.
    Imperfect,
}

/// Prints the maze whose doors `carver` yields, with no final newline.
pub fn print_doors(
    size: Size,
    carver: impl Carver,
    mode: Mode,
    mut random: Random,
    cpu: Cpu,
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    let rooms = Rooms::of(size);
    let loops = (mode == Mode::Imperfect).then(|| Loops::new(size, &mut random));
    let cells = vec![0; size.width().div_ceil(8) + BYTES];
    let doors = Doors::new(rooms);
    print(size, cpu, CellRows { size, rooms, carver, doors, loops, random, cells }, out)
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

struct CellRows<C> {
    size: Size,
    rooms: Rooms,
    carver: C,
    doors: Doors,
    loops: Option<Loops>,
    random: Random,
    /// The current row, with a bit set for each free cell.
    cells: Vec<u8>,
}

impl<C: Carver> CellRows<C> {
    /// Fills the spare column and row of an even size with random stubs: doors that lead off the grid.
    /// A stub touches only its room, so it makes no loop. The finish gets exactly one.
    #[inline(always)]
    fn add_stubs(&mut self, is_last_row: bool) {
        let (spare_column, spare_row) = (self.size.width() % 2 == 0, self.size.height() % 2 == 0);
        let last = self.rooms.width - 1;
        let mut east = self.random.bits() & 1 == 1;
        if is_last_row {
            self.doors.south.fill_with(|| self.random.bits() as u8);
            east = (east || !spare_row) && spare_column;
            set(&mut self.doors.south, last, !east);
        }
        set(&mut self.doors.east, last, east);
    }
}

impl<C: Carver> Rows for CellRows<C> {
    #[inline(always)]
    fn start<V: Lanes>(&mut self, row: usize) {
        let has_rooms = row % 2 == 0;
        if has_rooms {
            self.carver.next_row(&mut self.doors);
            self.add_stubs(row / 2 + 1 == self.rooms.height);
        }
        for (index, cells) in self.cells.chunks_exact_mut(BYTES).enumerate() {
            let [door, post] = match &self.loops {
                Some(loops) => loops.chance.draw(&mut self.random),
                None => [V::splat(0); 2],
            };
            if has_rooms {
                interleave(V::splat(!0), V::load(&self.doors.east, index * BYTES / 2) | door).store(cells, 0);
            } else {
                // A post opens only beside an open door, or it could be a region of its own.
                let south = V::load(&self.doors.south, index * BYTES / 2) | door;
                interleave(south, south & post).store(cells, 0);
            }
        }
        if let Some(loops) = &self.loops {
            loops.force(row, &mut self.cells);
        }
        if row + 1 == self.size.height() {
            set(&mut self.cells, self.size.width() - 1, true);
        }
    }

    #[inline(always)]
    fn chunk<V: Lanes>(&self, column: usize) -> (V, V) {
        let mut free = [0; 8];
        free.copy_from_slice(&self.cells[column / 8..column / 8 + 8]);
        (V::flags_of_bits(u64::from_le_bytes(free)), V::splat(0))
    }
}

#[inline(always)]
fn set(bits: &mut [u8], index: usize, value: bool) {
    bits[index / 8] = bits[index / 8] & !(1 << (index % 8)) | u8::from(value) << (index % 8);
}
