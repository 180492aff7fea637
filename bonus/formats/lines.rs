//! The lines of a maze's text, without the blank ones around it, and within the limits.

use std::fmt::Display;
use std::io::{BufRead, Read};

use dante::Limit;

/// A longer line breaks a limit or has a bad byte, and its first part shows which.
const LONGEST: usize = 3 * Limit::Side.most() + Limit::Blank.most() + 8;

pub struct Lines<R> {
    source: R,
    /// Without its line end.
    pub text: Vec<u8>,
    /// From 1.
    pub number: usize,
    /// The bytes of blank space since the last line that had something else.
    blank: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, text: Vec::new(), number: 0, blank: 0 }
    }

    /// Moves to the next line that is not blank, if any. On the way, `skipped` is given each blank one.
    pub fn advance(&mut self, mut skipped: impl FnMut(&[u8])) -> Result<bool, String> {
        loop {
            self.text.clear();
            let read = (&mut self.source).take(LONGEST as u64).read_until(b'\n', &mut self.text);
            let length = read.map_err(|error| error.to_string())?;
            if length == 0 {
                return Ok(false);
            }
            self.number += 1;
            let line_end = [&b"\r\n"[..], b"\n"].into_iter().find(|end| self.text.ends_with(end));
            self.text.truncate(length - line_end.map_or(0, <[u8]>::len));
            let filled = self.trimmed().len();
            self.blank = length - filled + if filled == 0 { self.blank } else { 0 };
            self.check(Limit::Blank, self.blank)?;
            if filled > 0 {
                return Ok(true);
            }
            skipped(&self.text);
        }
    }

    /// The line without the spaces and tabs at its end.
    pub fn trimmed(&self) -> &[u8] {
        let spaces = self.text.iter().rev().take_while(|byte| b" \t".contains(byte)).count();
        &self.text[..self.text.len() - spaces]
    }

    pub fn fault(&self, cause: impl Display) -> String {
        format!("line {}: {cause}", self.number)
    }

    /// `column` counts from 0.
    pub fn fault_at(&self, column: usize, cause: impl Display) -> String {
        format!("line {}, column {}: {cause}", self.number, column + 1)
    }

    /// The fault of the character that `rest` starts with.
    pub fn unexpected(&self, column: usize, rest: &[u8], rule: &str) -> String {
        let shown = match String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next() {
            Some(character @ (' '..='~' | '\u{2500}'..='\u{25ff}')) => format!("'{character}'"),
            _ => format!("0x{:02X}", rest[0]),
        };
        self.fault_at(column, format!("unexpected {shown}; {rule}"))
    }

    pub fn check(&self, limit: Limit, count: usize) -> Result<(), String> {
        limit.check(count).map_err(|limit| self.fault(limit))
    }
}
