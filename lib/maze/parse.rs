//! The one parser of a maze's text. It takes blocks that may end anywhere.
//!
//! Runs of cells are checked and packed 64 at a time. Each byte between them goes through a small state
//! machine, which a clean file enters once a row. What a grid does not keep goes to a [`Witness`].

use std::ops::Range;

use super::fault::Fault;
use super::geometry::{Cell, Size};
use super::limit::Limit;
use super::plane::{insert_chunk, Layout, CHUNK};
use super::symbols::{FREE, PATH, WALL};
use super::witness::{Form, Place, Witness};
use crate::machine::lanes::Lanes;

/// The bit in which a letter's two cases differ.
const LOWER_CASE: u8 = 0x20;

/// The spaces and tabs after a line's cells.
#[derive(Clone, Copy)]
struct Spaces {
    first: u8,
    count: usize,
}

/// What the current line has held so far.
#[derive(Clone, Copy, Default)]
struct Line {
    cells: usize,
    spaces: Option<Spaces>,
    /// The last byte was a CR.
    after_return: bool,
}

impl Line {
    fn bytes(self) -> usize {
        self.cells + self.spaces.map_or(0, |spaces| spaces.count) + usize::from(self.after_return)
    }
}

/// How far the text has been read.
#[derive(Default)]
pub(super) struct Parser<W> {
    /// That of the first row, or 0 until it ends.
    pub(super) width: usize,
    /// The finished rows.
    pub(super) rows: usize,
    /// The finished lines, blank ones included.
    lines: usize,
    line: Line,
    last_newline: Option<Place>,
    /// The bytes of blank space since the last cell.
    blank: usize,
    /// The first blank line after a row. It is a fault if more follows.
    gap: Option<usize>,
    /// The words of the plane that come before the slice that this parser fills.
    skipped_words: usize,
    pub(super) witness: W,
}

impl<W: Witness> Parser<W> {
    /// A parser for the rest of the text, from the start of `row`, that fills the plane from that row's band.
    pub(super) fn at_row(&self, row: usize) -> Self {
        Self {
            width: self.width,
            rows: row,
            lines: self.lines + row - self.rows,
            skipped_words: Layout::new(self.width).band_start(row),
            witness: self.witness.clone(),
            ..Self::default()
        }
    }

    /// The bytes in the line that has just ended, if it held a row.
    pub(super) fn line_length(&self) -> usize {
        self.width + self.blank
    }

    /// The height, if `bytes` more of text were all lines like the one that has just ended.
    pub(super) fn likely_height(&self, bytes: usize) -> usize {
        (self.rows + bytes / self.line_length()).min(most_rows(self.width))
    }

    /// The words that the plane needs for `bytes` more of text. Until the width is known, that is for one row.
    pub(super) fn words_for(&self, bytes: usize) -> usize {
        if self.width == 0 {
            return Layout::new(0).place(Cell { row: 0, column: self.line.cells + bytes }).word + CHUNK;
        }
        // The text may start in one row and end in another, and the row past the limit is begun too.
        let rows = self.rows + bytes / (self.width + 1) + 2;
        Layout::new(self.width).words(rows.min(most_rows(self.width) + 1))
    }

    /// Parses a range of `text` into `plane`, and returns where it stopped: at the range's end, or once there
    /// are `rows` rows. `text` must go on for [`CHUNK`] bytes past the range.
    #[inline(always)]
    pub(super) fn feed<V: Lanes>(
        &mut self,
        text: &[u8],
        range: Range<usize>,
        rows: usize,
        plane: &mut [u16],
    ) -> Result<usize, Fault> {
        let mut at = range.start;
        while at < range.end && self.rows < rows {
            if self.line.spaces.is_none() && !self.line.after_return && self.gap.is_none() {
                at += self.run_of_cells::<V>(&text[at..], range.end - at, plane)?;
            }
            if at < range.end {
                self.separator(text[at])?;
                at += 1;
            }
        }
        Ok(at)
    }

    /// Packs the cells that `text` starts with, up to `most`, and counts them.
    #[inline(always)]
    fn run_of_cells<V: Lanes>(
        &mut self,
        text: &[u8],
        most: usize,
        plane: &mut [u16],
    ) -> Result<usize, Fault> {
        let mut start = Layout::new(self.width).place(Cell { row: self.rows, column: self.line.cells });
        start.word -= self.skipped_words;
        // A row that is too long is only counted, for its message.
        let room = if self.width == 0 { most } else { self.width.saturating_sub(self.line.cells) };
        let mut count = 0;
        for chunk in text[..most.next_multiple_of(CHUNK)].chunks_exact(CHUNK) {
            let bytes = V::load(chunk, 0);
            let free = bytes.flags_equal(FREE) | bytes.flags_equal(PATH);
            let walls = (bytes & V::splat_byte(!LOWER_CASE)).flags_equal(WALL);
            let cells = (free | walls).bits_of_flags();
            if cells == u64::MAX && count + CHUNK < most.min(room) {
                insert_chunk(plane, start.east(count), free);
                self.report_cells(count, bytes, CHUNK);
                count += CHUNK;
                continue;
            }
            let run = (cells.trailing_ones() as usize).min(most - count);
            if run > 0 && count < room {
                insert_chunk(plane, start.east(count), free & V::first_flags(run));
                self.report_cells(count, bytes, run);
            }
            count += run;
            if run < CHUNK {
                break;
            }
        }
        if count > 0 {
            self.add_cells(count)?;
        }
        Ok(count)
    }

    /// Tells the witness of the first `count` bytes, which are cells that lie `skipped` past those of the line.
    #[inline(always)]
    fn report_cells<V: Lanes>(&mut self, skipped: usize, bytes: V, count: usize) {
        let first = Cell { row: self.rows, column: self.line.cells + skipped };
        let cells = u64::MAX >> (CHUNK - count);
        let marks = bytes.flags_equal(PATH).bits_of_flags() & cells;
        let lower_case = bytes.flags_equal(WALL | LOWER_CASE).bits_of_flags() & cells;
        for (form, bits) in [(Form::Mark, marks), (Form::LowerCase, lower_case)] {
            if bits != 0 {
                self.witness.form(form, self.place(first.column + bits.trailing_zeros() as usize));
            }
        }
        if marks != 0 {
            self.witness.marks(first, marks);
        }
    }

    #[inline(always)]
    fn add_cells(&mut self, count: usize) -> Result<(), Fault> {
        self.line.cells += count;
        self.blank = 0;
        self.check(Limit::Side, self.line.cells.max(self.rows + 1))?;
        self.check(Limit::Cells, self.rows * self.width + self.line.cells.min(self.width))
    }

    /// Takes a byte that is not part of a row.
    #[inline(always)]
    fn separator(&mut self, byte: u8) -> Result<(), Fault> {
        let place = self.place(self.line.bytes());
        self.blank += 1;
        match byte {
            b'\n' => {
                self.check(Limit::Blank, self.blank)?;
                if W::IS_WATCHING {
                    self.last_newline = Some(place);
                }
                if self.line.cells == 0 {
                    self.witness.form(Form::BlankLine, self.place(0));
                }
                return self.end_line();
            }
            _ if self.line.after_return => return Err(self.unexpected(b'\r')),
            b'\r' => {
                self.line.after_return = true;
                self.witness.form(Form::Crlf, place);
            }
            b' ' | b'\t' => {
                self.line.spaces.get_or_insert(Spaces { first: byte, count: 0 }).count += 1;
                self.witness.form(Form::TrailingSpace, place);
            }
            _ => return Err(self.first_fault(byte)),
        }
        self.check(Limit::Blank, self.blank)
    }

    #[inline(always)]
    fn end_line(&mut self) -> Result<(), Fault> {
        let cells = std::mem::take(&mut self.line).cells;
        self.lines += 1;
        if cells == 0 {
            if self.rows > 0 {
                self.gap.get_or_insert(self.lines);
            }
        } else if cells == self.width {
            self.rows += 1;
        } else if self.width == 0 {
            self.width = cells;
            self.rows = 1;
            self.witness.first_row(self.lines, cells);
        } else {
            return Err(Fault::Ragged { line: self.lines, cells, expected: self.width });
        }
        Ok(())
    }

    /// Ends the text.
    pub(super) fn finish(&mut self) -> Result<Size, Fault> {
        if self.line.after_return {
            return Err(self.unexpected(b'\r'));
        }
        if let Some(place) = self.last_newline.filter(|_| self.line.bytes() == 0) {
            self.witness.form(Form::FinalNewline, place);
        }
        self.end_line()?;
        // The limits were checked on the way, so only a lack of rows is left to refuse.
        Size::new(self.width, self.rows).map_err(|_| Fault::Empty)
    }

    /// Blank space was fine while it might have been the end. Now that `byte` follows, it is the first fault.
    fn first_fault(&self, byte: u8) -> Fault {
        match (self.gap, self.line.spaces) {
            (Some(line), _) => Fault::Ragged { line, cells: 0, expected: self.width },
            (None, Some(spaces)) => {
                Fault::Byte { line: self.lines + 1, column: self.line.cells + 1, byte: spaces.first }
            }
            (None, None) => self.unexpected(byte),
        }
    }

    fn unexpected(&self, byte: u8) -> Fault {
        let spaces = self.line.spaces.map_or(0, |spaces| spaces.count);
        Fault::Byte { line: self.lines + 1, column: self.line.cells + spaces + 1, byte }
    }

    /// The place after that many bytes of the current line.
    #[inline(always)]
    fn place(&self, bytes: usize) -> Place {
        Place { line: self.lines + 1, column: bytes + 1 }
    }

    #[inline(always)]
    fn check(&self, limit: Limit, count: usize) -> Result<(), Fault> {
        limit.check(count).map_err(|limit| Fault::Limit { line: self.lines + 1, limit })
    }
}

/// The greatest height that the limits allow at this width.
fn most_rows(width: usize) -> usize {
    Limit::Side.most().min(Limit::Cells.most() / width)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::lanes::portable::Portable;

    /// Ten gigabytes are too many for a test, so this one starts on the last row that the limit allows.
    #[test]
    fn the_first_cell_past_the_limit_is_refused_at_once() {
        let side = 100_000;
        let mut parser = Parser::<()> { width: side, ..Parser::default() }.at_row(side - 1);
        let text = format!("{}\n*{}", "*".repeat(side), " ".repeat(CHUNK));
        let mut plane = vec![0; 3 * side];
        let mut feed = |range| parser.feed::<Portable>(text.as_bytes(), range, usize::MAX, &mut plane);
        assert_eq!(feed(0..side + 1), Ok(side + 1));
        assert_eq!(feed(side + 1..side + 2), Err(Fault::Limit { line: side + 1, limit: Limit::Cells }));
    }
}
