//! The library behind `generator`, `solver` and `dante`.

pub mod generator;
pub mod maze;
pub mod solver;
