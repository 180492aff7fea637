//! Why a program stops, in the words that users see.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, Write};

use crate::maze::{Outside, SizeError};

/// The exit code of every error.
pub const FAILURE: i32 = 84;

/// Why a program stops.
#[derive(Debug)]
pub enum Error {
    /// The arguments or the input are wrong, as the message says.
    Refused(String),
    /// Standard output cannot be written.
    Output(io::Error),
}

impl Error {
    /// A refusal that starts with the name of the file at fault.
    pub fn in_file(name: &OsStr, cause: impl fmt::Display) -> Self {
        Self::Refused(format!("{}: {cause}", printable(name)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(message) => f.write_str(message),
            Self::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<SizeError> for Error {
    fn from(error: SizeError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<Outside> for Error {
    fn from(error: Outside) -> Self {
        Self::Refused(error.to_string())
    }
}

/// A user's text, with the characters that a terminal would obey spelled out.
pub fn printable(text: &OsStr) -> String {
    let mut shown = String::new();
    for character in text.to_string_lossy().chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn complain(message: &str) {
    let _ = io::stderr().write_all(message.as_bytes());
}
