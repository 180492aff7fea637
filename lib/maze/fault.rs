//! Why some text is not a maze, in the words that users see.

use std::{error, fmt, io};

use super::limit::Limit;

/// The first thing that is wrong with a maze's text. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)] // The fields are as they are named.
pub enum Fault {
    /// There are no rows.
    Empty,
    /// A row is not as long as the first.
    Ragged { line: usize, cells: usize, expected: usize },
    /// A byte is neither a cell nor part of a line's end.
    Byte { line: usize, column: usize, byte: u8 },
    /// The text has two bytes for each character.
    Utf16,
    /// There is too much text.
    Limit { line: usize, limit: Limit },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ADVICE: &str = "a maze is ASCII text of X and *";
        match *self {
            Self::Empty => write!(f, "the maze is empty"),
            Self::Ragged { line, cells, expected } => {
                let plural = if cells == 1 { "" } else { "s" };
                write!(f, "line {line}: row has {cells} cell{plural}, expected {expected}")
            }
            Self::Byte { line, column, byte } => {
                write!(f, "line {line}, column {column}: unexpected ")?;
                match byte {
                    b'\r' => write!(f, "carriage return; lines end in LF or CRLF"),
                    b' '..=b'~' => write!(f, "'{}'; {ADVICE}", char::from(byte)),
                    _ => write!(f, "0x{byte:02X}; {ADVICE}"),
                }
            }
            Self::Utf16 => write!(f, "line 1, column 1: the text is UTF-16; {ADVICE}"),
            Self::Limit { line, limit } => write!(f, "line {line}: {limit}"),
        }
    }
}

impl error::Error for Fault {}

/// Why a maze could not be read.
#[derive(Debug)]
pub enum ReadError {
    /// The text is not a maze.
    Fault(Fault),
    /// The source failed.
    Io(io::Error),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(fault) => fault.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl error::Error for ReadError {}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
