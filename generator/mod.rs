//! The streaming maze generator.
//!
//! Rooms sit at even rows and columns, with doors between them and posts at the corners:
//!
//! ```text
//!   room door room
//!   door post door
//!   room door room
//! ```
//!
//! A perfect maze is a spanning tree of the rooms. A [`Carver`] makes one a row at a time, and [`print_doors`]
//! turns any carver's rows into text.

mod cells;
mod doors;
mod double;
mod groups;
mod random;
mod shape;
mod shuffle;
mod stage;

use std::io::{self, ErrorKind, Write};

pub use cells::Mode;
pub use doors::{Carver, Doors, Rooms};
pub use random::{fresh_seed, Random};
pub use stage::Pipeline;

use crate::machine::vectors::Vectors;
use crate::machine::Cpu;
use crate::maze::print::print;
use crate::maze::{Grid, Size};
use cells::CellRows;

impl Grid {
    /// Makes a maze. The same size, mode and seed give the maze that `generator` prints.
    pub fn generate(size: Size, mode: Mode, seed: u64) -> Self {
        let vectors = Vectors::best();
        Self::from_rows(size, own_rows(size, mode, seed, vectors), vectors)
    }
}

/// Prints the maze that [`Grid::generate`] would make, in memory that does not grow with the height.
pub fn generate_to(size: Size, mode: Mode, seed: u64, mut out: impl Write) -> io::Result<()> {
    generate_on(size, mode, seed, &mut Cpu::best(), &mut out)
}

/// [`generate_to`], on a chosen CPU.
pub fn generate_on(size: Size, mode: Mode, seed: u64, cpu: &mut Cpu, out: &mut dyn Write) -> io::Result<()> {
    print(size, own_rows(size, mode, seed, cpu.vectors), &[], cpu, out)
}

/// Prints the maze whose doors `carver` yields, with no final newline.
pub fn print_doors(
    size: Size,
    carver: impl Carver,
    mode: Mode,
    random: Random,
    out: &mut dyn Write,
) -> io::Result<()> {
    if carver.rooms() != Rooms::of(size) {
        return Err(io::Error::new(ErrorKind::InvalidInput, "the carver is for another size"));
    }
    print(size, CellRows::new(size, carver, mode, random), &[], &mut Cpu::best(), out)
}

fn own_rows(size: Size, mode: Mode, seed: u64, vectors: Vectors) -> CellRows<Pipeline> {
    let mut random = Random::new(seed);
    let carver = Pipeline::with_vectors(Rooms::of(size), &mut random, vectors);
    CellRows::new(size, carver, mode, random)
}
