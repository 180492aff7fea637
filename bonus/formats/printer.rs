//! Writes a maze in any format, a row at a time, so that memory follows the width.

use std::io::{self, Write};

use dante::maze::WALL;
use dante::program::Output;
use dante::{Cell, Size};

use crate::pieces::Padded;

/// How a format is written.
#[derive(Clone, Copy)]
pub(super) struct Writer {
    pub outer_wall: OuterWall,
    /// Whether its ends can only be the corners.
    pub ends_at_corners: bool,
    /// Says why it cannot hold these ends, if it has another reason.
    pub check: fn(&Ends) -> Result<(), &'static str>,
    pub header: fn(Size) -> String,
    /// Adds a row's text, without its line end.
    pub row: fn(&Row, &mut Vec<u8>),
    pub has_final_newline: bool,
}

impl Writer {
    /// What most formats do. Each has its own `row`.
    pub const fn of(row: fn(&Row, &mut Vec<u8>)) -> Self {
        Self {
            outer_wall: OuterWall::Kept,
            ends_at_corners: false,
            check: |_| Ok(()),
            header: |_| String::new(),
            row,
            has_final_newline: true,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OuterWall {
    Kept,
    /// Unless there is one.
    Added,
    /// If it has no gap, and no end is on it.
    Dropped,
}

/// The start and the goal, where they are known.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub cells: [Option<Cell>; 2],
    pub are_walls: [bool; 2],
}

impl Ends {
    /// The check of a format whose marks stand for free cells.
    pub fn check_free(&self) -> Result<(), &'static str> {
        if self.are_walls.contains(&true) {
            return Err("an end is a wall");
        }
        Ok(())
    }
}

/// A row to write, and its neighbours. They have a 1 for each free cell and a 0 for each wall.
pub(super) struct Row<'a> {
    pub north: &'a [u8],
    pub cells: &'a [u8],
    pub south: &'a [u8],
    /// The columns of the start and of the goal, if they are in this row.
    pub ends: [Option<usize>; 2],
}

impl Row<'_> {
    /// Adds a byte for each cell, and then the mark of each end that has one.
    pub fn spell(&self, [wall, free]: [u8; 2], marks: [Option<u8>; 2], text: &mut Vec<u8>) {
        let start = text.len();
        text.extend(self.cells.iter().map(|&cell| if cell == 0 { wall } else { free }));
        for (column, mark) in self.ends.into_iter().zip(marks) {
            if let (Some(column), Some(mark)) = (column, mark) {
                text[start + column] = mark;
            }
        }
    }
}

/// The UTF-8 of a symbol.
pub(super) fn spelling(symbol: char) -> Padded<4> {
    Padded::new(symbol.encode_utf8(&mut [0; 4]))
}

/// Adds the symbol of each code.
pub(super) fn spell_codes(codes: &[u8], spellings: &[Padded<4>], text: &mut Vec<u8>) {
    let start = text.len();
    text.resize(start + 4 * codes.len(), 0);
    let room = &mut text[..];
    let end = codes.iter().fold(start, |end, &code| spellings[usize::from(code)].put(room, end));
    text.truncate(end);
}

/// What becomes of a maze in one format.
#[derive(Clone, Copy)]
pub struct Plan {
    pub(super) writer: Writer,
    /// As it is written, with any wall that is added.
    pub(super) size: Size,
    pub(super) ends: [Option<Cell>; 2],
    /// The thickness of that wall: 0 or 1.
    pub(super) margin: usize,
}

/// Takes a maze's rows, from the top. As a [`Write`], it takes them as Dante text.
pub struct Printer<'a> {
    plan: Plan,
    /// The last three rows. The middle one is written once the one south of it is known.
    window: [Vec<u8>; 3],
    rows: usize,
    /// The cells of the row that is arriving as text.
    arriving: Vec<u8>,
    text: Vec<u8>,
    out: &'a mut Output,
}

impl Plan {
    pub fn printer(self, out: &mut Output) -> Printer<'_> {
        // No format takes less than a byte a cell.
        out.promise(self.size.text_bytes());
        let window = [(); 3].map(|()| vec![0; self.size.width()]);
        let text = (self.writer.header)(self.size).into_bytes();
        Printer { plan: self, window, rows: self.margin, arriving: Vec::new(), text, out }
    }
}

impl Printer<'_> {
    /// `cells` has a 1 for each free cell and a 0 for each wall. After the last row, all is written.
    pub(super) fn push_row(&mut self, cells: &[u8]) -> io::Result<()> {
        self.slide(cells)?;
        if self.rows + self.plan.margin == self.plan.size.height() {
            for _ in 0..=self.plan.margin {
                self.slide(&[])?;
            }
        }
        Ok(())
    }

    /// Takes a row, or walls if it is empty, and writes the one before it.
    fn slide(&mut self, cells: &[u8]) -> io::Result<()> {
        self.window.rotate_left(1);
        match cells {
            [] => self.window[2].fill(0),
            _ => self.window[2][self.plan.margin..][..cells.len()].copy_from_slice(cells),
        }
        self.rows += 1;
        let Some(row) = self.rows.checked_sub(2) else { return Ok(()) };
        let [north, cells, south] = &self.window;
        let ends = self.plan.ends.map(|end| end.filter(|end| end.row == row).map(|end| end.column));
        (self.plan.writer.row)(&Row { north, cells, south, ends }, &mut self.text);
        if self.plan.writer.has_final_newline || row + 1 < self.plan.size.height() {
            self.text.push(b'\n');
        }
        self.out.write_all(&self.text)?;
        self.text.clear();
        Ok(())
    }
}

impl Write for Printer<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if text.first() == Some(&b'\n') {
            return Ok(1);
        }
        let width = self.plan.size.width() - 2 * self.plan.margin;
        let taken = text.len().min(width - self.arriving.len());
        self.arriving.extend(text[..taken].iter().map(|&byte| u8::from(byte != WALL)));
        if self.arriving.len() == width {
            let mut cells = std::mem::take(&mut self.arriving);
            self.push_row(&cells)?;
            cells.clear();
            self.arriving = cells;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
