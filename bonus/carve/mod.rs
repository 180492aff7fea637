//! The classic maze algorithms, one a file. Each yields rows of doors to the generator's own printer.

mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod field;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

use dante::generator::{Carver, Level, Random, Rooms};
use dante::maze::{Cpu, Error};

use crate::os::available_memory;
use crate::progress::Progress;
use field::Field;

#[derive(Clone, Copy)]
pub enum Algorithm {
    /// Works a row at a time, in memory that follows the width.
    Streaming(fn(Rooms, &mut Random) -> Box<dyn Carver>),
    /// Carves the whole maze first, with up to that many bytes for each room.
    Whole(fn(&mut Field, &mut Random, &mut Progress), usize),
}

pub const DEFAULT: Algorithm =
    Algorithm::Streaming(|rooms, random| Box::new(Level::new(rooms, random, Cpu::best())));

pub const ALGORITHMS: [(&str, Algorithm); 10] = [
    ("shuffle", DEFAULT),
    ("backtracker", Algorithm::Whole(backtracker::carve, 1)),
    ("hunt-and-kill", Algorithm::Whole(hunt_and_kill::carve, 1)),
    ("binary-tree", Algorithm::Streaming(binary_tree::start)),
    ("sidewinder", Algorithm::Streaming(sidewinder::start)),
    ("eller", Algorithm::Streaming(eller::start)),
    ("wilson", Algorithm::Whole(wilson::carve, 1)),
    ("kruskal", Algorithm::Whole(kruskal::carve, 13)),
    ("prim", Algorithm::Whole(prim::carve, 1)),
    ("division", Algorithm::Whole(division::carve, 1)),
];

impl Algorithm {
    pub fn start(
        self,
        rooms: Rooms,
        random: &mut Random,
        progress: &mut Progress,
    ) -> Result<Box<dyn Carver>, Error> {
        let (carve, bytes_per_room) = match self {
            Self::Streaming(start) => return Ok(start(rooms, random)),
            Self::Whole(carve, bytes_per_room) => (carve, bytes_per_room),
        };
        // The system would promise more than it has, and kill us when we came to use it.
        let needed = bytes_per_room * Field::length(rooms);
        if let Some(available) = available_memory().filter(|&available| available < needed) {
            let (needed, available) = (needed >> 20, available >> 20);
            return Err(Error::Refused(format!(
                "this size needs {needed} MB of memory and {available} MB is free; shuffle needs almost none"
            )));
        }
        let mut field = Field::new(rooms);
        carve(&mut field, random, progress);
        Ok(Box::new(field))
    }
}

/// An even chance.
#[inline]
fn coin(random: &mut Random) -> bool {
    random.bits() & 1 == 1
}
