//! The start of a file, which is read first to tell what it is.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read};

use dante::program::Input;

use super::lines::Lines;

/// No more than the solver's reader can be handed and still use two threads.
const FIRST_BYTES: usize = 1 << 14;
const MOST_BYTES: usize = 1 << 25;
/// Enough for a title, a size and some rows.
const ENOUGH_LINES: usize = 6;
/// The part of a line that is looked at. A longer line is a row.
pub const LINE_BYTES: usize = 1000;

#[derive(Default)]
pub struct Head {
    pub bytes: Vec<u8>,
    /// Those that are not blank, without the blank space at their ends.
    pub lines: Vec<String>,
    /// Whether this is the whole file. A terminal would wait for more after its end of input.
    pub is_whole: bool,
}

impl Head {
    /// The characters of the lines.
    pub fn symbols(&self) -> impl Iterator<Item = char> + '_ {
        self.lines.iter().flat_map(|line| line.chars())
    }

    /// How many of them are of this kind.
    pub fn count(&self, is_counted: impl Fn(char) -> bool) -> usize {
        self.symbols().filter(|&symbol| is_counted(symbol)).count()
    }

    fn read_more(&mut self, stream: &Input) -> io::Result<()> {
        let wanted = FIRST_BYTES.max(self.bytes.len());
        self.is_whole = stream.take(wanted as u64).read_to_end(&mut self.bytes)? < wanted;
        self.lines.clear();
        let mut lines = Lines::new(&self.bytes[..]);
        // A fault here is met again, and named, by the reader.
        while lines.advance().unwrap_or(false) {
            let text = lines.text();
            self.lines.push(String::from_utf8_lossy(&text[..text.len().min(LINE_BYTES)]).into_owned());
        }
        if !self.is_whole && self.lines.len() > 1 {
            // It is likely to be cut short.
            self.lines.pop();
        }
        Ok(())
    }
}

/// An open file.
pub struct Source {
    pub head: Head,
    pub stream: Input,
}

impl Source {
    /// Reads until the head has enough lines, or `is_telling` finds that it needs no more.
    pub fn open(name: &OsStr, is_telling: fn(&Head) -> bool) -> io::Result<Self> {
        let stream = Input::open(name)?;
        let mut head = Head::default();
        loop {
            head.read_more(&stream)?;
            let is_enough = head.lines.len() >= ENOUGH_LINES || head.bytes.len() >= MOST_BYTES;
            if head.is_whole || is_enough || is_telling(&head) {
                return Ok(Self { head, stream });
            }
        }
    }

    /// The whole file, from its first byte.
    pub fn bytes(&self) -> impl Read + '_ {
        let rest = if self.head.is_whole { 0 } else { u64::MAX };
        self.head.bytes.chain((&self.stream).take(rest))
    }

    pub fn lines(&self) -> Lines<impl BufRead + '_> {
        Lines::new(BufReader::with_capacity(1 << 16, self.bytes()))
    }
}
