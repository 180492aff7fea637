//! Feeds a file or a stream to the parser.
//!
//! A large file is read by two threads. The second guesses where a middle row starts, from the length of the
//! first line, and parses from there. If the first thread finds that row elsewhere, or the second finds a
//! fault, the first just reads on. So the result, and any message, is always that of a single pass.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::os::unix::fs::FileExt;

use super::cpu::vectorized;
use super::parse::Parser;
use super::plane::{Layout, Plane, BAND, CHUNK, TOP};
use super::print::{BLOCK, LARGE_TEXT};
use super::threads::Helper;
use super::{Cpu, Error, Fault, Grid, Size, Stream};

/// What some editors put at the start of a UTF-8 file.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A maze that fits in this needs no larger block.
const FIRST_BLOCK: usize = 1 << 14;
const ALL_ROWS: usize = usize::MAX;

impl Grid {
    /// Reads the maze in a file; `-` is standard input.
    pub fn load(name: &OsStr, cpu: Cpu) -> Result<Self, Error> {
        let read = || Self::read_rest(&[], &Stream::open(name)?, cpu);
        read().map_err(|fault| Error::in_file(name, fault))
    }

    /// Reads the maze in a stream, of which the caller has already taken the first bytes, `head`.
    pub fn read_rest(head: &[u8], stream: &Stream, cpu: Cpu) -> Result<Self, Fault> {
        let file = (head.len() <= FIRST_BLOCK).then_some(&stream.0);
        read(&mut head.chain(stream), file, cpu)
    }

    /// Reads a maze from any source.
    pub fn read(mut source: impl Read, cpu: Cpu) -> Result<Self, Fault> {
        read(&mut source, None, cpu)
    }
}

/// `file`, if given, is what `source` reads from after its first block.
fn read(source: &mut dyn Read, file: Option<&File>, cpu: Cpu) -> Result<Grid, Fault> {
    let (mut reader, mut words) = (Reader::new(Parser::default(), cpu), Vec::new());
    reader.skip_byte_order_mark(source)?;
    reader.parse_growing(source, 1, &mut words)?;
    let mut size = None;
    if let Some(section) = file.and_then(Section::rest_of).filter(|_| reader.parser.rows == 1) {
        size = reader.try_halves(section, &mut words)?;
    }
    let size = if let Some(size) = size {
        size
    } else {
        reader.parse_growing(source, ALL_ROWS, &mut words)?;
        reader.parser.finish()?
    };
    let layout = Layout::new(size.width());
    words.resize(layout.words(size.height()), 0);
    Ok(Grid { size, free: Plane { layout, words }, cpu })
}

/// A parser and its block of text, of which `block[at..end]` is still to parse.
struct Reader {
    parser: Parser,
    cpu: Cpu,
    block: Vec<u8>,
    at: usize,
    end: usize,
    /// A terminal would wait for more after its end of input, so the end is remembered.
    ended: bool,
}

impl Reader {
    fn new(parser: Parser, cpu: Cpu) -> Self {
        Self { parser, cpu, block: vec![0; FIRST_BLOCK + CHUNK], at: 0, end: 0, ended: false }
    }

    /// Adds one read to the block.
    fn read_more(&mut self, source: &mut dyn Read) -> io::Result<()> {
        let room = self.block.len() - CHUNK;
        match source.read(&mut self.block[self.end..room]) {
            Ok(count) => (self.end, self.ended) = (self.end + count, count == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        if self.end == FIRST_BLOCK {
            super::memory::expect_middling_blocks();
        }
        Ok(())
    }

    fn skip_byte_order_mark(&mut self, source: &mut dyn Read) -> io::Result<()> {
        while self.end < BYTE_ORDER_MARK.len() && !self.ended {
            self.read_more(source)?;
        }
        if self.block.starts_with(BYTE_ORDER_MARK) {
            self.at = BYTE_ORDER_MARK.len();
        }
        Ok(())
    }

    /// Whether there is text to parse before there are `rows` rows, after reading some if need be.
    fn has_text(&mut self, source: &mut dyn Read, rows: usize) -> io::Result<bool> {
        while self.parser.rows < rows && self.at == self.end && !self.ended {
            if self.end == FIRST_BLOCK && self.block.len() < BLOCK {
                self.block = vec![0; BLOCK + CHUNK];
            }
            (self.at, self.end) = (0, 0);
            self.read_more(source)?;
        }
        Ok(self.parser.rows < rows && self.at < self.end)
    }

    fn feed(&mut self, end: usize, rows: usize, words: &mut [u16]) -> Result<(), Fault> {
        self.at =
            vectorized!(self.cpu, V => self.parser.feed::<V>(&self.block, (self.at, end), rows, words))?;
        Ok(())
    }

    /// Parses until there are `rows` rows, into words that have room for them.
    fn parse(&mut self, source: &mut dyn Read, rows: usize, words: &mut [u16]) -> Result<(), Fault> {
        while self.has_text(source, rows)? {
            self.feed(self.end, rows, words)?;
        }
        Ok(())
    }

    /// Parses until there are `rows` rows, and makes room as it goes.
    fn parse_growing(
        &mut self,
        source: &mut dyn Read,
        rows: usize,
        words: &mut Vec<u16>,
    ) -> Result<(), Fault> {
        while self.has_text(source, rows)? {
            // The first row is likely to be far shorter than the block.
            let end = if rows == 1 { self.end.min(self.at + 1024) } else { self.end };
            words.resize(self.parser.words_for(end - self.at).max(words.len()), 0);
            self.feed(end, rows, words)?;
        }
        Ok(())
    }

    /// After the first row, makes room for the rest of the file and tries to read it on two threads.
    /// Returns the size if that finished the job.
    fn try_halves(&mut self, rest: Section, words: &mut Vec<u16>) -> Result<Option<Size>, Fault> {
        let Section { mut file, at, end } = rest;
        let unparsed = end - at + self.end - self.at;
        let first_row = std::mem::replace(words, vec![0; self.parser.words_for(unparsed)]);
        words.iter_mut().zip(first_row).for_each(|(word, cells)| *word = cells);

        let height = self.parser.likely_height(unparsed);
        let middle = height / 2 / BAND * BAND + BAND - TOP;
        if middle >= height || !self.cpu.wants_helper(unparsed >= LARGE_TEXT) {
            return Ok(None);
        }
        let Some(guess) = (end + (middle - 1) * self.parser.line_length()).checked_sub(unparsed) else {
            return Ok(None);
        };
        let (upper, lower) = words.split_at_mut(Layout::new(self.parser.width).band_start(middle));
        let mut second = Reader::new(self.parser.at_row(middle), self.cpu);
        let (first_result, size) = Helper::new(true).both(
            || self.parse(&mut { file }, middle, upper),
            || {
                second.parse(&mut Section { file, at: guess, end }, ALL_ROWS, lower).ok()?;
                second.parser.finish().ok().filter(|size| size.height() > middle)
            },
        );
        first_result?;
        let arrived = file.stream_position()? as usize == guess + self.end - self.at;
        if size.is_some() && arrived && self.parser.rows == middle {
            file.seek(SeekFrom::End(0))?;
            return Ok(size);
        }
        lower.fill(0);
        Ok(None)
    }
}

/// Part of a file, read without moving the file's own position.
#[derive(Clone, Copy)]
struct Section<'a> {
    file: &'a File,
    at: usize,
    end: usize,
}

impl<'a> Section<'a> {
    /// What is left of a file, unless it is a pipe or the like.
    fn rest_of(mut file: &'a File) -> Option<Self> {
        let (at, end) = (file.stream_position().ok()? as usize, file.metadata().ok()?.len() as usize);
        (0 < at && at <= end).then_some(Self { file, at, end })
    }
}

impl Read for Section<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.end - self.at);
        let count = self.file.read_at(&mut buffer[..most], self.at as u64)?;
        self.at += count;
        Ok(count)
    }
}
