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
mod level;
mod random;
mod shuffle;

use std::io::{self, Write};

pub use cells::{print_doors, Mode};
pub use doors::{Carver, Doors, Rooms};
pub use level::Level;
pub use random::Random;

use crate::maze::{Cpu, Size};

/// Prints a maze, with no final newline. The same size, mode and seed give the same bytes.
pub fn generate(size: Size, mode: Mode, seed: u64, cpu: Cpu, out: &mut (dyn Write + Send)) -> io::Result<()> {
    let mut random = Random::new(seed);
    let carver = Level::new(Rooms::of(size), &mut random, cpu);
    print_doors(size, carver, mode, random, cpu, out)
}
