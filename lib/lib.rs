#![doc = include_str!("../docs/library.md")]

#[doc(hidden)]
#[path = "../generator/mod.rs"]
pub mod generator;
#[doc(hidden)]
pub mod machine;
#[doc(hidden)]
pub mod maze;
#[doc(hidden)]
pub mod program;
#[path = "../solver/mod.rs"]
mod solver;

#[doc(inline)]
pub use generator::{fresh_seed, generate_to, Mode};
#[doc(inline)]
pub use maze::{Cell, Direction, Fault, Grid, Limit, Outside, ReadError, Size, SizeError};
pub use solver::Path;
