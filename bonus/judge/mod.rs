//! Judges mazes and solutions, for `check`, `grade` and `race`.

pub mod facts;
mod flaw;
mod kind;
mod outlines;
mod path;
mod queue;
pub mod real;
mod regions;
mod runs;
pub mod solution;
mod spelling;
mod squares;
pub mod steps;

pub use flaw::{Flaw, Kind};
pub use kind::{kind_flaws, size_flaw};
