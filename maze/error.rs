//! What can go wrong, in the words that users see.

use std::ffi::OsStr;
use std::{fmt, io};

/// A bound on the input. Each is inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The width, or the height.
    Side,
    /// The width times the height.
    Cells,
    /// Spaces, tabs and line ends in a row.
    Blank,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Side | Self::Blank => 10_000_000,
            Self::Cells => 10_000_000_000,
        }
    }

    /// Fails if `count` is past the limit.
    pub fn check(self, count: usize) -> Result<(), Self> {
        if count > self.most() {
            return Err(self);
        }
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Side => "over the limit of 10,000,000 cells a side",
            Self::Cells => "over the limit of 10,000,000,000 cells in all",
            Self::Blank => "over the limit of 10,000,000 bytes of blank space at a stretch",
        })
    }
}

/// Why some text is not a maze. Lines and columns count from 1.
#[derive(Debug)]
#[allow(missing_docs)] // The messages below say what each is.
pub enum Fault {
    Empty,
    Ragged { line: usize, cells: usize, expected: usize },
    Byte { line: usize, column: usize, byte: u8 },
    Limit { line: usize, limit: Limit },
    Unreadable(io::Error),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "the maze is empty"),
            Self::Ragged { line, cells, expected } => {
                let plural = if cells == 1 { "" } else { "s" };
                write!(f, "line {line}: row has {cells} cell{plural}, expected {expected}")
            }
            Self::Byte { line, column, byte } => {
                let shown = match byte {
                    b' '..=b'~' => format!("'{}'", char::from(byte)),
                    _ => format!("0x{byte:02X}"),
                };
                write!(f, "line {line}, column {column}: unexpected {shown}; a maze is ASCII text of X and *")
            }
            Self::Limit { line, limit } => write!(f, "line {line}: {limit}"),
            Self::Unreadable(ref error) => error.fmt(f),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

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

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::Refused(format!("the size is {limit}"))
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
