//! Judges mazes and solutions, for `check`, `grade` and `race`.

pub mod facts;
mod flaw;
mod kind;
mod loops;
mod path;
pub mod real;
mod runs;
pub mod solution;
mod spelling;

pub use flaw::{Flaw, Kind};
pub use kind::{kind_flaws, size_flaw};
