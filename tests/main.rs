//! The one test binary: the programs as users run them, and the fast code against a plain reference.

mod generator;
mod manual;
mod parser;
mod programs;
mod reference;
mod solver;
mod support;
mod toolbox;
