//! What the programs share: the grid and its text form, vectors, threads, errors and exit codes.

pub(crate) mod cpu;
mod error;
mod geometry;
mod grid;
pub(crate) mod lanes;
mod memory;
mod os;
mod parse;
pub(crate) mod plane;
pub(crate) mod print;
pub mod program;
mod read;
mod stream;
pub(crate) mod threads;

pub use cpu::Cpu;
pub use error::{printable, Error, Fault, Limit};
pub use geometry::{Cell, Direction, Size};
pub use grid::Grid;
pub use memory::Allocator;
pub use read::BYTE_ORDER_MARK;
pub use stream::Stream;

/// A wall, in a maze's text.
pub const WALL: u8 = b'X';
/// A free cell.
pub const FREE: u8 = b'*';
/// A free cell on the path.
pub const PATH: u8 = b'o';
