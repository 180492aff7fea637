//! How every program starts and ends.

use std::ffi::{c_char, CStr, OsStr};
use std::io::{self, ErrorKind, Write};
use std::os::unix::ffi::OsStrExt;

use super::{os, printable, Error, Limit, Stream};

/// The exit code of every error.
pub const FAILURE: i32 = 84;

/// A program's work: from its arguments and standard output to its exit code.
pub type Run = fn(&[&OsStr], &mut Stream) -> Result<i32, Error>;

/// Defines the entry point and the allocator of a `#![no_main]` program, from its name and its [`Run`].
///
/// Rust's own entry point parses the process's memory map to guard the stack. On a small maze, that takes
/// longer than the maze does.
#[macro_export]
macro_rules! program {
    ($name:literal, $run:expr) => {
        #[global_allocator]
        static ALLOCATOR: $crate::maze::Allocator = $crate::maze::Allocator($name);

        #[no_mangle]
        extern "C" fn main(count: i32, arguments: *const *const std::ffi::c_char) -> i32 {
            // SAFETY: these are the arguments of C's `main`.
            unsafe { $crate::maze::program::start($name, $run, count, arguments) }
        }
    };
}

/// Runs a program, and turns its result into a message and an exit code.
///
/// # Safety
/// `arguments` must point to `count` C strings that outlive the call.
pub unsafe fn start(name: &str, run: Run, count: i32, arguments: *const *const c_char) -> i32 {
    os::ignore_write_signals();
    // SAFETY: the caller's promise.
    let argument = |index| OsStr::from_bytes(unsafe { CStr::from_ptr(*arguments.add(index)) }.to_bytes());
    let arguments: Vec<&OsStr> = (1..count as usize).map(argument).collect();
    match Stream::stdout().map_err(Error::Output).and_then(|mut out| run(&arguments, &mut out)) {
        Ok(code) => code,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            complain(&format!("{name}: {error}\n"));
            FAILURE
        }
    }
}

/// What to print instead of working, if the arguments ask for the help or the version.
pub fn information(name: &str, [usage, help]: [&str; 2], arguments: &[&OsStr]) -> Option<String> {
    arguments.iter().find_map(|argument| match argument.to_str()? {
        "-h" | "--help" => Some(format!("{usage}\n\n{help}")),
        "--version" => Some(version(name)),
        _ => None,
    })
}

/// What `--version` prints.
pub fn version(name: &str) -> String {
    format!("{name} {}\n", env!("CARGO_PKG_VERSION"))
}

/// An argument of decimal digits alone. `name` says what it is, for the message.
pub fn number(name: &str, argument: &OsStr) -> Result<u64, Error> {
    let number = digits(argument).and_then(|digits| digits.parse().ok());
    number.ok_or_else(|| not_a_number(name, &format!("from 0 to {}", u64::MAX), argument))
}

/// An argument that is a width or a height.
pub fn side(name: &str, argument: &OsStr) -> Result<usize, Error> {
    match digits(argument).map(str::parse) {
        None | Some(Ok(0)) => Err(not_a_number(name, "from 1 up", argument)),
        Some(parsed) => Ok(parsed.map_err(|_| Limit::Side)?),
    }
}

fn digits(argument: &OsStr) -> Option<&str> {
    argument.to_str().filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
}

fn not_a_number(name: &str, range: &str, argument: &OsStr) -> Error {
    Error::Refused(format!("{name} must be a whole number {range}, not '{}'", printable(argument)))
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn complain(message: &str) {
    let _ = io::stderr().write_all(message.as_bytes());
}

/// Fails with a message, from any thread and with no allocation.
pub(super) fn exit_at_once(message: &[&str]) -> ! {
    message.iter().copied().for_each(complain);
    os::exit(FAILURE)
}
