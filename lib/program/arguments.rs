//! The arguments that all the programs read alike.

use std::ffi::OsStr;

use super::error::{printable, Error};
use crate::maze::{Limit, SizeError};

/// What to print instead of working, if the arguments ask for the help or the version.
pub fn information(name: &str, usage: &str, help: &str, arguments: &[&OsStr]) -> Option<String> {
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
        Some(parsed) => Ok(parsed.map_err(|_| SizeError::Limit(Limit::Side))?),
    }
}

fn digits(argument: &OsStr) -> Option<&str> {
    argument.to_str().filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
}

fn not_a_number(name: &str, range: &str, argument: &OsStr) -> Error {
    Error::Refused(format!("{name} must be a whole number {range}, not '{}'", printable(argument)))
}
