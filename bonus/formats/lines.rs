//! The lines of a maze's text, within the limits. It knows the rules of blank space for every format but Dante's.

use std::fmt::Display;
use std::io::{BufRead, Read};

use dante::maze::{Limit, BYTE_ORDER_MARK};

/// The widest row, at four bytes a symbol and two between them, and the most blank space after it.
const LONGEST: usize = 6 * Limit::Side.most() + Limit::Blank.most();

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
    /// The current line, without the blank space at its end.
    text: Vec<u8>,
    pub number: LineNumber,
    /// The spaces and tabs that ended the current line.
    pub spaces: usize,
    /// Those that ended any line so far, blank ones included.
    pub all_spaces: usize,
    /// The bytes of blank space since the last line that had something else.
    blank: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, text: Vec::new(), number: LineNumber(0), spaces: 0, all_spaces: 0, blank: 0 }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Moves to the next line that is not blank, if any.
    pub fn advance(&mut self) -> Result<bool, String> {
        loop {
            self.text.clear();
            let read = (&mut self.source).take(LONGEST as u64).read_until(b'\n', &mut self.text);
            if read.map_err(|error| error.to_string())? == 0 {
                return Ok(false);
            }
            self.number.0 += 1;
            self.trim()?;
            if !self.text.is_empty() {
                return Ok(true);
            }
        }
    }

    fn trim(&mut self) -> Result<(), String> {
        let is_cut_short = self.text.len() == LONGEST;
        if self.number.0 == 1 && self.text.starts_with(BYTE_ORDER_MARK) {
            self.text.drain(..BYTE_ORDER_MARK.len());
        }
        let line = self.text.strip_suffix(b"\r\n").or(self.text.strip_suffix(b"\n")).unwrap_or(&self.text);
        let filled = trimmed(line).len();
        self.spaces = line.len() - filled;
        self.all_spaces += self.spaces;
        if filled > 0 {
            self.blank = 0;
        }
        self.blank += self.text.len() - filled;
        self.text.truncate(filled);
        self.number.check(Limit::Blank, self.blank)?;
        if is_cut_short {
            return Err(self.number.fault(Limit::Side));
        }
        Ok(())
    }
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
        let cause = match symbol {
            '\r' => "carriage return; lines end in LF or CRLF".to_owned(),
            _ if symbol.is_control() => format!("0x{:02X}; {rule}", u32::from(symbol)),
            _ => format!("'{symbol}'; {rule}"),
        };
        self.fault_at(column, format!("unexpected {cause}"))
    }

    pub fn check(self, limit: Limit, count: usize) -> Result<(), String> {
        limit.check(count).map_err(|limit| self.fault(limit))
    }
}
