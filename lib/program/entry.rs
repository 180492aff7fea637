//! How every program starts and ends.

use std::ffi::{c_char, CStr, OsStr};
use std::io::{ErrorKind, Write};
use std::os::unix::ffi::OsStrExt;

use super::error::{complain, Error, FAILURE};
use super::output::Output;
use crate::machine::process::ignore_write_signals;

/// A program's work: from its arguments and standard output to its exit code.
pub type Main = fn(&[&OsStr], &mut Output) -> Result<i32, Error>;

/// Defines the entry point and the allocator of a `#![no_main]` program, from its name and its [`Main`].
///
/// Rust's own entry point parses the process's memory map to guard the stack. On a small maze, that takes
/// longer than the maze does.
#[doc(hidden)]
#[macro_export]
macro_rules! program {
    ($name:literal, $main:expr) => {
        // Loading the shared unwinder takes a tenth of the time of a small maze.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        #[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
        extern "C" {}

        #[global_allocator]
        static ALLOCATOR: $crate::program::Allocator = $crate::program::Allocator {
            last_words: concat!($name, ": out of memory\n"),
            exit_code: $crate::program::FAILURE,
        };

        /// # Safety
        /// Only the C library may call it.
        #[no_mangle]
        unsafe extern "C" fn main(count: i32, arguments: *const *const std::ffi::c_char) -> i32 {
            // A constant is evaluated apart from this function, and so gets none of its licence.
            const MAIN: $crate::program::Main = $main;
            // SAFETY: these are the arguments of C's `main`.
            unsafe { $crate::program::start($name, MAIN, count, arguments) }
        }
    };
}

/// Runs a program, and turns its result into a message and an exit code.
///
/// # Safety
/// `arguments` must point to `count` C strings that outlive the call.
pub unsafe fn start(name: &str, main: Main, count: i32, arguments: *const *const c_char) -> i32 {
    ignore_write_signals();
    // SAFETY: the caller's promise.
    let argument = |index| OsStr::from_bytes(unsafe { CStr::from_ptr(*arguments.add(index)) }.to_bytes());
    let arguments: Vec<&OsStr> = (1..count as usize).map(argument).collect();
    let mut out = Output::standard();
    let result = main(&arguments, &mut out);
    let flushed = out.flush();
    match (result, flushed) {
        (Ok(code), Ok(())) => code,
        (Ok(code), Err(error)) if error.kind() == ErrorKind::BrokenPipe => code,
        (Err(Error::Output(error)), _) if error.kind() == ErrorKind::BrokenPipe => 0,
        (Ok(_), Err(error)) => fail(name, &Error::Output(error)),
        (Err(error), _) => fail(name, &error),
    }
}

fn fail(name: &str, error: &Error) -> i32 {
    complain(&format!("{name}: {error}\n"));
    FAILURE
}
