//! Mazes, with nothing about processes: sizes and cells, the grid and its plane, parsing and printing.

mod fault;
mod geometry;
mod grid;
mod limit;
pub(crate) mod marks;
mod parse;
pub(crate) mod plane;
pub(crate) mod print;
mod read;
mod reader;
mod symbols;
mod witness;

pub use fault::{Fault, ReadError};
pub use geometry::{Cell, Direction, Outside, Size, SizeError};
pub use grid::Grid;
pub use limit::Limit;
pub use symbols::{BYTE_ORDER_MARK, FREE, NO_SOLUTION, PATH, WALL};
pub use witness::{Form, Place, Witness};
