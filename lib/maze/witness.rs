//! What the parser sees in a text and a grid does not keep: the `o` marks, and the forms that it forgives.

use std::fmt;

use super::geometry::Cell;

/// A way in which a text differs from the exact bytes of an unsolved maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Before the first line.
    ByteOrderMark,
    /// A line ends in CRLF.
    Crlf,
    /// Before the first row, or after the last.
    BlankLine,
    /// A line ends in spaces or tabs.
    TrailingSpace,
    /// An `x` for a wall.
    LowerCase,
    /// An `o` for a free cell.
    Mark,
    /// The last byte is a newline.
    FinalNewline,
}

impl Form {
    /// The message for this form at a place.
    pub fn at(self, place: Place) -> String {
        let name = match self {
            Self::ByteOrderMark => "a byte order mark",
            Self::Crlf => "a CRLF line end",
            Self::BlankLine => "a blank line",
            Self::TrailingSpace => "a trailing space or tab",
            Self::LowerCase => "a lower-case x",
            Self::Mark => "an o mark",
            Self::FinalNewline => "a final newline",
        };
        format!("{place}: {name}")
    }
}

/// Where a byte is in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// From 1.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Is told what the parser sees. `()` ignores it all, and then the compiler drops the work of looking.
pub trait Witness: Clone + Default + Send {
    /// If not, the parser keeps nothing for its sake.
    const IS_WATCHING: bool = true;

    /// The first row has ended, on this line.
    fn first_row(&mut self, _line: usize, _width: usize) {}

    /// The first of each form is always told, and later ones may be.
    fn form(&mut self, _form: Form, _place: Place) {}

    /// Some of the 64 cells from `first` on are marks: a bit for each.
    fn marks(&mut self, _first: Cell, _bits: u64) {}

    /// Takes in a clone, made after the first row, that has seen the rest of the text on another thread.
    fn absorb(&mut self, _later: Self) {}
}

impl Witness for () {
    const IS_WATCHING: bool = false;
}
