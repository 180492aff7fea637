//! Feeds a source to the parser, a block at a time.

use std::io::{self, ErrorKind, Read};

use super::fault::{Fault, ReadError};
use super::parse::Parser;
use super::plane::CHUNK;
use super::symbols::BYTE_ORDER_MARK;
use super::witness::{Form, Place, Witness};
use crate::machine::vectors::{vectorized, Vectors};

/// A maze that fits in this needs no larger block.
pub(super) const FIRST_BLOCK: usize = 1 << 14;
/// The bytes in a read: enough to make the system call cheap, and few enough to stay in the cache.
const BLOCK: usize = 1 << 18;
/// For a number of rows to stop at.
pub(super) const ALL_ROWS: usize = usize::MAX;

/// A parser and its block of text, of which `block[at..end]` is still to parse.
pub(super) struct Reader<W> {
    pub(super) parser: Parser<W>,
    vectors: Vectors,
    block: Vec<u8>,
    at: usize,
    end: usize,
    /// A terminal would wait for more after its end of input, so the end is remembered.
    has_ended: bool,
}

impl<W: Witness> Reader<W> {
    pub(super) fn new(parser: Parser<W>, vectors: Vectors) -> Self {
        Self { parser, vectors, block: vec![0; FIRST_BLOCK + CHUNK], at: 0, end: 0, has_ended: false }
    }

    /// The bytes that have been read but not parsed.
    pub(super) fn waiting(&self) -> usize {
        self.end - self.at
    }

    /// Skips a byte order mark, and refuses UTF-16.
    pub(super) fn begin(&mut self, source: &mut dyn Read) -> Result<(), ReadError> {
        while self.end < 4 && !self.has_ended {
            self.read_more(source)?;
        }
        match self.block[..self.end] {
            [0xFF, 0xFE, ..]
            | [0xFE, 0xFF, ..]
            | [1..=0x7F, 0, 1..=0x7F, 0, ..]
            | [0, 1..=0x7F, 0, 1..=0x7F, ..] => {
                return Err(Fault::Utf16.into());
            }
            ref text if text.starts_with(BYTE_ORDER_MARK) => {
                self.at = BYTE_ORDER_MARK.len();
                self.parser.witness.form(Form::ByteOrderMark, Place { line: 1, column: 1 });
            }
            _ => {}
        }
        Ok(())
    }

    /// Parses until there are `rows` rows, into words that have room for them.
    pub(super) fn parse(
        &mut self,
        source: &mut dyn Read,
        rows: usize,
        words: &mut [u16],
    ) -> Result<(), ReadError> {
        while self.has_text(source, rows)? {
            self.feed(self.waiting(), rows, words)?;
        }
        Ok(())
    }

    /// Parses until there are `rows` rows, and makes room as it goes.
    pub(super) fn parse_growing(
        &mut self,
        source: &mut dyn Read,
        rows: usize,
        words: &mut Vec<u16>,
    ) -> Result<(), ReadError> {
        while self.has_text(source, rows)? {
            // The first row is likely to be far shorter than the block.
            let bytes = if rows == 1 { self.waiting().min(1024) } else { self.waiting() };
            words.resize(self.parser.words_for(bytes).max(words.len()), 0);
            self.feed(bytes, rows, words)?;
        }
        Ok(())
    }

    fn feed(&mut self, bytes: usize, rows: usize, words: &mut [u16]) -> Result<(), Fault> {
        let start = self.at;
        let end = start + bytes;
        self.at =
            vectorized!(self.vectors, V => self.parser.feed::<V>(&self.block, start..end, rows, words))?;
        Ok(())
    }

    /// Whether there is text to parse before there are `rows` rows, after reading some if need be.
    fn has_text(&mut self, source: &mut dyn Read, rows: usize) -> io::Result<bool> {
        while self.parser.rows < rows && self.waiting() == 0 && !self.has_ended {
            if self.end == FIRST_BLOCK && self.block.len() < BLOCK {
                self.block = vec![0; BLOCK + CHUNK];
            }
            self.at = 0;
            self.end = 0;
            self.read_more(source)?;
        }
        Ok(self.parser.rows < rows && self.waiting() > 0)
    }

    /// Adds one read to the block.
    fn read_more(&mut self, source: &mut dyn Read) -> io::Result<()> {
        let room = self.block.len() - CHUNK;
        match source.read(&mut self.block[self.end..room]) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
