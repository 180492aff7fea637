//! The one test binary: the programs as users run them, and the fast code against a plain reference.

mod generator;
mod library;
mod manual;
#[cfg(target_os = "linux")]
mod output;
mod parser;
mod programs;
mod reference;
mod solver;
mod support;
mod toolbox;
