//! The machine, with nothing about mazes: vectors, the second thread, memory and system calls.

#[cfg(not(all(
    any(target_os = "linux", target_os = "macos"),
    any(target_arch = "x86_64", target_arch = "aarch64"),
    target_pointer_width = "64",
    target_endian = "little",
)))]
compile_error!("Dante supports Linux and macOS, on x86-64 and 64-bit little-endian Arm");

mod bytes;
mod cores;
mod cpu;
pub(crate) mod files;
mod helper;
pub(crate) mod lanes;
pub(crate) mod memory;
mod pages;
pub(crate) mod process;
pub(crate) mod vectors;

pub use bytes::{locate, spread};
pub use cpu::Cpu;
pub use vectors::with_vectors;
