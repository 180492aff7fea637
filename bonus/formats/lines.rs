//! The lines of a maze's text, within the limits. It knows the rules of blank space for every format but Dante's.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use dante::maze::BYTE_ORDER_MARK;
use dante::{Fault, Limit};

/// The widest row, at four bytes a symbol and two between them, and the most blank space after it.
const LONGEST: usize = 6 * Limit::Side.most() + Limit::Blank.most();
const FIRST_BLOCK: usize = 1 << 12;
/// Enough to make a read cheap, and few enough to stay in the cache.
const BLOCK: usize = 1 << 17;

pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

/// The text without the spaces and tabs at its end.
pub fn trimmed(text: &[u8]) -> &[u8] {
    let spaces = text.iter().rev().take_while(|&&byte| is_blank(byte)).count();
    &text[..text.len() - spaces]
}

pub struct Lines<R> {
    source: R,
    block: Vec<u8>,
    /// The part of the block that is not yet cut into lines.
    unread: Range<usize>,
    has_ended: bool,
    /// The current line, without the blank space at its end.
    text: Range<usize>,
    pub number: LineNumber,
    /// The spaces and tabs that ended the current line.
    pub spaces: usize,
    /// Those that ended any line so far, blank ones included.
    pub all_spaces: usize,
    /// The bytes of blank space since the last line that had something else.
    blank: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            block: vec![0; FIRST_BLOCK],
            unread: 0..0,
            has_ended: false,
            text: 0..0,
            number: LineNumber(0),
            spaces: 0,
            all_spaces: 0,
            blank: 0,
        }
    }

    pub fn text(&self) -> &[u8] {
        &self.block[self.text.clone()]
    }

    /// Moves to the next line that is not blank, if any.
    pub fn advance(&mut self) -> Result<bool, String> {
        loop {
            let length = self.measure_line().map_err(|error| error.to_string())?;
            if length == 0 {
                return Ok(false);
            }
            self.number.0 += 1;
            self.take_line(length)?;
            if !self.text.is_empty() {
                return Ok(true);
            }
        }
    }

    /// The bytes of the next line, with its line end, once they are in the block.
    fn measure_line(&mut self) -> io::Result<usize> {
        let mut searched = 0;
        loop {
            if let Some(newline) = find_newline(&self.block[self.unread.clone()][searched..]) {
                return Ok(searched + newline + 1);
            }
            searched = self.unread.len();
            if self.has_ended || searched > LONGEST {
                return Ok(searched);
            }
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.unread.end == self.block.len() {
            self.block.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
            self.block.resize(self.block.len().max(BLOCK).max(2 * self.unread.len()), 0);
        }
        match self.source.read(&mut self.block[self.unread.end..]) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.unread.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn take_line(&mut self, length: usize) -> Result<(), String> {
        let mut whole = &self.block[self.unread.clone()][..length];
        self.unread.start += length;
        if self.number.0 == 1 {
            whole = whole.strip_prefix(BYTE_ORDER_MARK).unwrap_or(whole);
        }
        let line = whole.strip_suffix(b"\r\n").or(whole.strip_suffix(b"\n")).unwrap_or(whole);
        let filled = trimmed(line).len();
        let start = self.unread.start - whole.len();
        self.text = start..start + filled;
        self.spaces = line.len() - filled;
        self.all_spaces += self.spaces;
        if filled > 0 {
            self.blank = 0;
        }
        self.blank += whole.len() - filled;
        self.number.check(Limit::Blank, self.blank)?;
        if length > LONGEST {
            return Err(self.number.fault(Limit::Side));
        }
        Ok(())
    }
}

fn find_newline(text: &[u8]) -> Option<usize> {
    const STRIDE: usize = 64;
    // With no early exit, a stride is a few vector instructions.
    let has_none = |stride: &&[u8]| stride.iter().fold(true, |has_none, &byte| has_none & (byte != b'\n'));
    let skipped = STRIDE * text.chunks_exact(STRIDE).take_while(has_none).count();
    text[skipped..].iter().position(|&byte| byte == b'\n').map(|newline| skipped + newline)
}

/// From 1. It makes the messages about its line.
#[derive(Clone, Copy)]
pub struct LineNumber(pub usize);

impl LineNumber {
    pub fn fault(self, cause: impl Display) -> String {
        format!("line {}: {cause}", self.0)
    }

    /// `column` counts from 0.
    pub fn fault_at(self, column: usize, cause: impl Display) -> String {
        format!("line {}, column {}: {cause}", self.0, column + 1)
    }

    /// The fault of a character that breaks `rule`.
    pub fn unexpected(self, column: usize, symbol: char, rule: &str) -> String {
        match u8::try_from(symbol) {
            Ok(byte) if symbol.is_control() => self.unexpected_byte(column, byte, rule),
            _ => self.fault_at(column, format!("unexpected '{symbol}'; {rule}")),
        }
    }

    /// The same, for a byte that cannot be shown.
    pub fn unexpected_byte(self, column: usize, byte: u8, rule: &str) -> String {
        match byte {
            b'\r' => Fault::Byte { line: self.0, column: column + 1, byte }.to_string(),
            _ => self.fault_at(column, format!("unexpected 0x{byte:02X}; {rule}")),
        }
    }

    pub fn check(self, limit: Limit, count: usize) -> Result<(), String> {
        limit.check(count).map_err(|limit| self.fault(limit))
    }
}
