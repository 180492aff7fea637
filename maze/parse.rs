//! The one parser of a maze's text. It takes blocks that may end anywhere.
//!
//! Runs of cells are checked and packed 64 at a time. Each byte between them goes through a small state
//! machine, which a clean file enters once a row.

use super::lanes::Lanes;
use super::plane::{insert_chunk, Layout, CHUNK};
use super::{Cell, Fault, Limit, Size, FREE, PATH, WALL};

/// How far the text has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Parser {
    /// That of the first row, or 0 until it ends.
    pub(super) width: usize,
    /// The finished rows.
    pub(super) rows: usize,
    /// The finished lines, blank ones included.
    lines: usize,
    /// The cells so far on this line.
    cells: usize,
    /// The spaces and tabs so far on this line, and the first of them.
    spaces: Option<(usize, u8)>,
    /// The last byte was a CR.
    after_return: bool,
    /// The bytes of blank space since the last cell.
    blank: usize,
    /// The first blank line after a row. It is a fault if more follows.
    gap: Option<usize>,
    /// The words of the plane that come before the slice that this parser fills.
    skipped_words: usize,
}

impl Parser {
    /// A parser for the rest of the text, from the start of `row`, that fills the plane from that row's band.
    pub(super) fn at_row(&self, row: usize) -> Self {
        let skipped_words = Layout::new(self.width).band_start(row);
        Self { width: self.width, rows: row, skipped_words, ..Self::default() }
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
        match self.width {
            0 => Layout::new(0).place(Cell { row: 0, column: self.cells + bytes }).0 + CHUNK,
            width => {
                Layout::new(width).words((self.rows + bytes / (width + 1) + 2).min(most_rows(width) + 1))
            }
        }
    }

    /// Parses `text[at..end]` into `plane`, and returns where it stopped: at `end`, or once there
    /// are `rows` rows. `text` must go on for [`CHUNK`] bytes past `end`.
    #[inline(always)]
    pub(super) fn feed<V: Lanes>(
        &mut self,
        text: &[u8],
        (mut at, end): (usize, usize),
        rows: usize,
        plane: &mut [u16],
    ) -> Result<usize, Fault> {
        while at < end && self.rows < rows {
            if self.spaces.is_none() && !self.after_return && self.gap.is_none() {
                at += self.run_of_cells::<V>(&text[at..], end - at, plane)?;
            }
            if at < end {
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
        let (word, bit) = Layout::new(self.width).place(Cell { row: self.rows, column: self.cells });
        let word = word - self.skipped_words;
        // A row that is too long is only counted, for its message.
        let room = if self.width == 0 { most } else { self.width.saturating_sub(self.cells) };
        let mut count = 0;
        for text in text[..most.next_multiple_of(CHUNK)].chunks_exact(CHUNK) {
            let bytes = V::load(text, 0);
            let free = bytes.flags_equal(FREE) | bytes.flags_equal(PATH);
            let cells = (free | (bytes & V::splat_byte(!0x20)).flags_equal(WALL)).bits_of_flags();
            if cells == !0 && count + CHUNK < most.min(room) {
                insert_chunk::<V>(plane, (word + count, bit), free);
                count += CHUNK;
                continue;
            }
            let run = (cells.trailing_ones() as usize).min(most - count);
            if run > 0 && count < room {
                insert_chunk::<V>(plane, (word + count, bit), free & V::first_flags(run));
            }
            count += run;
            if run < CHUNK {
                break;
            }
        }
        if count > 0 {
            (self.cells, self.blank) = (self.cells + count, 0);
            self.check(Limit::Side, self.cells.max(self.rows + 1))?;
            self.check(Limit::Cells, self.rows * self.width + self.cells.min(self.width))?;
        }
        Ok(count)
    }

    /// Takes a byte that is not part of a row.
    #[inline(always)]
    fn separator(&mut self, byte: u8) -> Result<(), Fault> {
        self.blank += 1;
        match byte {
            b'\n' => {
                self.check(Limit::Blank, self.blank)?;
                return self.end_line();
            }
            _ if self.after_return => return Err(self.unexpected(b'\r')),
            b'\r' => self.after_return = true,
            b' ' | b'\t' => self.spaces.get_or_insert((0, byte)).0 += 1,
            _ => return Err(self.first_fault(byte)),
        }
        self.check(Limit::Blank, self.blank)
    }

    #[inline(always)]
    fn end_line(&mut self) -> Result<(), Fault> {
        self.lines += 1;
        if self.cells == 0 {
            self.gap = self.gap.or((self.rows > 0).then_some(self.lines));
        } else if self.cells == self.width || self.width == 0 {
            (self.width, self.rows) = (self.cells, self.rows + 1);
        } else {
            return Err(Fault::Ragged { line: self.lines, cells: self.cells, expected: self.width });
        }
        (self.cells, self.spaces, self.after_return) = (0, None, false);
        Ok(())
    }

    /// Ends the text.
    pub(super) fn finish(&mut self) -> Result<Size, Fault> {
        if self.after_return {
            return Err(self.unexpected(b'\r'));
        }
        self.end_line()?;
        if self.rows == 0 {
            return Err(Fault::Empty);
        }
        Size::new(self.width, self.rows).map_err(|limit| Fault::Limit { line: self.lines, limit })
    }

    /// Blank space was fine while it might have been the end. Now that `byte` follows, it is the first fault.
    fn first_fault(&self, byte: u8) -> Fault {
        match (self.gap, self.spaces) {
            (Some(line), _) => Fault::Ragged { line, cells: 0, expected: self.width },
            (None, Some((_, byte))) => Fault::Byte { line: self.lines + 1, column: self.cells + 1, byte },
            (None, None) => self.unexpected(byte),
        }
    }

    fn unexpected(&self, byte: u8) -> Fault {
        let column = self.cells + self.spaces.map_or(0, |(count, _)| count) + 1;
        Fault::Byte { line: self.lines + 1, column, byte }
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
