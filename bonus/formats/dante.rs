//! What the solver's reader throws away: a Dante file's `o` marks, and the forms that it forgives.
//!
//! The bytes are only watched on their way to that reader, which stays the one judge of what a maze is.

use std::io::{self, Read};

use dante::maze::{BYTE_ORDER_MARK, FREE, PATH, WALL};
use dante::{Cell, Grid, ReadError, Size};

use crate::bitmap::Bitmap;

/// A way in which a file differs from the exact bytes of an unsolved maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    ByteOrderMark,
    Crlf,
    BlankLine,
    TrailingSpace,
    LowerCase,
    Mark,
    FinalNewline,
}

impl Form {
    /// The message for this form at a place.
    pub fn at(self, place: Place) -> String {
        format!("{place}: {}", self.name())
    }

    fn name(self) -> &'static str {
        match self {
            Self::ByteOrderMark => "a byte order mark",
            Self::Crlf => "a CRLF line end",
            Self::BlankLine => "a blank line",
            Self::TrailingSpace => "a trailing space or tab",
            Self::LowerCase => "a lower-case x",
            Self::Mark => "an o mark",
            Self::FinalNewline => "a final newline",
        }
    }
}

/// A line and a column of the file, from 1.
#[derive(Clone, Copy)]
pub struct Place(pub usize, pub usize);

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {}, column {}", self.0, self.1)
    }
}

/// A Dante file, as it was written.
pub struct Text {
    pub grid: Grid,
    pub marks: Option<Bitmap>,
    /// The first of each.
    pub forms: Vec<(Form, Place)>,
    /// The blank lines before the first row.
    leading_lines: usize,
}

impl Text {
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        let mut watcher = Watcher { source, seen: Seen::default() };
        let grid = Grid::read(&mut watcher)?;
        let Seen { mut forms, marks, leading_lines, last_line_end, column, .. } = watcher.seen;
        forms.extend(last_line_end.filter(|_| column == 0).map(|place| (Form::FinalNewline, place)));
        let marks = (!marks.is_empty()).then(|| in_rows(&marks, grid.size()));
        Ok(Self { grid, marks, forms, leading_lines })
    }

    pub fn place(&self, cell: Cell) -> Place {
        Place(self.leading_lines + cell.row + 1, cell.column + 1)
    }
}

/// Cuts bits that are numbered in reading order into rows.
fn in_rows(bits: &[u64], size: Size) -> Bitmap {
    let mut bitmap = Bitmap::empty(size.width(), size.height());
    let word = |index: usize| u128::from(bits.get(index).copied().unwrap_or(0));
    for (row, words) in bitmap.rows_mut().enumerate() {
        for (cells, first) in words.iter_mut().zip((row * size.width()..).step_by(64)) {
            *cells = ((word(first / 64 + 1) << 64 | word(first / 64)) >> (first % 64)) as u64;
        }
    }
    bitmap.clear_padding();
    bitmap
}

#[derive(Default)]
struct Seen {
    /// The lines, the bytes of this line and the cells so far.
    line: usize,
    column: usize,
    cells: usize,
    cells_before_line: usize,
    leading_lines: usize,
    last_line_end: Option<Place>,
    /// A bit for each cell, in reading order, as far as the last mark.
    marks: Vec<u64>,
    forms: Vec<(Form, Place)>,
}

impl Seen {
    fn note(&mut self, form: Form) {
        if !self.forms.iter().any(|&(known, _)| known == form) {
            self.forms.push((form, Place(self.line + 1, self.column + 1)));
        }
    }

    fn watch(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(32) {
            // With no early exit, this is a few vector instructions.
            if chunk.iter().fold(true, |plain, &byte| plain & ((byte == WALL) | (byte == FREE))) {
                self.column += chunk.len();
                self.cells += chunk.len();
            } else {
                for &byte in chunk {
                    self.watch_one(byte);
                }
            }
        }
    }

    #[inline]
    fn watch_one(&mut self, byte: u8) {
        match byte {
            WALL | FREE => self.cells += 1,
            PATH => {
                self.note(Form::Mark);
                self.marks.resize(self.cells / 64 + 1, 0);
                self.marks[self.cells / 64] |= 1 << (self.cells % 64);
                self.cells += 1;
            }
            b'x' => {
                self.note(Form::LowerCase);
                self.cells += 1;
            }
            b'\r' => self.note(Form::Crlf),
            b'\n' => return self.end_line(),
            _ if BYTE_ORDER_MARK.contains(&byte) => return self.note(Form::ByteOrderMark),
            _ => self.note(Form::TrailingSpace),
        }
        self.column += 1;
    }

    fn end_line(&mut self) {
        self.last_line_end = Some(Place(self.line + 1, self.column + 1));
        self.column = 0;
        if self.cells == self.cells_before_line {
            self.note(Form::BlankLine);
        }
        self.leading_lines += usize::from(self.cells == 0);
        (self.line, self.cells_before_line) = (self.line + 1, self.cells);
    }
}

struct Watcher<R> {
    source: R,
    seen: Seen,
}

impl<R: Read> Read for Watcher<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.seen.watch(&buffer[..count]);
        Ok(count)
    }
}
