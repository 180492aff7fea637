//! The start of a file, which is read first to tell what it is.

use std::ffi::OsStr;
use std::io::{self, Read};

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

    /// Doubles the head, and says whether there is more to look at.
    fn read_more(&mut self, stream: &Input) -> io::Result<bool> {
        let wanted = FIRST_BYTES.max(self.bytes.len());
        self.is_whole = stream.take(wanted as u64).read_to_end(&mut self.bytes)? < wanted;
        self.lines.clear();
        let mut lines = Lines::new(&self.bytes[..]);
        let mut progress = lines.advance();
        while progress == Ok(true) {
            let text = lines.text();
            self.lines.push(String::from_utf8_lossy(&text[..text.len().min(LINE_BYTES)]).into_owned());
            progress = lines.advance();
        }
        if !self.is_whole && self.lines.len() > 1 {
            // It is likely to be cut short.
            self.lines.pop();
        }
        // A fault here is met again, and named, by the reader.
        Ok(progress.is_ok() && !self.is_whole && self.bytes.len() < MOST_BYTES)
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
        while head.read_more(&stream)? && head.lines.len() < ENOUGH_LINES && !is_telling(&head) {}
        Ok(Self { head, stream })
    }

    /// The lines of the whole file, from its first.
    pub fn lines(&self) -> Lines<impl Read + '_> {
        let rest = if self.head.is_whole { 0 } else { u64::MAX };
        Lines::new(self.head.bytes.chain((&self.stream).take(rest)))
    }
}
