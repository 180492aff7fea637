//! Judges mazes and solutions, for `check` and `grade`.

pub mod facts;
mod kind;
mod runs;
pub mod solution;

pub use kind::kind_faults;
